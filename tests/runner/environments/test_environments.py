"""`graphnet backends install`, for real. GRAPHNET_TEST_INSTALL opts in, and names a Python 3.8."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

import pytest
from support import DOUBLES, QUICK_FLAGS, ROOT, command, graphnet

from graphnet_core import read_records

opted_in = pytest.mark.skipif("GRAPHNET_TEST_INSTALL" not in os.environ, reason="GRAPHNET_TEST_INSTALL is not set")
pytestmark = [pytest.mark.compiler, pytest.mark.process, opted_in]

OLD_PYTHON = os.environ.get("GRAPHNET_TEST_INSTALL", "")
INSTALL = (
    "backends",
    "install",
    ROOT / "plugins" / "graphnet-bladedisc",
    "torch==1.12.0",
    "--python",
    OLD_PYTHON,
)


def folders():
    return list(Path("home/environments").glob("*"))


def listed():
    rows = json.loads(graphnet("backends", "list", "--json").stdout)
    return [(row["name"], row["python"][:3], row["torch"]) for row in rows if row["environment"] == "bladedisc"]


def test_install_run_and_remove(mlp):
    graphnet(*INSTALL, PYTHONPATH=str(DOUBLES))
    assert listed() == [("bladedisc", "3.8", "1.12.0")]
    (site,) = Path("home/environments").glob("*/lib/*/site-packages")
    assert not [name for name in ("graphnet_core", "msgspec", "rich", "typer", "uv") if (site / name).exists()]
    subprocess.run([site.parents[2] / "bin" / "python", "-c", "import graphnet_bladedisc"], check=True)
    compilers = ("-c", "eager", "-c", "bladedisc", "-c", "eager@bladedisc")
    graphnet("run", mlp, *compilers, *QUICK_FLAGS, "--out", "out", PYTHONPATH=str(DOUBLES))
    here, blade, there = read_records("out")
    assert blade.versions["torch"][:4] == there.versions["torch"][:4] == "1.12"
    assert here.input_digest == blade.input_digest
    graphnet("backends", "remove", "bladedisc")
    assert listed() == folders() == []
    assert "No environment" in graphnet("backends", "remove", "nothing", code=2).stderr


def test_a_failed_install_leaves_nothing():
    assert "uv says" in graphnet(*INSTALL, "torch==1.13.0", code=2).stderr
    assert "needs torch_blade" in graphnet(*INSTALL, code=2).stderr
    assert folders() == []


def test_the_hint_after_a_failed_check_runs_the_install_that_failed(mlp):
    Path("plugin").mkdir()
    Path("plugin/pyproject.toml").write_text(
        '[project]\nname = "refuses"\nversion = "1"\nentry-points."graphnet.backends".refuses = "refuses"\n'
    )
    Path("plugin/refuses.py").write_text(
        "from graphnet_core import hookimpl\n@hookimpl\ndef graphnet_compile(model): raise ValueError('too old')\n"
    )
    install = ("backends", "install", "./plugin", "torch==1.12.0", "--python", OLD_PYTHON, "--name", "trial")
    message = " ".join(graphnet(*install, code=2).stderr.split())
    assert re.findall("`graphnet (.*?)`", message) == ["run -c refuses@trial"] and "--no-check" in message
    graphnet(*install, "--no-check")
    subprocess.run(command("run", "-c", "refuses@trial", mlp, *QUICK_FLAGS, "--out", "out"))
    (record,) = read_records("out")
    assert "too old" in Path("out", record.log).read_text()


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_an_interrupted_install_is_never_seen_and_is_swept_up(ending):
    process = subprocess.Popen(command(*INSTALL))
    while not folders() and process.poll() is None:
        time.sleep(0.01)
    time.sleep(0.3)
    getattr(process, ending)()
    process.wait()
    assert listed() == []
    if ending == "kill":
        graphnet("backends", "remove", "nothing", code=2)
    assert folders() == []
