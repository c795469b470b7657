"""Marking each step of a worker that may kill it, so that the next worker knows what happened."""

from __future__ import annotations

import json
import signal
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from graphnet_hunt.journal import Journal

HANG = "SIGALRM"
"""A step that takes too long is ended by this signal, which also stops code that never returns to Python."""


@dataclass
class Steps:
    marker: Path
    journal: Journal
    deadline: float
    timeout: float
    eager_timeout: float

    @contextmanager
    def taking(self, work: str, values: str = "", is_eager: bool = False) -> Iterator[None]:
        """If the worker dies within this, the manager enters that in the journal under `work`."""
        with open(self.marker, "r+") as file:  # Only its first line counts, since to empty a file is slow.
            print(json.dumps([self.journal.path.name, work, values]), file=file)
        limit = self.eager_timeout if is_eager else self.timeout
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, max(0.01, min(limit, self.deadline - time.time() + 0.01)))
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def has_killed(self, work: str) -> bool:
        return bool(self.journal.deaths.get(work))
