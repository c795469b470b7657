import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import torch
from building import BATCH, WEIGHT, declare, make_sample, tensor
from support import QUICK, add_plugin, graphnet, measure

from graphnet_core import Settings, UsageError, minimize, validate_sample
from graphnet_core.features.debug.parts.cutter import Cutter
from graphnet_core.features.debug.tasks import NativeTask
from graphnet_core.runner.execution.session import BackendSession

pytestmark = pytest.mark.worker

SETTINGS = Settings(**QUICK)
X = tensor("x", 8, 16)


@pytest.fixture(autouse=True)
def planted(site):
    declare(site, "planted", {"planted": "planted_backend"})


def shrink(sample, fault="wrong", **arguments):
    return minimize(sample, "planted", "out", SETTINGS, options={"fault": fault}, **arguments)


def layers(count, at):
    lines = [f"h = torch.{'atan' if n == at else 'tanh'}(h @ {WEIGHT} * 0.9 + x) + h" for n in range(count)]
    return make_sample("s", "\n".join(["h = x", *lines, "return (h,)"]), X, tensor(WEIGHT, 16, 16, std=0.02))


def test_one_operator_in_three_hundred():
    arguments = ("minimize", layers(64, 41), "-c", "planted", "--out", "out", "--threads", "1", "--device", "cpu")
    done = graphnet(*arguments)
    assert "From 320 operators to 1 in" in done.stdout and "did not show" not in done.stdout
    assert 1 < done.stderr.count("] trial ") < 15
    assert validate_sample("out") == []
    assert [measure("out", name)[0].status for name in ("planted", "eager")] == ["wrong", "untimed"]
    script = subprocess.run([sys.executable, "out/repro.py"], capture_output=True, text=True)
    assert script.returncode == 1 and "MISMATCH" in script.stderr and "expected:" in script.stdout
    assert f"torch {torch.__version__}" in Path("out/repro.py").read_text()
    assert "--overwrite" in graphnet(*arguments, code=2).stderr


@pytest.mark.parametrize(
    ("fault", "variant"),
    [
        ("one_gradient_off", {"backward": True}),
        ("wrong_at_the_second_size", {"sizes": {"batch": [2, 4]}, "dynamic": True}),
        ("stale", {"sizes": {"batch": 3}, "dtypes": "bfloat16"}),
    ],
)
def test_a_variant_is_minimized_and_its_script_shows_the_fault(fault, variant):
    sample = make_sample("s", f"return ((x @ {WEIGHT}).tanh(),)", X, tensor(WEIGHT, 16, 16, std=0.2), axes=BATCH)
    small = minimize(sample, "faulty", "out", SETTINGS, options={"fault": fault}, **variant)
    assert small.reproduces and small.record.status == "wrong"
    assert "tanh" not in Path("out/model.py").read_text()


def test_the_real_values_reach_the_operator():
    """Values drawn from this tensor's mean and deviation would never reach 20."""
    body = """
        a, b = x.repeat(64, 1).chunk(2, 1)
        spike = torch.zeros(a.size(0), 8)
        spike[0, 0] = 40.0
        a = torch.relu_(a + spike)
        return (torch.atan(a) + b,)
    """
    made = shrink(make_sample("s", body, X), "large_values")
    assert (made.operators, made.reproduces) == (["atan"], True)
    ((first, second, _),) = torch.load("out/values.pt").values()
    assert first[0, 0] > 30 and first.min() == 0 and not torch.equal(first, second)
    assert made.causes == ["The values of relu_ are a cause: the result is right with random ones."]
    assert f"{first[0, 0]:.5f}"[:-1] in Path("out/repro.py").read_text()


@pytest.mark.parametrize(
    ("fault", "causes"),
    [
        ("wrong", []),
        ("strided", ["The strides of t are a cause: the result is right with contiguous copies."]),
        ("long", ["A size is a cause: it fails with 12, and the result is right with 11."]),
        ("outliers", ["The values are a cause: only some random ones fail."]),
    ],
)
def test_the_script_is_short_holds_its_inputs_and_names_the_cause(fault, causes):
    made = shrink(make_sample("s", "return (torch.atan(x.t()),)", tensor("x", 300, 70)), fault)
    source = Path("out/repro.py").read_text()
    assert made.causes == causes and all(cause in source for cause in causes) and not made.stands_alone
    assert len(source.splitlines()) <= 40 and "# Expected: [" in source and "# Actual:   [" in source
    Path("out/values.pt").unlink()
    script = subprocess.run([sys.executable, "out/repro.py"], capture_output=True, text=True)
    assert script.returncode == 1 and "MISMATCH" in script.stderr


