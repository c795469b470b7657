import platform
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from building import declare
from support import QUICK, TIMED, TIMED_FLAGS, contents, graphnet, needs, needs_dynamo

from graphnet_core import (
    ExportFailed,
    Observer,
    Settings,
    UsageError,
    compare,
    export,
    make_report,
    run,
    write_html,
    write_plots,
)

pytestmark = [pytest.mark.worker, needs_dynamo]

NET = "import torch\ndef make():\n    return torch.nn.Linear(32, 8).eval(), torch.randn(16, 32)\n"
ALLOCATING = """
from resource import RUSAGE_SELF, getrusage
for call in range(5):
    before = getrusage(RUSAGE_SELF).ru_minflt
    len([b"x" * 2**22 for layer in range(16)])
print(getrusage(RUSAGE_SELF).ru_minflt - before)
"""


@pytest.fixture(autouse=True)
def shipping(site):
    declare(site, "shipping", {"shipping": "shipping_backend", "tracing": "tracing_backend"})


@pytest.fixture
def model():
    torch.manual_seed(0)
    return torch.nn.Linear(32, 8).eval(), torch.randn(16, 32)


def load(folder):
    return runpy.run_path(f"{folder}/load.py")["load"]()


def test_the_answer_is_the_fastest_precision_within_the_error_and_its_command_exports_it():
    Path("net.py").write_text(NET)
    precisions = ["--precision", "float32", "--precision", "bfloat16", "--precision", "int8"]
    printed = graphnet("run", "net.py:make", "-c", "shipping", *precisions, *TIMED_FLAGS, "--out", "out").stdout
    report = make_report("out")
    full, half, integers = report.records
    assert [(r.variant["precision"], r.status) for r in report.records] == [
        *[("float32", "ok"), ("bfloat16", "ok"), ("int8", "lossy")]
    ]
    assert integers.compiled_ms < half.compiled_ms < full.compiled_ms and full.eager_ms == integers.eager_ms
    assert full.relative_error < 1e-5 < half.relative_error < 0.01 < integers.relative_error
    assert 0.99 < integers.cosine < half.cosine and 0.5 < integers.top1_agreement <= half.top1_agreement
    assert not integers.against_compiler and printed.count("top-1") == 1 and "The inputs are random" in printed
    assert f"{integers.relative_error:.4g} is over" in integers.error
    reported = graphnet("report", "out").stdout
    assert re.search(r"precision=int8\) +lossy", reported) and "- (lossy)" in reported
    assert reported.count("Fastest correct choice") == 1
    ending = printed.splitlines()[-1]
    assert ending.startswith("To ship shipping bfloat16")
    said = graphnet(*shlex.split(ending.partition(": ")[2])[1:]).stdout
    assert "Eager is faster than shipping bfloat16" in said and "Exported shipping bfloat16 to exported" in said
    readme = Path("exported/README.md").read_text()
    assert "| input | float32 | 16 × 32 |" in readme and "The inputs are random" in readme
    assert Path("exported/requirements.txt").read_text() == f"numpy=={np.__version__}\n"


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc's allocator is set.")
def test_a_loaded_model_reuses_freed_memory_as_the_measured_one_did(model):
    def page_faults(start):
        done = subprocess.run([sys.executable, "-c", start + ALLOCATING], cwd="out", capture_output=True, check=True)
        return int(done.stdout)

    export(model, "shipping", "out", Settings(**QUICK))
    assert 10 * page_faults("import load; load.load()") < page_faults("import load")


@needs("matplotlib")
def test_a_higher_limit_lets_it_pass_and_losing_that_is_a_regression(model):
    for folder, limit in (("loose", 0.2), ("strict", 0.01)):
        run(model, "shipping", Settings(**TIMED, max_error=limit), options={"precision": "int8"}, out=folder)
    assert [make_report(folder).records[0].status for folder in ("loose", "strict")] == ["ok", "lossy"]
    assert make_report("loose").records[0].baseline_precision == "float32"
    assert "new failure" in [change.kind for change in compare("loose", "strict").changes]
    write_html(make_report("strict"), "page.html")
    assert "error of each compiler and precision against its time" in Path("page.html").read_text()
    write_plots(make_report("strict"), "plots")
    assert "mathdefault" not in Path("plots/error-time.svg").read_text()


@pytest.mark.parametrize("fault", ["zeros", "stale"])
def test_a_precision_excuses_no_fault(model, fault):
    (record,) = run(model, "shipping", Settings(**QUICK), precisions="bfloat16", options={"fault": fault}).records
    assert record.status == "wrong"


