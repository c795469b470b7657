import fcntl
import os
import re
import subprocess
import sys
import tempfile
import uuid
from functools import partial
from pathlib import Path

import pytest
from building import declare, make_mlp
from hypothesis import settings
from support import DOUBLES, ROOT
from warm_parents import through_the_server

from graphnet_core.protocol.blocks import Load
from graphnet_core.protocol.tasks import StartUpTask
from graphnet_core.runner.execution import probing, worker_client

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")

CORPUS = os.environ.get("GRAPHNET_CORPUS")
WARM_PARENTS = str(ROOT / "tests" / "warm_parents.py")
LAYERS = ("worker", "process", "compiler", "gpu", "corpus")
"""A test's markers say what it needs. pyproject.toml describes each."""


def pytest_configure(config):
    if all(_is_left_out(layer, config) for layer in LAYERS):
        sys.modules["torch"] = None  # The unmarked layer runs without it, so importing it raises.


def pytest_ignore_collect(collection_path, config):
    """Spare a file its imports if the marker of the whole file is left out."""
    if collection_path.name.startswith("test_") and collection_path.suffix == ".py":
        marks = re.search(r"^pytestmark = .*", collection_path.read_text(encoding="utf-8"), re.MULTILINE)
        return any(_is_left_out(name, config) for name in re.findall(r"mark\.(\w+)", marks[0] if marks else "")) or None
    return None


def _is_left_out(marker, config):
    return f"not {marker}" in config.option.markexpr.split(" and ")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: bool(item.get_closest_marker("alone")))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A test that is marked `alone` waits for the tests of pytest's other processes, and then they wait for it."""
    lock = Path(tempfile.gettempdir(), f"pytest-graphnet-{os.getuid()}")
    with open(lock.with_suffix(".next"), "w") as queue, open(lock.with_suffix(".running"), "w") as running:
        fcntl.flock(queue, fcntl.LOCK_EX)
        fcntl.flock(running, fcntl.LOCK_EX if item.get_closest_marker("alone") else fcntl.LOCK_SH)
        fcntl.flock(queue, fcntl.LOCK_UN)
        try:
            return (yield)
        finally:
            fcntl.flock(running, fcntl.LOCK_UN)


@pytest.fixture(autouse=True)
def any_time_will_do(request, monkeypatch):
    """Beside other tests, the manager ignores the machine's load, as it does outside Linux."""
    if not request.node.get_closest_marker("alone"):
        monkeypatch.setattr(Load, "disturbed", False)
        monkeypatch.setenv("GRAPHNET_TEST_ANY_TIME", "1")  # for with_warm_parents.py


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test has its own current folder, and none of the user's environments or settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRAPHNET_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TORCHINDUCTOR_VEC_ISA_OK", "1")  # spares each run of Inductor some trial compilations
    for name in ("GRAPHNET_SETTINGS", "GRAPHNET_CORPUS", "COLUMNS", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def warm_parents():
    """Starts the server of warm_parents.py, and gives its socket's path. A path in `tmp_path` could be too long."""
    with tempfile.TemporaryDirectory() as folder:
        address, env = os.path.join(folder, "socket"), {**os.environ, "TMPDIR": folder}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-u", WARM_PARENTS, address], cwd=folder, env=env, **pipes) as server:
            assert server.stdout.readline() == b"ready\n"
            yield address


@pytest.fixture(autouse=True)
def workers_of_its_layer(request, monkeypatch):
    """A `process` test starts all as the product does. Other marked tests get their workers from the warm server."""
    layers = {marker.name for marker in request.node.iter_markers()} & set(LAYERS)
    if "process" in layers:
        monkeypatch.setattr("support.STARTS_PROCESSES", True)
        return
    if not layers:
        monkeypatch.setattr(worker_client, "launch_command", lambda *_: pytest.fail("Mark this test as `worker`."))
        return
    address = request.getfixturevalue("warm_parents")
    monkeypatch.setattr(worker_client, "launch_command", partial(through_the_server, address))


@pytest.fixture
def warm_command(warm_parents, monkeypatch):
    """A command in a subprocess gets its parents from the warm server, so they are not among its descendants."""
    launcher = str(ROOT / "tests" / "with_warm_parents.py")
    monkeypatch.setattr("support.PYTHON", [sys.executable, launcher, warm_parents])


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
