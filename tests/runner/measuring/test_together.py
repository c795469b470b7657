"""Real workers that share a sample, a machine, and its memory."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

import pytest
from building import make_sample, tensor
from support import QUICK, QUICK_FLAGS, TIMED, TIMED_FLAGS, add_plugin, contents, graphnet, measure, needs_dynamo

from graphnet_core import Settings, read_records, run

pytestmark = [pytest.mark.worker, pytest.mark.usefixtures("site")]

CORES = len(os.sched_getaffinity(0))
NOTING = """
import os, threading, time
from graphnet_core import hookimpl

def note(event):
    with open("events", "a") as file:
        print(os.getpid(), event, file=file)

@hookimpl
def graphnet_compile(model):
    note("compiles")
    {compiling}
    return lambda *x: note("calls") or [y * 1 for y in model(*x)]
"""


def noting(site, names, compiling="pass"):
    for name in names:
        add_plugin(site, name, NOTING.format(compiling=compiling))


def events():
    return [tuple(line.split()) for line in Path("events").read_text().splitlines()]


def test_compilers_take_turns_with_one_eager(site, mlp):
    noting(site, "ab")
    first, second, wrong = measure(mlp, ["a", "b", "faulty"], {"fault": "zeros"}, trials=6)
    assert (first.status, second.status, wrong.status) == ("ok", "ok", "wrong")
    assert first.eager_times_ms == second.eager_times_ms and first.input_digest == wrong.input_digest
    assert len(list(groupby(pid for pid, _ in events()))) > 6


def test_a_sample_is_drawn_once_for_all_compilers(site):
    body = "open('runs', 'a').write('x' * (x.dtype == torch.float64))\nreturn (x.sin(),)"
    run(make_sample("s", body, tensor("x", 64)), ["eager", "faulty"], Settings(**QUICK))
    assert Path("runs").read_text() == "x"


def test_nothing_of_one_compiler_runs_while_another_is_called(site, mlp):
    beating = "threading.Thread(target=lambda: [note('beats') or time.sleep(0.001) for _ in range(10**6)]).start()"
    noting(site, "a", beating)
    noting(site, "b", "time.sleep(0.2); note('compiled')")
    assert [record.status for record in measure(mlp, ["a", "b"], trials=3)] == ["ok", "ok"]
    stays = [[event for _, event in own] for _, own in groupby(events(), lambda event: event[0])]
    assert stays[1][:2] == ["compiles", "compiled"] and any("beats" in stay for stay in stays)
    assert len(stays) <= 2 * (1 + 3 + 1)  # Each compiles, has three blocks, and is verified.


def test_time_spent_stopped_is_not_part_of_a_timeout_or_a_compile_time(site, mlp):
    noting(site, "abc", "time.sleep(1.5)")
    records = measure(mlp, ["a", "b", "c"], trials=2, timeout=2.9)
    assert [(record.status, 1.5 <= record.compile_s < 2.9) for record in records] == [("ok", True)] * 3


@pytest.mark.parametrize("settings", [{"trials": 2}, {"threads": min(2, CORES)}])
def test_compilers_that_do_not_fit_in_memory_together_are_measured_apart(site, mlp, settings):
    noting(site, "ab", "model.ballast = b'x' * 900_000_000; time.sleep(0.5)")
    records = measure(mlp, ["a", "b"], memory_limit=1_900_000_000, **settings)
    assert [record.right for record in records] == [True, True]
    assert sum(event == "compiles" for _, event in events()) > 2 or CORES == 1


@pytest.mark.skipif(CORES < 2, reason="one core")
def test_without_timing_compilers_work_side_by_side(site, mlp):
    noting(site, "ab", "while len(open('events').readlines()) < 2: time.sleep(0.01)")
    records = measure(mlp, ["a", "b"], threads=2, timeout=20)
    assert [(record.status, record.error, record.compile_s) for record in records] == [("untimed", None, None)] * 2


def test_resume_times_what_is_untimed_and_nothing_else(mlp):
    arguments = ("run", mlp, "-c", "eager", "-c", "faulty", "--option", "fault=zeros", "--trials", 6, "--out", "out")
    printed = graphnet(*arguments, *QUICK_FLAGS, code=1).stdout
    assert "eager: 1 untimed" in printed and "speedup" not in printed and "untimed with" not in printed
    before = read_records("out")
    assert "2 of 2 are done" in graphnet(*arguments, *QUICK_FLAGS, "--resume", code=1).stderr
    graphnet(*arguments, *TIMED_FLAGS, "--resume", code=1)
    after = {record.compiler: record for record in read_records("out")}
    assert len(read_records("out")) == 2 and after["eager"].speedup and after["faulty"] in before


def test_a_compiler_is_right_but_untimed_if_eagers_worker_dies(site):
    body = """
        import os, traceback
        if any(frame.name == "time_block" for frame in traceback.extract_stack()):
            os._exit(7)
        return (x + x,)
    """
    noting(site, "a", "model = lambda x: [2 * x]")
    (record,) = measure(make_sample("s", body, tensor("x", 64)), "a", trials=2)
    assert (record.status, record.speedup) == ("untimed", None) and "eager could not be timed" in record.error


def test_two_runs_on_the_same_cores_take_turns(site, mlp):
    noting(site, "a", "time.sleep(0.5)")
    settings = Settings(**{**TIMED, "threads": CORES})
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda out: run(mlp, "a", settings, out=out), ("one", "two")))
    assert [result.records[0].status for result in results] == ["ok", "ok"]
    assert len(list(groupby(pid for pid, _ in events()))) == 2


@needs_dynamo
def test_a_model_is_captured_within_a_turn():
    code = """import contextlib, os, torch
