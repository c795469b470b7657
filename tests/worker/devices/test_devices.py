"""The harness's part in running on GPUs and other accelerators. The GPUs are simulated."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import torch
from building import BATCH, make_mlp, make_sample, tensor
from support import QUICK, ROOT, TIMED, add_plugin, graphnet, measure, needs_dynamo

from graphnet_core import BackendUnavailable, Observer, Settings, UsageError, make_report, read_records, run

pytestmark = pytest.mark.worker

ON_GPU = Settings(**{**TIMED, "device": "cuda"})
VERDICTS_ON_GPU = Settings(**{**QUICK, "device": "cuda"})
FLOAT32 = {"precision": "float32"}
HEAD = "import torch\nfrom graphnet_core import BackendUnavailable, hookimpl\n"
COPYING = "@hookimpl\ndef graphnet_compile(model): return lambda *x: [y * 1 for y in model(*x)]\n"
two_cores = pytest.mark.skipif(psutil.cpu_count(logical=False) < 2, reason="one core")


def log_of(result):
    return (result.folder / result.records[0].log).read_text().splitlines()


def test_the_compiler_finds_the_gpu_free_and_its_own_memory_is_counted(simulated_gpus, site, mlp):
    code = """@hookimpl
def graphnet_compile(model):
    print("compiling")
    torch.cuda.simulated_memory.update(own=700, cached=5000)
    return lambda *x: print("call") or [y * 1 for y in model(*x)]
"""
    add_plugin(site, "mine", HEAD + code)
    result = run(mlp, "mine", ON_GPU)
    (record,), log = result.records, log_of(result)
    assert (record.status, record.device, record.machine) == ("ok", "cuda:0", "Simulated GPU"), record.error
    assert record.device_memory_bytes == 700 and record.eager_event_ms > 0 and record.compiled_event_ms > 0
    assert log.index("gpu: cache emptied") < log.index("compiling")


def test_weights_of_which_a_runtime_has_its_own_copy_count_once(simulated_gpus, site, mlp):
    code = """@hookimpl
def graphnet_spare_memory(weights):
    return sum(weight.numel() * weight.element_size() for weight in weights)

@hookimpl
def graphnet_prepare_device():
    torch.cuda.simulated_memory.update(own=100_000)
    return torch.device("cuda", 0)
"""
    add_plugin(site, "mine", HEAD + COPYING + code)
    assert run(mlp, "mine", VERDICTS_ON_GPU).records[0].device_memory_bytes == 100_000 - 64 * 64 * 4


def test_nothing_profiles_before_the_last_timed_call(site, mlp):
    code = """import sys
from graphnet_core import Coverage

@hookimpl
def graphnet_compile(model):
    def call(*inputs):
        timed = sys._getframe(2).f_code.co_name == "time_block"
        print("profiled" if torch.autograd._profiler_enabled() else "timed" if timed else "other")
        return [y * 1 for y in model(*inputs)]
    return call

@hookimpl
def graphnet_coverage():
    print("profiled")
    return Coverage(engines=1)
"""
    add_plugin(site, "mine", HEAD + code)
    log = log_of(run(mlp, "mine", Settings(**TIMED)))
    assert "timed" in log and "timed" not in log[log.index("profiled") :]


def test_a_backend_that_compiles_only_after_timing_is_untimed(site, mlp):
    code = """import itertools, time

@hookimpl
def graphnet_compile(model):
    calls = itertools.count()
    return lambda *x: time.sleep(0.02) or model(*x) if next(calls) < 40 else [y * 1 for y in model(*x)]
"""
    add_plugin(site, "late", HEAD + code)
    (record,) = measure(mlp, "late", trials=2)
    assert (record.status, record.speedup) == ("untimed", None) and "with --warmup" in record.error
    assert measure(mlp, "late", trials=2, warmup=int(record.error.split()[-1]))[0].compiled_ms < 15


def asserting(condition):
    """Return a graph's first lines, which do what a kernel does about a bad index: on a GPU, that ends CUDA."""
    return f"""
if not bool({condition}):
    if device(type='cuda').type == 'cpu':
        raise IndexError('index out of range')
    torch.cuda.simulated_fault = 'device-side assert triggered'
"""