def test_a_precision_that_a_backend_lacks_is_skipped_and_real_inputs_are_not_called_random(model):
    real = model[0], torch.linspace(0, 40, 512).sin().view(16, 32)
    skipped, measured = run(real, "shipping", Settings(**QUICK), precisions=["float16", "bfloat16"]).records
    assert skipped.status == "skipped" and "does not do --precision float16" in skipped.error
    assert (measured.status, measured.random_inputs) == ("untimed", False)


def test_one_folder_serves_all_sizes_after_a_move_and_replaces_only_its_own_files(model):
    def attempt(**arguments):
        return export(model, "shipping", "out", Settings(**QUICK), sizes={"batch": [2, 16]}, dynamic=True, **arguments)

    assert attempt().folder == Path("out")
    shutil.copytree("out", "moved")
    loaded, x = load("moved"), torch.randn(5, 32)
    for given in (x, x.numpy()):
        (output,) = loaded(given)
        torch.testing.assert_close(torch.from_numpy(output), model[0](x))
    with pytest.raises(ValueError, match=r"input must be 2 to 16 × 32, not \(17, 32\)"):
        loaded(torch.randn(17, 32))
    with pytest.raises(TypeError, match="input must be an array of float32, not float64"):
        loaded(x.double())
    with pytest.raises(UsageError, match="already holds an export"):
        attempt()
    Path("out/serve.py").write_text("mine")
    attempt(overwrite=True)
    Path("out/load.py").write_text("edited")
    with pytest.raises(UsageError, match=r"load\.py was changed"):
        attempt(overwrite=True)
    assert (contents("out")["serve.py"], contents("out")["load.py"]) == (b"mine", b"edited")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("zeros", "No compiler is right"),
        ("other", "gives other answers"),
        ("slow", "it takes .* ms, and not"),
        ("imports", "No module named 'graphnet_core'"),
    ],
)
def test_a_folder_that_fails_its_check_is_not_left(model, fault, cause):
    with pytest.raises(ExportFailed, match=cause):
        export(model, "shipping", "out", Settings(**TIMED), options={"fault": fault}, observer=Observer())
    assert not Path("out").exists()


def test_a_backend_without_an_artifact_gives_lines_that_run(model):
    done = export(model, "aot_eager", "out", Settings(**QUICK))
    names = {"model": model[0], "inputs": model[1:]}
    exec(done.lines, names)
    torch.testing.assert_close(names["outputs"], model[0](model[1]))
    assert done.folder is None and not Path("out").exists()


def test_lines_never_leave_an_earlier_export_to_pass_for_the_new_one(model):
    export(model, "shipping", "out", Settings(**QUICK))
    with pytest.raises(ExportFailed, match="no artifact with which to replace"):
        export(model, "aot_eager", "out", Settings(**QUICK), overwrite=True)


def test_the_readme_has_the_fixed_arguments_and_each_outputs_place(model):
    export((lambda x, raw: {"scores": model[0](x)}, (model[1], True)), "shipping", "out", Settings(**QUICK))
    readme = Path("out/README.md").read_text()
    assert "fixed: raw=True." in readme and r"output 0, was result\['scores'\]" in readme


def test_one_tensor_for_two_arguments_is_refused(model):
    with pytest.raises(ExportFailed, match="share their memory"):
        export((lambda x, y: model[0](y), (model[1], model[1])), "shipping", "out", Settings(**QUICK))


def test_a_model_that_splits_has_no_artifact(model):
    def split(x):
        return model[0](x) if x.abs().sum() > 0 else x

    with pytest.raises(ExportFailed, match="the model splits"):
        export((split, model[1]), "tracing", "out", Settings(**QUICK))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--size", "batch=1,2"], "add --dynamic"),
        (["--precision", "int4"], "Unknown --precision 'int4'"),
        (["--max-error", "-1"], "--max-error must be"),
        (["--backward"], "no backward pass"),
        (["--no-timing", "-c", "eager"], "no fastest choice"),
        (["--out", "taken"], "README.md is not GraphNet's own"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_measured(flags, cause):
    Path("taken").mkdir()
    Path("taken/README.md").write_text("mine")
    assert cause in graphnet("export", "graph/gcn", "-c", "shipping", "--out", "out", *flags, code=2).stderr
    assert [path.name for path in Path().iterdir() if path.name != "site"] == ["taken"]