from graphnet_core.runner.execution.claims import claim
open("free", "w").write(str(claim(f"turn-core-{min(os.sched_getaffinity(0))}", contextlib.ExitStack())))
model = torch.nn.Linear(4, 4), torch.randn(2, 4)
"""
    Path("net.py").write_text(code)
    assert measure("net.py:model", trials=1, threads=CORES)[0].right and Path("free").read_text() == "False"


@pytest.mark.alone
def test_a_busy_machine_gives_no_time_and_no_blame(mlp):
    with ExitStack() as stack:
        for _ in range(2 * CORES):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"])).kill)
        time.sleep(0.1)
        printed = graphnet("run", mlp, "-c", "faulty", *TIMED_FLAGS, "--out", "out").stdout
    (record,) = read_records("out")
    assert (record.status, record.speedup, record.compile_s) == ("untimed", None, None)
    assert printed.count("other programs were using the same cores") == 1 and "geometric mean" not in printed


def test_what_compilers_share_holds_the_secrets_of_neither(site):
    noting(site, "a")
    add_plugin(site, "b", NOTING.format(compiling="pass").replace("(model):", "(model, options):"))
    sample = make_sample("s", "print('hunter2-xyz')\nraise ValueError('hunter2-xyz')", tensor("x", 4))
    records = run(sample, ["b", "a"], Settings(**QUICK), options={"b:api_token": "hunter2-xyz"}, out="out").records
    assert [record.status for record in records] == ["bad_sample"] * 2
    assert all("<api_token>" in Path("out", record.log).read_text() for record in records)
    assert not any(b"hunter2" in content for content in contents("out").values())


def test_preparing_a_sample_takes_none_of_a_builds_timeout(site):
    code = """
        import time
        from graphnet_core import Build, Coverage, hookimpl

        @hookimpl
        def graphnet_compile(model):
            return model

        @hookimpl
        def graphnet_build(model):
            time.sleep(1.5)
            return Build({"engine": b"x"}, Coverage(engines=1))
    """
    add_plugin(site, "builder", code)
    sample = make_sample("s", "import time\ntime.sleep(1.5)\nreturn (x + x,)", tensor("x", 4))
    (record,) = measure(sample, "builder", build_only=True, target="any", timeout=2.9)
    assert record.status == "built", record.error


@needs_dynamo
def test_the_call_with_which_dynamo_compiles_is_not_compile_time(site, mlp):
    code = """
        import time
        from graphnet_core import DynamoModel, hookimpl

        @hookimpl
        def graphnet_compile(model, inputs):
            slow = lambda graph, examples: lambda *x: time.sleep(0.3) or [y * 1 for y in graph(*x)]
            began, compiled = time.perf_counter(), DynamoModel(model, inputs, slow)
            open("hook", "w").write(str(time.perf_counter() - began))
            return compiled
    """
    add_plugin(site, "slow", code)
    (record,) = measure(mlp, "slow", trials=1, warmup=0)
    assert record.compile_s < float(Path("hook").read_text()) - 0.1, record.error
