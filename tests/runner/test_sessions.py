"""Another package's work runs in a backend's worker, through the public API."""

import os
from importlib import import_module
from pathlib import Path

import pytest
from support import QUICK

from graphnet_core import Settings, UsageError, WorkerError, open_session

pytestmark = pytest.mark.worker

WORK = """
import os

def facts(worker, scale):
    import torch

    class Scales(torch.nn.Module):
        def forward(self, x):
            return (x * scale,)

    inputs = (torch.ones(2),)
    (output,) = worker.compile(Scales(), inputs)(*inputs)
    return {"pid": os.getpid(), "fault": worker.options["fault"], "output": output.tolist()}

def raises(worker):
    return {}["key"]

def crashes(worker):
    os.abort()

def returns_no_json(worker):
    return worker
"""


@pytest.fixture
def work(site, tmp_path, monkeypatch):
    """A package that this process can import, and that is not on the workers' path."""
    Path("own/their_work").mkdir(parents=True)
    Path("own/their_work/__init__.py").touch()
    Path("own/their_work/steps.py").write_text(WORK)
    monkeypatch.syspath_prepend(tmp_path / "own")
    return import_module("their_work.steps")


def test_each_call_has_a_worker_of_its_own_and_a_failure_ends_no_session(work, mlp):
    with open_session("faulty", Settings(**QUICK), options={"fault": "zeros"}) as session:
        first = session.call(work.facts, scale=3)
        for function, cause in (
            (work.raises, r"steps\.py, line 16: KeyError: 'key'"),
            (work.crashes, "killed by SIGABRT"),
            (work.returns_no_json, "not JSON serializable"),
            ("their_work.steps:missing", "no attribute 'missing'"),
        ):
            with pytest.raises(WorkerError, match=cause):
                session.call(function)
        with pytest.raises(UsageError, match="at the top of a module"):
            session.call(lambda worker: 1)
        with pytest.raises(UsageError, match="must be JSON"):
            session.call(work.facts, scale={3})
        second = session.call("their_work.steps:facts", scale=3)
        record = session.measure(mlp)
        assert record.versions == session.versions
    assert (first["fault"], first["output"]) == ("zeros", [0, 0])
    assert len({first["pid"], second["pid"], os.getpid()}) == 3
    assert (record.sample, record.status) == ("mlp", "wrong")
