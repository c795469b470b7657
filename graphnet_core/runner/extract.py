"""Capturing a model in a worker, so that the command line never imports torch or the user's code."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Sequence

from ..errors import UsageError
from ..protocol import Request
from .setups import Setup, interpreter
from .station import Station


def extract_in_worker(
    model: str, inputs: Sequence[str], out: Path, task: str | None, overwrite: bool, python: str | None
) -> list[Path]:
    exe = interpreter(python, Path.cwd(), "--python") if python else sys.executable
    job = {"model": model, "inputs": list(inputs), "out": str(out), "task": task, "overwrite": overwrite}
    with Station(Setup("extract", "eager", exe)) as station:
        log = station.scratch / "worker.log"
        outcome = station.ask(Request("extract", job, str(log), 1e8, 2**62, cold_caches=False))
        if outcome.result is None:
            said = log.read_text(errors="replace").strip().rpartition("\n")[2][:500] if log.exists() else ""
            raise UsageError(f"Extracting {model} failed: the worker {outcome.death}. {said}")
    return [Path(folder) for folder in outcome.result["folders"]]
