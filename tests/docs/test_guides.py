"""The commands of each guide, run in order, in a folder that holds the guide's files.

A file is a code block whose first line is a comment with its name. A command follows `$ ` in a `console` block. It must
print each line that is shown for it. Measured figures may differ, and `...` stands for any text.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import pytest
from support import ROOT, command

GUIDES = sorted((ROOT / "docs" / "guides").glob("*.md"))
SHORTER = {
    "graphnet run ": " --trials 6 --threads 1",
    "graphnet export ": " --trials 6 --threads 1",
    "graphnet minimize ": " --threads 1",
    "graphnet explain ": " --threads 1",
}
"""These flags are added to each such command, since no time is checked here."""
FIGURE = r"[-+]?\d+\.\d+(?:e[-+]\d+|m?s)?|±?\d+%|\d+ MB|\d+(?::\d\d)+|\d{4}-\d\d-\d\d"
"""This matches what is measured or read from a clock. Counts and shapes must be as shown."""
ANY_FIGURE = r"\S*\d\S*(?: [MG]B)?"
UNSTEADY = (
    r"(?<=Fastest correct choice: ).*",  # The noise can decide these six.
    r"(?<=^To ship ).*",
    r"^batch=\d+ (?:length=\d+ )?(?=\w+ (?:float32 )?ok)",
    r"(?<=\dms )[\d.]+(?= [\d.]+ MB)",
    r"^1 part(?= with a loss)",
    r"^1 part with a gain.*",
    r"(?<=--threads )\d+",
)
"""These parts of a line are read as `...`."""
SHOWS_A_FAILURE = re.compile(
    r"  compile_error  |^wrong with |  wrong  |^Exit code 1:|^MISMATCH:|^Silent wrong|^SLOWER:", re.MULTILINE
)
TIMED_ROW = re.compile(r"^(\S+) +(?:(\S+) +)?ok +([\d.]+)ms +([\d.]+)ms +([\d.]+)× +\S+ +([\d.]+)s$", re.MULTILINE)


def files_in(text):
    return re.findall(r"```(?:python|toml)\n# (\S+)\n(.*?)```", text, re.DOTALL)


def commands_in(text):
    """Return each command with the output that is shown for it."""
    sessions = re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    return [step.split("\n", 1) for session in sessions for step in re.split(r"^\$ ", session, flags=re.M)[1:]]


def require_what_it_uses(text):
    for name in re.findall(r"\./plugins/graphnet-(\w+)", text):
        if not find_spec(f"graphnet_{name}"):
            pytest.skip(f"graphnet-{name} is not installed")
    for words, variable in (("run hf:", "GRAPHNET_TEST_HUB"), ("$ pip ", "GRAPHNET_TEST_INSTALL")):
        if words in text and variable not in os.environ:
            pytest.skip(f"{variable} is not set")


def pattern_of(line):
    pieces = re.sub("|".join(UNSTEADY), "...", " ".join(line.split())).split("...")
    return ".*?".join(ANY_FIGURE.join(map(re.escape, re.split(FIGURE, piece))) for piece in pieces)


def missing_lines(shown, printed):
    """Return the patterns of the lines that are printed less often than they are shown."""
    wanted = Counter(pattern_of(line) for line in shown.splitlines() if line.strip())
    printed = " ".join(printed.split())
    return [line for line, times in wanted.items() if len(re.findall(rf"(?<!\S){line}(?!\S)", printed)) < times]


def store_the_shown_times(folder, shown):
    """Give a run's records the guide's times, so that no later verdict on them depends on this machine."""
    file = Path(folder, "results.jsonl")
    records = [json.loads(line) for line in file.read_text().splitlines()]
    rows = TIMED_ROW.findall(shown)
    assert len(rows) == sum(record["status"] == "ok" for record in records)
    for sample, compiler, *figures in rows:
        (record,) = (one for one in records if one["sample"] == sample and compiler in ("", one["compiler"]))
        eager, compiled, speedup, compile_s = map(float, figures)
        record.update(
            eager_ms=eager, compiled_ms=compiled, eager_times_ms=[eager] * 6, compiled_times_ms=[compiled] * 6
        )
        record.update(speedup=speedup, speedup_ci=[speedup / 1.03, speedup * 1.03], compile_s=compile_s)
    file.write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.compiler
@pytest.mark.usefixtures("warm_command")
@pytest.mark.parametrize("guide", GUIDES, ids=lambda path: path.stem)
def test_its_commands_run_and_print_what_it_shows(guide, site):
    text = guide.read_text(encoding="utf-8")
    require_what_it_uses(text)
    for name, content in files_in(text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env, added = {**os.environ, "PATH": path}, {**SHORTER, "pip install ": f" --target {site}"}
    graphnet = f'graphnet() {{ {shlex.join(command())} "$@"; }}'
    assert commands_in(text)
    for line, shown in commands_in(text):
        line += "".join(flags for start, flags in added.items() if line.startswith(start))
        done = subprocess.run(["bash", "-c", f"{graphnet}; {line}"], capture_output=True, text=True, env=env)
        printed = done.stdout + done.stderr
        found = done.returncode, missing_lines(shown, printed)
        assert found == (1 if SHOWS_A_FAILURE.search(shown) else 0, []), f"{line}\n{printed}"
        out = re.match(r"graphnet run .*--out (\S+)", line)
        if out:
            store_the_shown_times(out[1], shown)


@pytest.mark.parametrize(
    ("printed", "is_missing"),
    [
        ("mine: 2 ok; speedup 12.5×  ±40%", False),
        ("mine: 1 ok; speedup 0.79× ±3%", True),
        ("mine: 2 ok; slowdown 0.79× ±3%", True),
        ("mine: 2 ok; speedup - -", True),
    ],
)
def test_only_the_figures_of_a_line_may_differ(printed, is_missing):
    assert bool(missing_lines("...\nmine: 2 ok; speedup 0.79× ±3%\n", printed)) == is_missing
