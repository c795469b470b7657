"""What commit 250dc37 stored still opens, and what was written against it still runs. Its folder is never edited."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import DOUBLES, QUICK, RELEASED, ROOT, contents, graphnet, measure, needs_dynamo, python

from graphnet_core import Settings, list_backends, read_records, run
from graphnet_core.results.reading import read_plan
from graphnet_core.runner.plan import plan_changes


@pytest.fixture
def released(tmp_path, monkeypatch):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "plugin"))
    monkeypatch.syspath_prepend(tmp_path / "plugin")


@needs_dynamo
@pytest.mark.alone
@pytest.mark.process
@pytest.mark.usefixtures("warm_command")
def test_its_program_and_plugin_run_on_its_results_samples_and_settings(released):
    done = subprocess.run(python("program.py"), capture_output=True, text=True)
    assert done.stdout == "The program ran as it did on 250dc37.\n", done.stderr


def test_its_records_open_whole():
    lines = (RELEASED / "results" / "results.jsonl").read_text().splitlines()
    for line, record in zip(lines, read_records(RELEASED / "results")):
        assert json.loads(line).items() <= record.to_json().items()


@pytest.mark.worker
def test_its_results_folder_is_ours_to_overwrite(released):
    Path("results/logs/mine.log").write_text("mine")
    (record,) = run("net", "eager", Settings(**QUICK), out="results", overwrite=True).records
    assert {name for name in contents("results") if name.startswith("logs/")} == {"logs/mine.log", record.log}


@needs_dynamo
@pytest.mark.worker
def test_its_plan_differs_from_todays_only_in_the_machine(released):
    run("net", ["oldstyle", "broken"], Settings(trials=8, threads=1, device="cpu"), out="today")
    old, new = (read_plan(Path(folder, "run.json")) for folder in ("results", "today"))
    assert [
        change for change in plan_changes(old, new) if " versions " not in change and " hardware " not in change
    ] == []


@pytest.mark.process
def test_its_environment_is_listed_run_and_removed(mlp):
    """The marker is one that it wrote, with its paths shortened. The interpreter behind it is this one."""
    folder = Path("home/environments/18f48c0d8a17c509")
    (folder / "bin").mkdir(parents=True)
    shutil.copy(RELEASED.with_name("environment.json"), folder)
    (folder / "bin" / "python").write_text(f'#!/bin/sh\nexec {sys.executable} "$@"\n')
    (folder / "bin" / "python").chmod(0o755)
    assert list_backends() and measure(mlp, "eager@bladedisc")[0].status == "untimed"
    graphnet("backends", "remove", "bladedisc")
    assert not folder.exists()


@pytest.fixture
def release_command():
    """Runs the release's own `graphnet`, in its checkout `old`."""
    archive = subprocess.run(["git", "-C", ROOT, "archive", "250dc37"], capture_output=True)
    if archive.returncode:
        pytest.skip("this checkout lacks the history")
    os.mkdir("old")
    subprocess.run(["tar", "-x", "-C", "old"], input=archive.stdout, check=True)
    return lambda *words: subprocess.run([sys.executable, "-m", "graphnet_core", *words], cwd="old", check=True)


@pytest.mark.skipif("GRAPHNET_TEST_INSTALL" not in os.environ, reason="GRAPHNET_TEST_INSTALL is not set")
@pytest.mark.compiler
@pytest.mark.process
def test_an_environment_that_the_release_itself_makes_runs_todays_core(release_command, monkeypatch, mlp):
    monkeypatch.setenv("PYTHONPATH", str(DOUBLES))  # for torch_blade
    packages = ["./plugins/graphnet-bladedisc", "torch==1.12.0", "--python", os.environ["GRAPHNET_TEST_INSTALL"]]
    release_command("backends", "install", *packages)
    (copy,) = Path("home/environments").glob("*/lib/*/site-packages/graphnet_core")
    assert not (copy / "ownership.py").exists()
    (record,) = measure(mlp, "bladedisc")
    assert (record.status, record.versions["torch"][:4]) == ("untimed", "1.12")
    assert record.graph_digest  # which the release's workers do not know
    graphnet("backends", "remove", "bladedisc")
