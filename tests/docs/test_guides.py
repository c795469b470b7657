"""The commands of each guide, run in order, in a folder that holds the guide's files.

A file is a code block whose first line is a comment with its name. A command follows `$ ` in a `console` block.
"""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from support import ROOT

GUIDES = sorted((ROOT / "docs" / "guides").glob("*.md"))
SHORTER = {
    "graphnet run ": " --trials 2 --threads 1",
    "graphnet minimize ": " --budget 10 --threads 1",
    "graphnet explain ": " --threads 1",
}
"""Added to each such command, since no time is checked here."""
MAY_EXIT_WITH_1 = re.compile(r"graphnet compare|python \w+/repro\.py")


def files_in(text):
    return re.findall(r"```(?:python|toml)\n# (\S+)\n(.*?)```", text, re.DOTALL)


def commands_in(text):
    """Each with the output that is shown for it."""
    sessions = re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    return [step.split("\n", 1) for session in sessions for step in re.split(r"^\$ ", session, flags=re.M)[1:]]


def require_what_it_uses(text):
    for name in re.findall(r"\./plugins/graphnet-(\w+)", text):
        if not find_spec(f"graphnet_{name}"):
            pytest.skip(f"graphnet-{name} is not installed")
    for words, variable in (("run hf:", "GRAPHNET_TEST_HUB"), ("$ pip ", "GRAPHNET_TEST_INSTALL")):
        if words in text and variable not in os.environ:
            pytest.skip(f"{variable} is not set")


@pytest.mark.parametrize("guide", GUIDES, ids=lambda path: path.stem)
def test_its_commands_run_and_print_what_it_shows(guide, site):
    text = guide.read_text(encoding="utf-8")
    require_what_it_uses(text)
    for name, content in files_in(text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env, added = {**os.environ, "PATH": path}, {**SHORTER, "pip install ": f" --target {site}"}
    assert commands_in(text)
    for command, shown in commands_in(text):
        command += "".join(flags for start, flags in added.items() if command.startswith(start))
        done = subprocess.run(["bash", "-c", command], capture_output=True, text=True, env=env)
        printed = " ".join((done.stdout + done.stderr).split())
        shows_a_failure = re.search(r"  (wrong|compile_error) ", shown)
        codes = [1] if shows_a_failure else [0, 1] if MAY_EXIT_WITH_1.match(command) else [0]
        assert done.returncode in codes, f"{command}\n{done.stdout}{done.stderr}"
        for line in shown.splitlines():
            if not re.search(r"\d|\.\.\.", line):  # figures change from run to run
                assert " ".join(line.split()) in printed, f"{command}\n{done.stdout}{done.stderr}"
