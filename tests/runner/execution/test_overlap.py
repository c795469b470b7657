"""Jobs compile side by side, and are timed alone."""

import shutil
import signal
import tempfile
from pathlib import Path

import psutil
import pytest
from building import declare, make_mlp, make_sample, tensor
from support import alive, graphnet, start, until

from graphnet_core import read_records
from graphnet_core.runner.execution.slots import usable_cores

pytestmark = pytest.mark.skipif(usable_cores() < 2, reason="jobs overlap only on several cores")

FLAGS = ("-c", "watched", "--threads", "2", "--out", "out")
ON_THE_CPU = (*FLAGS, "--device", "cpu", "--trials", "6")
SLOW_IN_EAGER = """
import os, time
time.sleep(0 if "COMPILED" in os.environ else 0.24)
return (torch.tanh(x),)
"""


@pytest.fixture
def samples(site):
    declare(site, "watched", {"watched": "watched_backend"})
    return [make_mlp("leader", rows=8), make_mlp("other", rows=4)]


def times(name):
    return [float(line) for line in Path(name).read_text().split()]


@pytest.mark.parametrize(
    "fork", [pytest.param("1", marks=pytest.mark.worker), pytest.param("0", marks=pytest.mark.process)]
)
@pytest.mark.usefixtures("warm_command")
def test_compiling_overlaps_and_timing_does_not(samples, fork):
    graphnet("run", *samples, *ON_THE_CPU, GRAPHNET_FORK=fork)
    (began, ended), other, calls, beats = map(times, ("compiling-8", "compiling-4", "calls-4", "beats"))
    assert began < other[-1] < ended
    assert [record.overlap for record in read_records("out")] == [2, 2]
    assert min(beats) < calls[0] and max(beats) > calls[-1]
    assert [beat for beat in beats if calls[0] < beat < calls[-1]] == []


@pytest.mark.worker
def test_time_spent_held_is_neither_compile_time_nor_part_of_the_timeout(samples):
    slow = make_sample("slow", SLOW_IN_EAGER, tensor("x", 4, 64))
    graphnet("run", samples[0], slow, *FLAGS, "--device", "cpu", "--trials", "36", "--timeout", "8")
    (leader,) = [record for record in read_records("out") if record.sample == "leader"]
    (began, ended), calls = times("compiling-8"), times("calls-4")
    held = calls[-1] - calls[0]
    assert held > 8 and leader.status == "ok"
    assert leader.compile_s < ended - began - held + 1


@pytest.mark.worker
def test_no_overlap_and_a_gpu_take_one_job_at_a_time(samples, request):
    def overlapped(*flags):
        graphnet("run", *samples, *flags, "--option", "patience=1", "--overwrite")
        return times("compiling-4")[-2] < times("calls-8")[-1]

    assert not overlapped(*ON_THE_CPU, "--no-overlap")
    request.getfixturevalue("simulated_gpus")
    assert not overlapped(*FLAGS, "--device", "cuda", "--trials", "6")


@pytest.mark.worker
def test_a_job_that_outgrows_its_share_of_the_memory_runs_again_alone(samples):
    greedy = ("--option", "megabytes=1100", "--option", "patience=5", "--memory-limit", "2GB")
    graphnet("run", *samples, *ON_THE_CPU, *greedy)
    assert [record.status for record in read_records("out")] == ["ok", "ok"]
    _, second_try, _ = times("compiling-8")
    assert second_try > times("calls-4")[-1]


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.process
def test_a_run_that_ends_while_a_job_is_held_leaves_nothing_and_resumes(samples, monkeypatch, request, ending):
    scratch = Path(tempfile.mkdtemp())
    monkeypatch.setenv("TMPDIR", str(scratch))
    arguments = ("run", *samples, *ON_THE_CPU, "--option", "hang=true")
    manager = start(*arguments)
    until(Path("hung").exists)
    started = psutil.Process(manager.pid).children(recursive=True)
    assert sum(process.status() == psutil.STATUS_STOPPED for process in started) == 2
    manager.send_signal(ending)
    assert "Traceback" not in manager.communicate()[1]
    until(lambda: not any(map(alive, started)), seconds=30)
    assert list(scratch.iterdir()) == []
    request.getfixturevalue("warm_command")
    graphnet(*arguments, "--resume")
    assert sorted(record.sample for record in read_records("out")) == ["leader", "other"]
    shutil.rmtree(scratch)
