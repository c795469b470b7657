import os

import pytest
from building import WEIGHT, make_mlp, make_sample, tensor
from support import QUICK, add_plugin, measure, needs_dynamo

from graphnet_core import Settings, run

pytestmark = [pytest.mark.worker, pytest.mark.usefixtures("site")]

KINDS = {
    **dict.fromkeys(("stale", "knows_two_inputs"), "stale_outputs"),
    "background_thread": "false_time",
    **dict.fromkeys(("drops_output", "bare_tensor"), "structure"),
    "extra_dimension": "shape",
    "dtype": "dtype",
    **dict.fromkeys(("slightly_off", "bfloat16"), "imprecise"),
    "changes_inputs": "changed_input",
}


def with_fault(sample, fault, precision="float32", **settings):
    (record,) = measure(sample, "faulty", {"fault": fault, "precision": precision}, **settings)
    return record


@pytest.mark.parametrize(
    ("fault", "status", "words"),
    [
        ("zeros", "wrong", "all zeros"),
        ("nan", "wrong", "NaN"),
        ("stale", "wrong", "stale"),
        ("one_percent", "wrong", "differs by 1%"),
        ("slightly_off", "wrong", "differs by 0.1%"),
        ("later", "wrong", "after earlier calls were right"),
        ("once", "wrong", "after earlier calls were right"),
        ("knows_two_inputs", "wrong", "stale"),
        ("works_when_it_is_bound", "wrong", "differs"),
        ("drops_output", "wrong", "1 outputs where eager returns 2"),
        ("bare_tensor", "wrong", "returned a Tensor"),
        ("extra_dimension", "wrong", "shape [1, 64, 64]"),
        ("dtype", "wrong", "dtype float64"),
        ("changes_inputs", "wrong", "changed its input x"),
        ("background_thread", "wrong", "before its work was done"),
        ("bfloat16", "wrong", "differs"),
        ("itself", "not_compiled", "eagerly"),
        ("wrapper", "not_compiled", "eagerly"),
        ("adds_view", "not_compiled", "views or copies"),
        ("adds_copies", "not_compiled", "views or copies"),
        ("claims_engines", "not_compiled", "although its coverage says otherwise"),
        ("no_engine", "not_compiled", "too small"),
        ("raises", "compile_error", "no such kernel"),
        ("returns_nothing", "compile_error", "must return a callable"),
        ("raises_in_call", "runtime_error", "ZeroDivisionError"),
        ("exits", "crashed", "exited with code 0"),
        ("exits_hard", "crashed", "exited with code 0"),
    ],
)
def test_a_fault_gets_its_status_and_no_speedup(mlp, fault, status, words):
    record = with_fault(mlp, fault)
    assert (record.status, record.against_compiler) == (status, True), record.error
    assert words in record.error
    assert record.fault == (KINDS.get(fault, "values") if status == "wrong" else None)
    assert record.speedup is record.compiled_ms is None
    if status == "wrong":
        assert record.relative_error is None or record.relative_error > record.allowed_error


@pytest.mark.alone
@pytest.mark.parametrize(
    ("fault", "kind", "words"),
    [
        ("caches", "false_time", "caches its answers"),
        ("never_waits", "false_time", "before its work was done"),
        ("works_when_it_is_read", "false_time", "before its work was done"),
        ("skimps_in_a_loop", "stale_outputs", "after earlier calls were right"),
    ],
)
def test_a_backend_that_cheats_the_clock_is_wrong(mlp, fault, kind, words):
    record = with_fault(mlp, fault, trials=30)
    assert (record.status, record.fault, record.speedup) == ("wrong", kind, None) and words in record.error


def test_one_element_in_a_million_shows(tmp_path):
    record = with_fault(make_mlp(tmp_path / "large", rows=16384), "one_element")
    assert record.status == "wrong"
    assert "1 of 1048576 elements" in record.error


@pytest.mark.parametrize(("fault", "phase"), [("segfaults", "compile"), ("segfaults_in_call", "run")])
def test_a_crash_is_one_record_with_its_phase_and_the_run_goes_on(tmp_path, fault, phase):
    records = measure([make_mlp(tmp_path / name) for name in "ab"], "faulty", {"fault": fault})
    assert [(r.status, r.phase) for r in records] == [("crashed", phase)] * 2
    assert "SIGSEGV" in records[0].error
    assert records[0].input_digest


@needs_dynamo
def test_a_failure_that_torch_compile_puts_off_to_the_first_call_is_a_compile_error(site, mlp):
    code = "import torch\nfrom graphnet_core import hookimpl\n@hookimpl\ndef graphnet_compile(model):\n"
    add_plugin(site, "lazy", code + "    return torch.compile(model, backend=lambda graph, inputs: 1 / 0)")
    (record,) = measure(mlp, "lazy")
    assert (record.status, record.phase) == ("compile_error", "compile")


