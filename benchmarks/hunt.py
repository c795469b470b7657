"""Hunts over all operators in float32 and int64: python benchmarks/hunt.py OUT COMPILER[:MINUTES]...

Each hunt resumes, and its times add up. With no compiler, this runs each silent wrong answer's script in a fresh
process, and draws 40 bugs for a second look. XLA_PYTHON names the interpreter that has `xla`.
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

DRAWN = 40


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


def shows_in_a_fresh_process(bug: dict[str, Any]) -> bool:
    """A script's verdict is kept beside it."""
    verdict = Path(bug["repro"]).with_suffix(".shown")
    if not verdict.exists():
        done = subprocess.run([python_of(bug["compiler"]), bug["repro"]], capture_output=True, text=True)
        verdict.write_text(json.dumps("MISMATCH" in done.stderr))
    return json.loads(verdict.read_text())


def study_bugs(out: Path) -> None:
    bugs = [
        {**bug, "compiler": file.parent.name, "repro": str(file.parent / bug["repro"])}
        for file in sorted(out.glob("*/bugs.json"))
        for bug in json.loads(file.read_text())["bugs"]
    ]
    for bug in random.Random(0).sample(bugs, min(DRAWN, len(bugs))):
        print("drawn:", bug["repro"], bug["status"], bug["message"][:200])
    silent = [bug for bug in bugs if bug["status"] == "wrong"]
    with ThreadPoolExecutor(2) as pool:
        for bug, is_shown in zip(silent, pool.map(shows_in_a_fresh_process, silent)):
            print("shown:" if is_shown else "not shown:", bug["repro"], bug["triggers"][0], bug["message"], flush=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, _, limit in (word.partition(":") for word in sys.argv[2:]):
        time_hunt(folder, name, float(limit or 120))
    if not sys.argv[2:]:
        study_bugs(folder)