def test_a_size_that_ends_cuda_ends_no_other_size(simulated_gpus):
    body = asserting("x.shape[0] < 8") + "return (x.sin(),)"
    sample = make_sample("s", body, tensor("x", 2, 4), axes=BATCH)
    records = run(sample, "eager", VERDICTS_ON_GPU, sizes={"batch": [8, 2, 4]}, dynamic=True).records
    statuses = {record.variant["sizes"]["batch"]: (record.status, record.error) for record in records}
    failure = "the graph cannot take batch=8: RuntimeError: CUDA error: device-side assert triggered"
    assert statuses == {8: ("skipped", failure), 2: ("untimed", None), 4: ("untimed", None)}


def test_a_made_up_input_that_ends_cuda_is_left_out(simulated_gpus):
    body = asserting("attention_mask.all()") + "return (x * attention_mask,)"
    sample = make_sample("s", body, tensor("x", 2, 8), tensor("attention_mask", 2, 8, dtype="int64", data=[1] * 16))
    result = run(sample, "eager", VERDICTS_ON_GPU)
    assert result.records[0].status == "untimed", result.records[0].error
    assert any("is left out" in line and "device-side assert" in line for line in log_of(result))


def test_eagers_assert_in_the_check_of_the_time_is_not_the_compilers(simulated_gpus, site):
    code = """import time

@hookimpl
def graphnet_compile(model):
    seen = set()
    def call(x):
        time.sleep(0 if float(x.sum()) in seen else 0.05)
        seen.add(float(x.sum()))
        return [x.sin() * 1]
    return call
"""
    add_plugin(site, "mine", HEAD + code)
    in_audit = "any(frame.name == 'unusual_slowdown' for frame in __import__('traceback').extract_stack())"
    result = run(make_sample("s", asserting(f"not {in_audit}") + "return (x.sin(),)", tensor("x", 8)), "mine", ON_GPU)
    assert result.records[0].status == "ok", result.records[0].error
    assert any("Eager rejects a new input" in line for line in log_of(result))


def test_a_gpu_without_kernels_is_refused_before_any_sample(simulated_gpus, mlp, monkeypatch):
    monkeypatch.setenv("SIMULATED_FAULT", "no kernel image is available for execution on the device")
    said = graphnet("run", mlp, "-c", "eager", "-c", "faulty", "--device", "cuda", code=2).stderr
    assert said.count("cannot compute on Simulated GPU (sm90): CUDA error: no kernel image") == 1
    (record,) = measure(mlp, device="auto")
    assert (record.status, record.device) == ("untimed", "cpu") and "no kernel image" in record.device_reason


def test_one_precision_option_reaches_each_backend_that_offers_it(simulated_gpus, site, mlp):
    code = """from graphnet_core import Option
@hookimpl
def graphnet_options(): return {"precision": Option("float32", choices=("float32", "float16"))}
"""
    add_plugin(site, "mine", HEAD + COPYING + code)
    eager, mine = run(mlp, ["eager", "mine"], VERDICTS_ON_GPU, options={"precision": "tf32"}).records
    assert (eager.status, eager.precision, eager.baseline_precision) == ("untimed", "tf32", "tf32")
    assert (mine.options, "precision" in mine.command, "precision=tf32" in eager.command) == (FLOAT32, False, True)
    assert measure(mlp, ["eager", "mine"], {"precision": "float16"})[0].options == FLOAT32
    said = graphnet("run", mlp, "-c", "eager", "-c", "mine", "--option", "precision=tf32", "--no-timing").stderr
    assert "The option precision is not used by mine." in said
    with pytest.raises(UsageError, match=r"no option 'tf32'\. Did you mean precision=tf32"):
        measure(mlp, "eager", {"tf32": True})
    with pytest.raises(UsageError, match=r"offers precision=tf33\. eager has float32, tf32; mine has float32, float16"):
        measure(mlp, ["eager", "mine"], {"precision": "tf33"})
    with pytest.raises(BackendUnavailable, match="precision=tf32 is for a GPU"):
        measure(mlp, "eager", {"precision": "tf32"})


