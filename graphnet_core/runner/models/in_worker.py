"""Capturing a model in a worker, so that the command line never imports torch or the user's code."""

from __future__ import annotations

import sys
from pathlib import Path

from graphnet_core.common.errors import UsageError
from graphnet_core.common.privacy import Mask
from graphnet_core.common.units import format_size
from graphnet_core.common.vocabulary import Keep
from graphnet_core.protocol.tasks import (
    NO_LIMIT,
    CapturedSizes,
    CaptureSizesTask,
    CaptureTask,
    ModelSpec,
    Request,
    Result,
    SizesToCapture,
    Task,
)
from graphnet_core.runner.environments.setups import Setup, interpreter
from graphnet_core.runner.execution.blame import require_sound_machine
from graphnet_core.runner.execution.running_task import TaskOutcome
from graphnet_core.runner.execution.worker_client import WorkerClient

_NO_TIMEOUT = 1e8
"""Loading a model may mean a long download."""


def capturing_client(python: str | None = None) -> WorkerClient:
    return WorkerClient(
        Setup("capture", "eager", interpreter(python, Path.cwd(), "--python") if python else sys.executable)
    )


def extract_in_worker(
    model: ModelSpec, out: Path, task: str | None, overwrite: bool, keep: Keep, python: str | None
) -> list[Path]:
    with capturing_client(python) as client:
        client.mask = Mask(named=model.options)
        outcome, death = _run(client, CaptureTask(model, str(out), task, overwrite, keep), NO_LIMIT)
    if outcome.result is None:
        raise UsageError(f"Extracting {model.text} failed: {death}")
    return [Path(folder) for folder in outcome.result.folders]


def capture_sizes_in_worker(
    client: WorkerClient, model: ModelSpec, job: SizesToCapture, memory_limit: int
) -> CapturedSizes:
    """A size at which the worker dies, as for want of memory, is skipped. A new worker captures the others."""
    while True:
        outcome, death = _run(client, CaptureSizesTask(model, job), memory_limit)
        if outcome.result is not None:
            return outcome.result
        require_sound_machine(outcome, f"the capture of {job.name}")
        job = job.without(outcome.record_fields.get(0, {}).get("size", -1), death)


def _run(client: WorkerClient, task: Task[Result], memory_limit: int) -> tuple[TaskOutcome[Result], str]:
    """The text says how the worker died, for an outcome without a result."""
    log = client.scratch / "worker.log"
    outcome = client.run_task(Request(task, str(log), _NO_TIMEOUT, memory_limit, cold_caches=False))
    if outcome.ended and outcome.ended.reason == "memory":
        limit = "" if memory_limit == NO_LIMIT else f" (limit {format_size(memory_limit)})"
        return outcome, f"the worker ran out of memory{limit}"
    said = client.mask.text(log.read_text(errors="replace")).strip().rpartition("\n")[2][:500] if log.exists() else ""
    return outcome, f"the worker {outcome.death}. {said}"
