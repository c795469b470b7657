"""Another package's work runs in a backend's worker, through the public API."""

import os
from importlib import import_module
from pathlib import Path

import pytest
from support import QUICK

from graphnet_core import Settings, UsageError, WorkerError, open_session
from graphnet_core.protocol.launch import link_package

pytestmark = pytest.mark.worker

WORK = """
import os
from their_neighbour import ones

def facts(worker, scale):
    import torch

    class Scales(torch.nn.Module):
        def forward(self, x):
            return (x * scale,)

    inputs = (ones(2),)
    (output,) = worker.compile(Scales(), inputs)(*inputs)
    return dict(pid=os.getpid(), fault=worker.options["fault"], output=output.tolist(), seed=torch.initial_seed())

def raises(worker):
    return ones(2) @ ones(3)

def returns_a_tensor(worker):
    import torch

    return worker.compile(torch.nn.ReLU(), (ones(2),))(ones(2))

def crashes(worker):
    os.abort()

def returns_no_json(worker):
    return worker
"""


@pytest.fixture
def work(site, tmp_path, monkeypatch):
    """A package that this process can import, and that is not on the workers' path."""
    Path("own/their_work").mkdir(parents=True)
    Path("own/their_neighbour.py").write_text("from torch import ones")
    Path("own/their_work/steps.py").write_text(WORK)
    monkeypatch.syspath_prepend(tmp_path / "own")
    return import_module("their_work.steps")


def test_each_call_has_a_worker_of_its_own_and_a_failure_ends_no_session(work, mlp):
    with open_session("faulty", Settings(**QUICK, seed=7), options={"fault": "zeros"}) as session:
        first = session.call(work.facts, scale=3)
        for function, cause in (
            (work.raises, r"own/their_work/steps\.py, line 17: RuntimeError"),
            (work.crashes, "killed by SIGABRT"),
            (work.returns_no_json, "result of .* must be JSON"),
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
    with pytest.raises(UsageError, match="session has ended"):
        session.measure(mlp)
    assert (first["fault"], first["output"], first["seed"]) == ("zeros", [0, 0], 7)
    assert len({first["pid"], second["pid"], os.getpid()}) == 3
    assert (record.sample, record.status) == ("mlp", "wrong")


def test_a_model_that_returns_no_tuple_is_refused(work):
    with open_session("eager", Settings(**QUICK)) as session, pytest.raises(WorkerError, match="must return a tuple"):
        session.call(work.returns_a_tensor)


def test_of_an_environment_only_the_functions_own_distribution_reaches_the_worker(tmp_path, monkeypatch):
    installed, links = tmp_path / "site-packages", tmp_path / "links"
    for folder in (installed / "flat-1.dist-info", links):
        folder.mkdir(parents=True)
    for name in ("flat_work.py", "flat_util.py", "other.py"):
        (installed / name).touch()
    (installed / "flat-1.dist-info" / "RECORD").write_text(
        "flat_work.py,,\nflat_util.py,,\nflat-1.dist-info/RECORD,,\n"
    )
    monkeypatch.syspath_prepend(installed)
    assert link_package(links, "flat_work") is None
    assert sorted(os.listdir(links)) == ["flat_util.py", "flat_work.py"]
