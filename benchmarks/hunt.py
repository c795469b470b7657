"""Hunts over all operators in float32 and int64: python benchmarks/hunt.py OUT COMPILER[:MINUTES]...

Each hunt resumes, and its times add up. With no compiler, this draws 40 bugs for a second look, and 14 silent wrong
answers of each compiler, and runs their scripts in fresh processes.
XLA_PYTHON names the interpreter that has `xla`.
"""

from __future__ import annotations

import json
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from graphnet_hunt import hunt

DRAWN, DRAWN_SILENT = 40, 14


def python_of(compiler: str) -> str:
    return os.environ.get("XLA_PYTHON", sys.executable) if compiler == "xla" else sys.executable


def time_hunt(out: Path, compiler: str, minutes: float) -> None:
    began = time.monotonic()
    found = hunt(compiler, out / compiler, dtypes=["float32", "int64"], minutes=minutes, python=python_of(compiler))
    with open(out / f"{compiler}.seconds", "a+") as file:
        print(time.monotonic() - began, file=file)
        file.seek(0)
        taken = sum(map(float, file)) / 60
    wrong = sum(bug.example.status == "wrong" for bug in found.bugs)
    print(
        f"{compiler}: {found.share_done:.0%} done in {taken:.1f} minutes; {sum(found.tried.values())} cases, "
        f"{sum(found.ran.values())} ran; {len(found.bugs)} bugs, {wrong} of them silent; {found.unrepeated} unrepeated",
        flush=True,
    )


def ending_of(bug: dict[str, Any]) -> str:
    """Run the bug's script in a fresh process, and return its exit code with its last words."""
    done = subprocess.run([python_of(bug["compiler"]), bug["repro"]], capture_output=True, text=True)
    lines = done.stderr.strip().splitlines() or [""]
    return f"exit {done.returncode}, {next((line for line in lines if 'MISMATCH' in line), lines[-1])[:100]}"


def study_bugs(out: Path) -> None:
    bugs, silent = [], []
    for file in sorted(out.glob("*/bugs.json")):
        own = [
            {**bug, "compiler": file.parent.name, "repro": str(file.parent / bug["repro"])}
            for bug in json.loads(file.read_text())["bugs"]
            if not bug["draft"]
        ]
        bugs += own
        silent += drawn([bug for bug in own if bug["status"] == "wrong"], DRAWN_SILENT)
    with ThreadPoolExecutor(2) as pool:
        for title, chosen in (("second look", drawn(bugs, DRAWN)), ("silent", silent)):
            for bug, ending in zip(chosen, pool.map(ending_of, chosen)):
                print(f"{title}: {bug['repro']} ({bug['triggers'][0]}): {bug['message'][:150]}; {ending}", flush=True)


def drawn(bugs: list[dict[str, Any]], count: int) -> list[dict[str, Any]]:
    return random.Random(0).sample(bugs, min(count, len(bugs)))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, _, limit in (word.partition(":") for word in sys.argv[2:]):
        time_hunt(folder, name, float(limit or 120))
    if not sys.argv[2:]:
        study_bugs(folder)
