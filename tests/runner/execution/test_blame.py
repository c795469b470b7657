"""GraphNet's faults and the machine's never count against a compiler."""

import signal
from pathlib import Path

import psutil
import pytest
from building import make_sample, tensor
from support import QUICK, QUICK_FLAGS, add_plugin, graphnet, measure, needs_dynamo, start, until

from graphnet_core import Settings, UsageError, read_records, run

pytestmark = pytest.mark.worker

PLUGIN = """
import os, signal, time
from graphnet_core import hookimpl

@hookimpl
def graphnet_compile(model):
    {}
    return lambda *x: [y * 1 for y in model(*x)]
"""


@pytest.mark.parametrize(
    "failure", ["open('/dev/full', 'wb', 0).write(b'x')", "os.system('echo x | cat > /dev/full'); os.abort()"]
)
def test_a_full_disk_stops_the_run_and_the_job_runs_again(site, mlp, failure):
    add_plugin(site, "mine", PLUGIN.format(f"if os.path.exists('full'): {failure}"))
    Path("full").touch()
    arguments = ("run", mlp, "-c", "mine", *QUICK_FLAGS, "--out", "my out")
    said = graphnet(*arguments, code=2).stderr
    assert "was full" in said and "--out 'my out' --resume" in said
    Path("full").unlink()
    graphnet(*arguments, "--resume")


def test_a_compilers_own_limit_on_size_is_its_failure(site, mlp):
    add_plugin(site, "mine", PLUGIN.format("raise ValueError('File too large for protobuf')"))
    assert measure(mlp, "mine")[0].status == "compile_error"


@pytest.mark.process
@pytest.mark.usefixtures("warm_command")
def test_a_lost_parent_stops_the_run_with_no_record(site, mlp):
    manager = start("run", mlp, "-c", "faulty", "--option", "fault=spawns", *QUICK_FLAGS, "--out", "out")
    until(Path("spawned").exists)
    psutil.Process(int(Path("spawned").read_text().split()[0])).send_signal(signal.SIGTERM)
    assert "was lost" in manager.communicate()[1] and manager.returncode == 2
    with pytest.raises(UsageError, match="0 of 1 planned"):
        read_records("out")


@pytest.mark.parametrize(("condition", "status"), [("not os.path.exists('once')", "untimed"), ("True", "crashed")])
def test_a_killed_worker_gets_a_second_try(site, mlp, condition, status):
    add_plugin(site, "mine", PLUGIN.format(f"if {condition}: open('once', 'w'); os.kill(os.getpid(), signal.SIGKILL)"))
    assert measure(mlp, "mine")[0].status == status


def test_a_graph_that_our_tracer_cannot_follow_does_without_only_the_backends_own_passes(site):
    sample = make_sample("s", "if x.abs().sum() > 0:\n    x = x.sin()\nreturn (x + 1,)", tensor("x", 8))
    (asked,) = measure(sample, passes=["skip_layernorm"])
    assert asked.status == "skipped" and "--pass needs a graph that GraphNet can trace" in asked.error
    add_plugin(
        site, "mine", PLUGIN.format("pass") + "\n@hookimpl\ndef graphnet_default_passes(): return ['skip_layernorm']"
    )
    (record,) = measure(sample, "mine")
    assert (record.status, record.passes) == ("untimed", {"skip_layernorm": 0})
    assert "no pass was applied" in record.warnings[0]


def test_the_references_do_not_use_up_the_compilers_time(site):
    add_plugin(site, "mine", PLUGIN.format("time.sleep(3)"))
    sample = make_sample("s", "import time\ntime.sleep(3 * (x.element_size() == 8))\nreturn (x + 1,)", tensor("x", 8))
    assert measure(sample, "mine", timeout=6)[0].status == "untimed"


def test_a_graph_in_bfloat16_is_labelled_so(mlp):
    half = make_sample("s", "return (x * 3,)", tensor("x", 64, dtype="bfloat16"), tensor("unused", 2))
    printed = graphnet("run", half, mlp, "-c", "eager", *QUICK_FLAGS, "--out", "out").stdout
    assert [(r.precision, r.baseline_precision) for r in read_records("out")] == [("bfloat16",) * 2, ("float32",) * 2]
    assert "baselines differ" not in printed + graphnet("report", "out").stdout


@needs_dynamo
def test_another_build_of_a_module_is_recorded_and_not_resumed(site, mlp):
    source = "import torch._dynamo as d\n__version__='{}'\nd.register_backend(d.lookup_backend('aot_eager'), 'mine')"
    (site / "my_compiler.py").write_text(source.format("1.0"))
    arguments = {"options": {"module": "my_compiler"}, "out": "out", "resume": True}
    assert run(mlp, "mine", Settings(**QUICK), **arguments).records[0].versions["my_compiler"] == "1.0"
    (site / "my_compiler.py").write_text(source.format("1.0.1"))
    with pytest.raises(UsageError, match=r"my_compiler was 1\.0, and is now 1\.0\.1"):
        run(mlp, "mine", Settings(**QUICK), **arguments)