def test_indices_shrink_with_what_they_index():
    body = f"return (torch.cos(torch.nn.functional.embedding(ids, {WEIGHT})).atan_().neg(),)"
    plugin = "import torch\nfrom graphnet_core import hookimpl\n@hookimpl\ndef graphnet_compile(model):\n"
    add_plugin(
        Path("site"), "lookup", plugin + "    assert not list(model.parameters()), 'no tables'\n    return model"
    )
    ids = tensor("ids", 200, dtype="int64", min_val=0, max_val=999)
    made = minimize(make_sample("s", body, ids, tensor(WEIGHT, 1000, 32)), "lookup", "out", SETTINGS)
    assert made.reproduces and made.causes == [] and Path("out/repro.py").read_text().count(".view(2, 2)") == 1


def test_it_keeps_to_the_same_error_and_drops_what_lies_between():
    made = shrink(make_sample("s", "return (torch.atan((torch.cos(x.exp()) * 2).sin() + 1).abs(),)", X), "raises")
    assert (made.operators, made.record.status, made.reproduces) == (["cos", "atan"], "runtime_error", True)


def test_a_crash_on_a_weight():
    sample = make_sample("s", f"return (x @ torch.atan({WEIGHT} * 2),)", X, tensor(WEIGHT, 16, 16))
    made = shrink(sample, "crashes")
    assert (made.operators, made.record.status, made.reproduces) == (["atan"], "crashed", True)
    assert "killed by SIGSEGV in atan (planted_backend.py)" in Path("out/repro.py").read_text()


def test_when_the_budget_ends_the_smallest_so_far_is_kept():
    made = shrink(layers(4, 1), budget=0.001)
    assert (made.finished, len(made.operators), made.reproduces) == (False, 20, True)


def test_what_cannot_be_minimized_is_explained_and_nothing_is_written(mlp):
    with pytest.raises(UsageError, match="does not fail with planted"):
        shrink(mlp)
    with pytest.raises(UsageError, match="is not_compiled with faulty"):
        minimize(mlp, "faulty", "out", SETTINGS, options={"fault": "itself"})
    with pytest.raises(UsageError, match="is the sample's own folder"):
        minimize(mlp, "planted", mlp, overwrite=True)
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "not a file of tensors"),
        ({"X": [torch.ones(2)]}, "no argument 'X'"),
        ({"x": [1.0]}, "x is not a dense tensor"),
        ([torch.ones(2)], "holds a list"),
        ({"x": [torch.ones(2)]}, "is not float32"),
    ],
)
def test_damaged_values_make_a_bad_sample(mlp, content, words):
    (mlp / "values.pt").write_text("text") if content is None else torch.save(content, mlp / "values.pt")
    (record,) = measure(mlp)
    assert record.status == "bad_sample" and "values.pt" in record.error and words in record.error


REAL_COMPILERS = ["inductor", "aotinductor", "xla", "xla-jax", "onnxruntime", "openvino", "tvm", "iree"]


