"""Installing as a user would, outside the checkout. This downloads torch, so GRAPHNET_TEST_INSTALL opts in."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, contents
from uv import find_uv_bin

from graphnet_core import read_records

opted_in = pytest.mark.skipif("GRAPHNET_TEST_INSTALL" not in os.environ, reason="GRAPHNET_TEST_INSTALL is not set")
pytestmark = [pytest.mark.compiler, pytest.mark.process, opted_in]


def call(*arguments):
    done = subprocess.run(list(map(str, arguments)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_installed_product_runs_its_main_job():
    """The plugin comes from a git URL. It asks for the core, whose wheel is built from a source distribution."""
    call(find_uv_bin(), "build", "--out-dir", "dist", ROOT)
    call(find_uv_bin(), "venv", "--seed", "--python", sys.executable, "env")
    # From uv's cache, which saves pip unpacking several gigabytes. pip still checks our pins against them.
    call(find_uv_bin(), "pip", "install", "--python", "env", "torch==2.9.*", "torch-xla==2.9.0")
    plugin = f"git+{ROOT.as_uri()}#subdirectory=plugins/graphnet-xla"
    call("env/bin/pip", "install", "--no-compile", "--find-links", "dist", plugin)
    assert "graphnet-xla" in call("env/bin/graphnet", "backends", "list")
    (bundled,) = Path("env").glob("lib/*/site-packages/graphnet_core/bundled/samples")
    assert contents(bundled) == contents(ROOT / "samples")
    call("env/bin/graphnet", "run", "graph/gcn", "--compiler", "xla", "--no-timing", "--threads", "1", "--out", "out")
    (record,) = read_records("out")
    assert record.status == "untimed", record.error


@pytest.mark.skipif(not shutil.which("micromamba"), reason="micromamba is not installed")
def test_the_small_install_of_the_manual():
    """conda's Python does not load the libpython that torch-xla links to."""
    page = (ROOT / "docs" / "backends.md").read_text(encoding="utf-8")
    commands = re.search(r"```sh\n(micromamba .*?)\n```", page, re.DOTALL)[1]
    commands = commands.replace(" . ./plugins", f" {shlex.quote(str(ROOT))} {shlex.quote(str(ROOT))}/plugins")
    assert "xla: 3 untimed" in call("bash", "-ec", f"{commands} --no-timing --threads 1")
