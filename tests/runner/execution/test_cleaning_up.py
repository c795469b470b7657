"""However a command ends, its processes and its scratch folders go."""

import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest
from support import QUICK_FLAGS, TIMED_FLAGS, alive, command, needs, start, until

from graphnet_core import read_records

pytestmark = pytest.mark.process

ON_RAY = [pytest.mark.compiler, needs("ray")]
HANGING = ("-c", "faulty", "--option", "fault=spawns", *TIMED_FLAGS, "--out", "out")


@pytest.fixture
def scratch(monkeypatch):
    folder = Path(tempfile.mkdtemp(prefix="t"))  # short, for Ray's sockets
    monkeypatch.setenv("TMPDIR", str(folder))
    yield folder
    shutil.rmtree(folder)


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        (["minimize"], signal.SIGHUP),
        (["minimize"], signal.SIGKILL),
        (["run"], signal.SIGKILL),
        pytest.param(["run", "--ray", "local"], signal.SIGINT, marks=ON_RAY),
        pytest.param(["run", "--ray", "local"], signal.SIGHUP, marks=ON_RAY),
    ],
)
def test_nothing_is_left(site, mlp, scratch, arguments, ending):
    manager = start(*arguments, mlp, *HANGING)
    until(Path("spawned").exists)
    started = [psutil.Process(int(pid)) for pid in Path("spawned").read_text().split()[:-1]]
    started += psutil.Process(manager.pid).children(recursive=True)
    manager.send_signal(ending)
    assert "Traceback" not in manager.communicate()[1]
    until(lambda: not any(map(alive, started)), seconds=30)
    assert list(scratch.iterdir()) == []


MEASURES_A_MODULE = """
import torch, graphnet_core
model = graphnet_core.Model(torch.nn.Linear(4, 4), torch.ones(2, 4))
settings = graphnet_core.Settings(device="cpu", threads=1)
graphnet_core.run(model, "faulty", settings, options={"fault": "spawns"}, out="out")
"""


def test_a_killed_program_leaves_no_weights_of_its_module(site, scratch):
    program = subprocess.Popen([sys.executable, "-c", MEASURES_A_MODULE])
    until(Path("spawned").exists)
    started = psutil.Process(program.pid).children(recursive=True)
    program.kill()
    program.wait()
    until(lambda: not any(map(alive, started)), seconds=30)
    assert list(scratch.glob("graphnet-*")) == []


@pytest.mark.usefixtures("warm_command")
def test_a_run_goes_on_when_nobody_reads_its_output(site, mlp, scratch):
    arguments = command("run", mlp, "-c", "eager", "-c", "faulty", *QUICK_FLAGS, "--out", "out")
    manager = subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    manager.stdout.close()
    assert manager.wait() == 0 and len(read_records("out")) == 2
    assert list(scratch.iterdir()) == []


def test_output_to_a_full_disk_is_a_message():
    with open("/dev/full", "w") as full:
        done = subprocess.run(command("samples", "list", "--json"), stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "error: Cannot write the output: No space left on device.\n")