def test_redrawn_indices_that_end_cuda_are_given_up_in_a_fresh_worker(simulated_gpus):
    body = """
        return (x[i],)
    """
    sample = make_sample(
        "s",
        asserting("((i == 0) | (i == 63)).all()") + textwrap.dedent(body),
        tensor("x", 64),
        tensor("i", 8, dtype="int64", data=[0, 63] * 4),
    )
    (record,) = measure(sample, device="cuda", trials=2)
    assert (record.status, record.repairs) == ("ok", ["integer inputs reordered rather than redrawn"]), record.error


def during_a_run(sample, action):
    """What `action` returns while another run holds its devices."""
    done = []

    class Meanwhile(Observer):
        def finished(self, record):
            done.append(action())

    run(sample, "eager", ON_GPU, observer=Meanwhile())
    return done[0]


def test_a_second_run_takes_the_free_gpu_and_can_be_resumed_on_another(simulated_gpus, mlp):
    (record,) = during_a_run(mlp, lambda: run(mlp, "eager", ON_GPU, out="out").records)
    assert record.device == "cuda:1" and not any("GPU" in warning for warning in record.warnings)
    assert run(mlp, "eager", ON_GPU, out="out", resume=True).records == [record]


def test_a_gpu_that_must_be_shared_is_a_warning(simulated_gpus, mlp):
    (record,) = during_a_run(mlp, lambda: measure(mlp, device="cuda:0", trials=2))
    assert "another run was using the same GPU" in record.warnings


@two_cores
def test_each_job_has_a_gpu_of_its_own(simulated_gpus, monkeypatch):
    body = "import time\ntime.sleep(0.02)\nreturn (x + 1,)"
    samples = [make_sample(name, body, tensor("x", 4)) for name in "ab"]
    assert {record.device for record in run(samples, "eager", ON_GPU, jobs=2).records} == {"cuda:0", "cuda:1"}
    monkeypatch.setenv("SIMULATED_GPUS", "1")
    with pytest.raises(UsageError, match=r"there are 1\. Lower --jobs"):
        run(samples, "eager", ON_GPU, jobs=2)


def test_auto_says_why_a_backend_is_on_the_cpu(simulated_gpus, site, mlp):
    code = """@hookimpl
def graphnet_prepare_device(device):
    if device != "cpu":
        raise BackendUnavailable("It has no kernels for this GPU.")
    return torch.device(device)
"""
    add_plugin(site, "mine", HEAD + COPYING + code)
    done = graphnet("run", mlp, "-c", "mine", "-c", "eager", "--trials", 2, "--threads", 1, "--out", "out")
    assert "no kernels for this GPU" in done.stdout
    reasons = [(record.device, record.device_reason) for record in read_records("out")]
    assert reasons == [("cpu", "It has no kernels for this GPU."), ("cuda:0", None)]


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_auto_says_why_torch_has_no_gpu(mlp):
    reason = measure(mlp, device="auto")[0].device_reason
    assert ("NVIDIA driver" if torch.version.cuda else "built without CUDA") in reason


@needs_dynamo
def test_inductor_on_a_gpu_needs_a_c_compiler(monkeypatch):
    from graphnet_core.builtin import inductor, toolchain

    monkeypatch.setattr(toolchain, "find_spec", bool)
    monkeypatch.setenv("CC", "nocc")
    with pytest.raises(BackendUnavailable, match=r"needs a C compiler.*'nocc' is not found"):
        inductor.graphnet_prepare_device("cuda", FLOAT32)