@pytest.mark.parametrize(
    "compiler", ["aot_eager", *(pytest.param(name, marks=pytest.mark.compiler) for name in REAL_COMPILERS)]
)
def test_a_backends_script_runs_without_graphnet(site, compiler, monkeypatch):
    """The backend's own hooks but for a planted fault, which the script does not share: so it must agree with eager."""
    compiler, _, runtime = compiler.partition("-")
    if runtime and not find_spec("jax"):
        pytest.skip("jax is not installed")
    built_in = {"inductor": "inductor", "aotinductor": "aotinductor", "aot_eager": "dynamo"}
    module = f"graphnet_core.builtin.{built_in[compiler]}" if compiler in built_in else f"graphnet_{compiler}"
    if not find_spec(module) or not find_spec("torch._dynamo"):
        pytest.skip(f"{compiler} is not installed")
    (site / "spoilt.py").write_text(
        f"import {module} as real\nfrom graphnet_core import hookimpl\n"
        "kept = ('graphnet_options', 'graphnet_prepare_device', 'graphnet_repro')\n"
        "globals().update({name: hook for name, hook in vars(real).items() if name in kept})\n"
        "@hookimpl\ndef graphnet_compile():\n    raise ValueError('planted')\n"
    )
    declare(site, "spoilt", {"spoilt": "spoilt"})
    sample = make_sample("s", f"return (x @ {WEIGHT} + torch.ones(16, device='cpu'),)", X, tensor(WEIGHT, 16, 16))
    options = {"backend": compiler} if compiler == "aot_eager" else {"runtime": runtime} if runtime else {}
    if compiler == "aot_eager":
        assert not minimize(sample, "spoilt", "out", SETTINGS, options=options, budget=0.001).reproduces
    else:  # each run of the script compiles from cold, so only this test runs it
        monkeypatch.setattr(Cutter, "replay", lambda *_: None)
        minimize(sample, "spoilt", "out", SETTINGS, options=options, budget=0.001)
    blocked = "import runpy, sys; sys.modules['graphnet_core'] = None; runpy.run_path('out/repro.py', None, '__main__')"
    assert "agrees with eager" in subprocess.check_output([sys.executable, "-c", blocked], text=True)
    assert ("class ExportedModel" in Path("out/repro.py").read_text()) == (compiler in ("tvm", "iree"))


@pytest.mark.compiler
@pytest.mark.parametrize(
    ("compiler", "expression", "file"),
    [("onnxruntime", "torch.logaddexp(x, x + 200)", "model.onnx"), ("iree", "x[:, x[0] > 0]", "model.mlir")],
)
def test_the_compilers_own_input_fails_too(compiler, expression, file):
    pytest.importorskip(f"graphnet_{compiler}")
    made = minimize(make_sample("s", f"return ({expression},)", X), compiler, "out", SETTINGS)
    assert made.stands_alone and (made.native / file).exists()
    assert len(Path("out/repro.py").read_text().splitlines()) <= 40
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = subprocess.run(["sh", "out/native/run.sh"], capture_output=True, text=True, env=env)
    assert done.returncode and ("Not equal" if compiler == "onnxruntime" else "Stack dump") in done.stderr
    assert not list(made.native.glob("actual*"))
    if compiler == "iree":
        assert "crashed with signal 11 in mlir::" in made.record.error


@pytest.mark.compiler
@pytest.mark.parametrize("compiler", ["onnxruntime", "openvino", "iree", "xla", "xla-jax"])
def test_the_commands_for_a_compilers_own_input_pass_on_a_sound_graph(site, compiler, monkeypatch):
    """The plugin's compile hook and script are made wrong, and its own input is left as it is."""
    compiler, _, runtime = compiler.partition("-")
    if not find_spec(f"graphnet_{compiler}") or (runtime and not find_spec("jax")):
        pytest.skip(f"{compiler} is not installed")
    (site / "spoilt.py").write_text(
        f"from graphnet_{compiler} import graphnet_native_input, graphnet_options, graphnet_prepare_device\n"
        "real = [graphnet_prepare_device]\n"
        "import torch\nfrom graphnet_core import hookimpl\n"
        "@hookimpl\ndef graphnet_prepare_device(options):\n"
        f"    {compiler == 'xla'} and real[0]('cpu', None, options)\n    return torch.device('cpu')\n"
        "@hookimpl\ndef graphnet_compile(model):\n    return lambda *xs: [y + 1 for y in model(*xs)]\n"
    )
    declare(site, "spoilt", {"spoilt": "spoilt"})
    ran, run_task = [], BackendSession.run_task

    def watched(session, task, *rest):
        outcome = run_task(session, task, *rest)
        ran.extend([(outcome.result, os.listdir(task.script.to))] if isinstance(task, NativeTask) else [])
        return outcome

    monkeypatch.setattr(BackendSession, "run_task", watched)
    sample = make_sample("s", f"return (x @ {WEIGHT},)", tensor("x", 2, 2), tensor(WEIGHT, 2, 2))
    made = minimize(sample, "spoilt", "out", SETTINGS, options={"runtime": runtime} if runtime else {})
    ((result, files),) = ran
    assert result.code == 0 and "run.sh" in files, result.printed
    assert made.native is None and not Path("out/native").exists()
