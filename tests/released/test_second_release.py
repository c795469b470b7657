"""What commit c493b15 stored still opens, and what was written against it still runs. Its folder is never edited."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from support import QUICK, ROOT, contents, needs_dynamo, python

from graphnet_core import Settings, read_records, run

RELEASED = ROOT / "tests" / "released" / "c493b15"


@pytest.fixture
def released(tmp_path, monkeypatch):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "plugin"))


@needs_dynamo
@pytest.mark.alone
@pytest.mark.process
@pytest.mark.usefixtures("warm_command")
def test_its_program_and_plugin_run_on_its_results_and_samples(released):
    done = subprocess.run(python("program.py"), capture_output=True, text=True)
    assert done.stdout == "The program ran as it did on c493b15.\n", done.stderr


@pytest.mark.parametrize("folder", ["sizes", "fragments"])
def test_its_records_open_whole(folder):
    lines = (RELEASED / folder / "results.jsonl").read_text().splitlines()
    records = read_records(RELEASED / folder)
    assert len(records) == len(lines)
    for line, record in zip(lines, records):
        assert json.loads(line).items() <= record.to_json().items()


@pytest.mark.worker
def test_its_captured_models_run_with_their_weights_and_its_ledger_still_proves_ownership(released):
    records = run(["sizes/models", "fragments/models"], "eager", Settings(**QUICK)).records
    assert [(record.status, record.values) for record in records] == [("untimed", "all")] * 4
    Path("sizes/models/mine.txt").write_text("mine")
    run("kept", "eager", Settings(**QUICK), out="sizes", overwrite=True)
    assert contents("sizes/models") == {"mine.txt": b"mine"} and not Path("sizes/code").exists()