def test_a_hang_is_a_timeout(mlp):
    record = with_fault(mlp, "hangs", timeout=5)
    assert (record.status, record.phase) == ("timeout", "compile")


def test_eating_memory_is_out_of_memory(mlp):
    record = with_fault(mlp, "eats_memory", memory_limit=1_000_000_000)
    assert (record.status, record.phase) == ("out_of_memory", "compile")


def test_a_flood_reaches_only_a_capped_log(mlp, capfd):
    result = run(mlp, "faulty", Settings(**QUICK), options={"fault": "floods"})
    log = (result.folder / result.records[0].log).read_text()
    assert result.records[0].status == "untimed"
    assert len(log) < 1_100_000 and "bytes left out" in log and "the last line" in log
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize("fault", ["reuses_buffer", "float64", "sabotages_eager"])
def test_what_is_legal_is_ok(mlp, fault):
    record = with_fault(mlp, fault, trials=2)
    assert record.status == "ok", record.error
    assert record.coverage["proof"] == "unverified"


@pytest.mark.parametrize("fault", ["lazy_compile", "very_lazy_compile"])
def test_compiling_late_is_charged_to_compile_time(mlp, fault):
    record = with_fault(mlp, fault, trials=6)
    assert record.status == "ok"
    assert record.compile_s >= 1.4
    assert max(record.compiled_times_ms) < 1400


@pytest.mark.alone
def test_stalls_that_recur_are_charged_and_named(mlp):
    record = with_fault(mlp, "stalls", trials=6)
    assert record.status == "ok" and record.compiled_ms > 300 / 20 and record.compile_s < 0.3
    assert any("stalls for" in warning for warning in record.warnings)


@pytest.mark.alone
@pytest.mark.skipif(not {0, 1} <= os.sched_getaffinity(0), reason="it needs the first two cores")
def test_cores_beyond_the_budget_are_charged_and_named():
    body = "return (torch.linalg.matrix_power(x.softmax(-1), 64) + x,)"
    record = with_fault(make_sample("s", body, tensor("x", 2, 512, 512)), "uses_two_cores", trials=10)
    assert record.status == "ok" and any("cores busy where --threads allows 1" in text for text in record.warnings)


@pytest.mark.alone
def test_compiling_again_for_each_size_is_ok_with_a_warning(tmp_path):
    sample = make_sample(tmp_path / "s", "return (x[x > 0].sin(),)", tensor("x", 200, 200))
    record = with_fault(sample, "compiles_for_each_size", trials=6)
    assert record.status == "ok" and any("compile again" in warning for warning in record.warnings)
    assert with_fault(sample, "caches", trials=6).fault == "false_time"


def test_lower_precision_on_request_is_judged_by_it(mlp):
    record = with_fault(mlp, "bfloat16", precision="bfloat16")
    assert (record.status, record.precision, record.baseline_precision) == ("untimed", "bfloat16", "float32")
    assert record.relative_error > 1e-3
    assert with_fault(mlp, "zeros", precision="bfloat16").status == "wrong"


def test_weights_given_as_inputs_must_be_read_in_every_call(tmp_path):
    sample = make_sample(tmp_path / "s", f"return (x * {WEIGHT},)", tensor("x", 8, 8), tensor(WEIGHT, 8))
    assert with_fault(sample, "bakes_weights", weights="inputs").status == "wrong"


def test_ties_may_break_either_way_and_other_indices_may_not_differ(tmp_path):
    sample = make_sample(tmp_path / "s", "return (torch.round(x).argmax(1),)", tensor("x", 50, 3))
    assert with_fault(sample, "breaks_ties_backwards").status == "untimed"
    assert "no tie explains" in with_fault(sample, "shifted_indices").error


FAILS_LATE = """
import time
from graphnet_core import hookimpl

@hookimpl
def graphnet_compile(model):
    seen = set()

    def call(x):
        if len(seen) >= 3 and x.data_ptr() not in seen:
            raise ValueError("a fourth input")
        if len(seen) == 2 and x.data_ptr() not in seen:
            time.sleep(0.05)
        seen.add(x.data_ptr())
        return [output * 1 for output in model(x)]

    return call
"""


def test_inputs_that_are_tried_only_after_a_slow_call_decide_no_status(site, mlp):
    add_plugin(site, "late", FAILS_LATE)
    (record,) = measure(mlp, "late", trials=2)
    assert record.status == "ok" and any("a fourth input" in warning for warning in record.warnings), record.error
