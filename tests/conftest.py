import os
import uuid

import pytest
from building import declare, make_mlp
from hypothesis import settings
from support import DOUBLES

from graphnet_core.protocol.tasks import StartUpTask
from graphnet_core.runner.execution import probing

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")

CORPUS = os.environ.get("GRAPHNET_CORPUS")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test has its own current folder, and none of the user's environments or settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRAPHNET_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TORCHINDUCTOR_VEC_ISA_OK", "1")  # spares each run of Inductor some trial compilations
    for name in ("GRAPHNET_SETTINGS", "GRAPHNET_CORPUS", "COLUMNS", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder on the path of this process and of workers, in which the faulty backend is installed."""
    folder = tmp_path / "site"
    declare(folder, "faulty", {"faulty": "faulty_backend"})
    monkeypatch.syspath_prepend(str(folder))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder), str(DOUBLES)]))
    return folder


@pytest.fixture
def simulated_gpus(site, monkeypatch):
    """Workers see two GPUs, which no other test's workers see."""
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(DOUBLES / "simulated_gpu"), os.environ["PYTHONPATH"]]))
    monkeypatch.setenv("SIMULATED_GPUS", "2")
    monkeypatch.setenv("SIMULATED_MACHINE", uuid.uuid4().hex)


@pytest.fixture
def mlp(tmp_path):
    return make_mlp(tmp_path / "mlp")


@pytest.fixture
def corpus(monkeypatch):
    if not CORPUS:
        pytest.skip("GRAPHNET_CORPUS is not set")
    monkeypatch.setenv("GRAPHNET_CORPUS", CORPUS)


@pytest.fixture
def warm_start_up(tmp_path_factory, monkeypatch):
    """Runs made in this process share each backend's start-up folder. Filling Inductor's takes 20 seconds."""

    def in_a_shared_folder(backend, findings, threads, _):
        folder = tmp_path_factory.getbasetemp() / "start-up" / backend
        folder.mkdir(parents=True, exist_ok=True)
        return StartUpTask(backend, findings, threads, str(folder))

    monkeypatch.setattr(probing, "StartUpTask", in_a_shared_folder)
