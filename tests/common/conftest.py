from pathlib import Path
from time import time_ns

import pytest
from building import make_sample, tensor

from graphnet_core.features.debug import tasks as debug
from graphnet_core.protocol import tasks
from graphnet_core.protocol.messages import WorkerEnded
from graphnet_core.runner.execution.running_task import TaskOutcome
from graphnet_core.runner.execution.worker_client import WorkerClient

FOUND = tasks.BackendInfo({}, "cpu", None, None, "cpu", [], "float32", {"cpu": "x", "gpu": None}, {}, [])


def answer(client, request, on_phase=None):
    """No two answers are the same, so a test can tell when one was replaced."""
    task = request.task
    with open(request.log, "a") as log:
        log.write(f"log of {time_ns()}")
    if isinstance(task, tasks.BuildTask):
        Path(task.artifacts, "engine.plan").write_text(f"engine of {time_ns()}")
        result = tasks.JobResult("built")
    elif isinstance(task, tasks.ReferencesTask):
        result = tasks.JobResult("ok")
    elif isinstance(task, tasks.MeasureTask):
        result = tasks.JobResult("wrong", "run", f"answer of {time_ns()}", "values")
    elif isinstance(task, debug.OutlineTask):
        make_sample(task.to, f"return (x + {time_ns()},)", tensor("x", 2))
        Path(task.to, "values.pt").write_text("values")
        add = debug.Operator("add", "add(<2>, 1) -> <2>", 1, None, [], 8, reads_matrix=False)
        result = debug.Outline(debug.ModelCode([], [], [], [], []), [add])
    elif isinstance(task, debug.CompilerCodeTask):
        result = debug.CompilerCode("", "", stands_alone=True, has_native_input=False)
    elif isinstance(task, debug.ScriptTask):
        result = debug.Attempt("agrees")
    elif isinstance(task, debug.ReplayTask):
        result = debug.ReplayResult(1, "MISMATCH")
    else:
        result = tasks.ProbeResult(FOUND)
    return TaskOutcome(result=result, ended=WorkerEnded("exit", 0, 1, 1.0, disk_full=False))


@pytest.fixture
def made_up_workers(monkeypatch):
    """No worker starts. Each job leaves a log, and ends as `wrong` or `built`."""
    monkeypatch.setattr(WorkerClient, "run_task", answer)