@needs_dynamo
def test_aotinductor_on_a_gpu_needs_the_cuda_toolkit(monkeypatch, tmp_path):
    from graphnet_core.builtin import aotinductor

    monkeypatch.setattr(aotinductor, "require_triton", lambda *_: None)
    for folder, words in ((None, "none is found"), (str(tmp_path), "lacks its headers")):
        monkeypatch.setitem(sys.modules, "torch.utils.cpp_extension", SimpleNamespace(CUDA_HOME=folder))
        with pytest.raises(BackendUnavailable, match=f"needs the CUDA toolkit, and .*{words}"):
            aotinductor.graphnet_prepare_device("cuda", FLOAT32)
    (tmp_path / "include").mkdir()
    (tmp_path / "include" / "cuda_runtime.h").touch()
    assert aotinductor.graphnet_prepare_device("cuda", FLOAT32) == torch.device("cuda")


@two_cores
def test_a_backends_own_chips_are_shared_out_named_and_labelled(site, tmp_path):
    code = f"""@hookimpl
def graphnet_accelerators(): return ["{tmp_path.parent.name}-0", "{tmp_path.parent.name}-1"]
@hookimpl
def graphnet_device_name(): return "Chip v9"
@hookimpl
def graphnet_prepare_device(accelerator):
    print("chip", accelerator)
    return torch.device("cpu")
"""
    add_plugin(site, "mine", HEAD + COPYING + code)
    result = run([make_mlp(name) for name in "ab"], "mine", Settings(**TIMED), jobs=2, out="out")
    assert {(result.folder / r.log).read_text().splitlines()[0] for r in result.records} == {"chip 0", "chip 1"}
    for record in result.records:
        assert record.hardware["accelerator"] == record.machine == "Chip v9"
        assert any(warning.startswith("unlike hardware") for warning in record.warnings)
    assert "Unlike hardware: mine ran on Chip v9" in " ".join(make_report("out").notes)


@pytest.mark.parametrize(
    "words",
    [
        "CUDA error: out of memory",
        "CUBLAS_STATUS_ALLOC_FAILED when calling cublasCreate",
        "RESOURCE_EXHAUSTED: while trying to allocate 1GiB",
        "BFCArena: Failed to allocate memory for requested buffer",
    ],
)
def test_out_of_memory_in_any_librarys_words_never_loosens_the_tolerance(words):
    body = f"if x.element_size() == 8:\n    raise RuntimeError({words!r})\nreturn (x + 1,)"
    (record,) = measure(make_sample("s", body, tensor("x", 8)))
    assert (record.status, record.against_compiler) == ("out_of_memory", False)


def test_the_gpu_checks_expect_what_their_samples_give_on_a_cpu(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "tests" / "gpu")
    import checks

    (asserts,) = (check for check in checks.CHECKS if check.name == "assert-in-eager")
    records = run(checks.short_table(tmp_path), "eager", Settings(**QUICK), **asserts.variants).records
    assert [record.right for record in records] == [asserts.status(record) == "ok" for record in records]
    samples = [make(tmp_path) for make in (checks.cache, checks.cuda_operators, checks.partly_in_pytorch)]
    assert [record.status for record in measure(samples)] == ["untimed"] * 3


def check_gpu(*arguments):
    command = ["env", f"PYTHON={sys.executable}", ROOT / "scripts" / "test-gpu", "--out", "out", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
@pytest.mark.process
def test_the_gpu_checks_fail_without_a_gpu():
    done = check_gpu()
    assert done.returncode == 1 and done.stderr.startswith("error: these checks need a GPU")
    assert not Path("out").exists()


@pytest.mark.process
def test_the_gpu_checks_leave_their_results_and_can_fail(simulated_gpus):
    """A simulated GPU has no streams, so the first of these must fail."""
    done = check_gpu("side-stream", "late-launch")
    summary = Path("out/summary.txt").read_text()
    assert done.returncode == 1 and "1 passed, 1 failed, 0 skipped" in summary, done.stdout + done.stderr
    assert json.loads(Path("out/late-launch/results.jsonl").read_text())["status"] == "wrong"
