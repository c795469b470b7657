"""Capturing a model in a worker, so that the command line never imports torch or the user's code."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Sequence

from graphnet_core.errors import UsageError
from graphnet_core.protocol.tasks import CaptureTask, Request
from graphnet_core.runner.environments.setups import Setup, interpreter
from graphnet_core.runner.execution.worker_client import WorkerClient
from graphnet_core.vocabulary import Keep


def capture_in_worker(
    model: str, inputs: Sequence[str], out: Path, task: str | None, overwrite: bool, keep: Keep, python: str | None
) -> list[Path]:
    exe = interpreter(python, Path.cwd(), "--python") if python else sys.executable
    capture = CaptureTask(model, list(inputs), str(out), task, overwrite, keep)
    with WorkerClient(Setup("extract", "eager", exe)) as client:
        log = client.scratch / "worker.log"
        outcome = client.run_task(Request(capture, str(log), timeout=1e8, cold_caches=False))
        if outcome.result is None:
            said = log.read_text(errors="replace").strip().rpartition("\n")[2][:500] if log.exists() else ""
            raise UsageError(f"Extracting {model} failed: the worker {outcome.death}. {said}")
    return [Path(folder) for folder in outcome.result.folders]
