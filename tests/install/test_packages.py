"""Installing as a user would, outside the checkout. These download torch, so GRAPHNET_TEST_INSTALL opts in."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT
from uv import find_uv_bin

from graphnet_core import read_records

pytestmark = pytest.mark.skipif("GRAPHNET_TEST_INSTALL" not in os.environ, reason="GRAPHNET_TEST_INSTALL is not set")


def call(*arguments):
    done = subprocess.run(list(map(str, arguments)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheels():
    for project in (ROOT, ROOT / "plugins" / "graphnet-xla"):
        call(find_uv_bin(), "build", "--out-dir", "dist", project)
    return ["--find-links", "dist", "graphnet-xla"]


def git_urls():
    return [f"git+{ROOT.as_uri()}", f"git+{ROOT.as_uri()}#subdirectory=plugins/graphnet-xla"]


@pytest.mark.parametrize(("source", "paths"), [(wheels, []), (git_urls, ["graph/gcn"])])
def test_the_installed_product_runs_its_main_job(source, paths):
    call(find_uv_bin(), "venv", "--seed", "--python", sys.executable, "env")
    # From uv's cache, which saves pip unpacking several gigabytes. pip still checks our pins against them.
    call(find_uv_bin(), "pip", "install", "--python", "env", "torch==2.9.*", "torch-xla==2.9.0")
    call("env/bin/pip", "install", *source())
    assert "graphnet-xla" in call("env/bin/graphnet", "backends", "list")
    call(
        "env/bin/graphnet",
        "run",
        *paths,
        "--compiler",
        "xla",
        "--trials",
        "2",
        "--threads",
        "1",
        "--out",
        "out",
    )
    records = read_records("out")
    assert [record.status for record in records] == ["ok"] * (len(paths) or 3)
    assert Path.cwd() / "env" in Path(records[0].path).parents
