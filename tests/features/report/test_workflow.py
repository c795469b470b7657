"""The workflow in docs/guides/nightly.md."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from building import make_mlp
from support import ROOT, record, store_run

MANUAL = ROOT / "docs" / "guides" / "nightly.md"
WORKFLOW = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


def test_actionlint_accepts_it():
    actionlint = shutil.which("actionlint") or pytest.skip("actionlint is not installed")
    Path("nightly.yml").write_text(WORKFLOW)
    done = subprocess.run([actionlint, "nightly.yml"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def night(number, compiler="a", accept="", only=None):
    """Runs the workflow's commands as GitHub does, and returns the name of the step that fails."""
    env = {
        **os.environ,
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PIP_NO_INDEX": "1",
        "GITHUB_SHA": f"{number}" * 40,
        "GITHUB_STEP_SUMMARY": f"summary-{number}.md",
        "COMPILER": compiler,
        "RUN": f"runs/{number}-1",
        "ACCEPT": accept,
    }
    for step in yaml.safe_load(WORKFLOW)["jobs"]["benchmark"]["steps"]:
        chosen = "run" in step and only in (None, step["name"])
        if chosen and subprocess.run(["bash", "-e", "-c", step["run"]], env=env).returncode:
            return step["name"]
    return None


@pytest.mark.compiler
@pytest.mark.process
def test_its_commands_keep_a_baseline_and_fail_on_a_regression(site):
    for needed in ("matplotlib", "pip"):
        pytest.importorskip(needed)
    Path("nightly-requirements.txt").write_text("graphnet-core[report]\n")
    Path("nightly-samples.txt").write_text(f"{make_mlp('net')}\n")
    Path("graphnet.toml").write_text('[setups.broken]\ncompiler = "faulty"\noptions = { fault = "zeros" }\n')

    assert night(1, "eager", accept="true") is None
    plan = json.loads(Path("runs/1-1/run.json").read_text())
    assert plan["label"] == "1111111" and plan["started"] and plan["compilers"]["eager"]["versions"]["torch"]

    assert night(2, "broken") == "Gate"
    assert Path("runs/.baseline").read_text() == "runs/1-1\n"
    assert "2222222" in Path("summary-2.md").read_text() and "new failure" in Path("junit.xml").read_text()
    assert "2222222" in Path("report.html").read_text() and "1111111" in Path("history.html").read_text()

    assert night(3, "broken", accept="true") is None
    assert Path("runs/.baseline").read_text() == "runs/3-1\n"


def gate(number, speedup, accept=""):
    store_run(f"runs/{number}-1", *(record(f"x/{n}", speedup=speedup, versions={"torch": "2"}) for n in range(10)))
    return night(number, accept=accept, only="Gate")


@pytest.mark.process
def test_a_lost_baseline_fails_the_gate():
    assert gate(1, 2.0) == "Gate" and not Path("runs/.baseline").exists()


@pytest.mark.process
def test_small_losses_add_up_until_the_gate_fails():
    assert [gate(1, 2.0, accept="true"), gate(2, 1.92), gate(3, 1.85)] == [None, None, "Gate"]
    assert Path("runs/.baseline").read_text() == "runs/2-1\n"
