"""Telling the machine's faults from a compiler's or a sample's, when a worker fails."""

from __future__ import annotations

import signal
import tempfile
from typing import Any

from graphnet_core.common.errors import MachineError
from graphnet_core.protocol.tasks import JobResult

from .running_task import TaskOutcome

_WHATEVER_THE_DISK = ("ok", "untimed", "lossy", "built", "skipped", "inconclusive", "wrong")
# A program that crashes does not end by these. A person or a scheduler sends them.
_FROM_OUTSIDE = ("SIGKILL", "SIGTERM", "SIGHUP", "SIGINT")


def require_sound_machine(outcome: TaskOutcome[Any], about: str) -> None:
    """Raises where a failure says nothing about the job, so that it gets no record and runs again."""
    if not outcome.ended:
        said = f" It said: {outcome.parents_last_output}" if outcome.parents_last_output else ""
        raise MachineError(f"The process that starts the workers was lost during {about}.{said}")
    result = outcome.result
    failed = result is None or (isinstance(result, JobResult) and result.status not in _WHATEVER_THE_DISK)
    if failed and outcome.ended.disk_full:
        raise MachineError(
            f"The disk of {tempfile.gettempdir()} was full during {about}. Free some space, or set TMPDIR."
        )


def may_be_killed_from_outside(outcome: TaskOutcome[Any]) -> bool:
    """Such a job deserves a second try. A worker that ends so twice has done it itself."""
    codes = [-getattr(signal, name) for name in _FROM_OUTSIDE]
    ended = outcome.ended
    return outcome.result is None and ended is not None and ended.reason == "exit" and ended.code in codes


def ran_out_of_memory(outcome: TaskOutcome[Any]) -> bool:
    """Beside other jobs, that may be their doing."""
    statuses = [fields.get("status") for fields in outcome.record_fields.values()]
    if isinstance(outcome.result, JobResult):
        statuses.append(outcome.result.status)
    return "out_of_memory" in statuses or (outcome.ended is not None and outcome.ended.reason == "memory")
