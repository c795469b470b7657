"""Telling the machine's faults from a compiler's or a sample's, when a worker fails."""

from __future__ import annotations

import signal
import tempfile

from ..errors import MachineError
from .station import Outcome

# A program that crashes does not end by these. A person or a scheduler sends them.
_FROM_OUTSIDE = ("SIGKILL", "SIGTERM", "SIGHUP", "SIGINT")


def require_sound_machine(outcome: Outcome, job: str) -> None:
    """Raises where the failure of `job` says nothing about it, so that it gets no record and runs again."""
    if not outcome.ended:
        said = f" It said: {outcome.last_words}" if outcome.last_words else ""
        raise MachineError(f"The process that starts the workers was lost during {job}.{said}")
    failed = outcome.result is None or outcome.result.get("status", "ok") not in ("ok", "built", "skipped")
    if failed and outcome.ended["disk_full"]:
        raise MachineError(
            f"The disk of {tempfile.gettempdir()} was full during {job}. Free some space, or set TMPDIR."
        )


def may_be_killed_from_outside(outcome: Outcome) -> bool:
    """Such a job deserves a second try. A worker that ends so twice has done it itself."""
    codes = [-getattr(signal, name) for name in _FROM_OUTSIDE]
    return outcome.result is None and outcome.ended["reason"] == "exit" and outcome.ended["code"] in codes
