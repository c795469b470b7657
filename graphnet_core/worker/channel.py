"""The worker's end of the line to the manager."""

from __future__ import annotations

from typing import Any, BinaryIO

from ..protocol import encode
from ..results.record import SAMPLE_PHASES


class Channel:
    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe = pipe
        self.current = "start"
        self._owed = 0.0

    def send(self, **message: Any) -> None:
        self._pipe.write(encode(message))
        self._pipe.flush()

    def phase(self, name: str) -> None:
        """Announces what is about to start, so that a death is blamed on it."""
        self.current = name
        self.send(phase=name)

    def extend(self, seconds: float) -> None:
        """Time that went on eager does not count towards the compiler's timeout.

        A message wakes the parent, on the cores that are being timed, so less than a second is saved up.
        """
        self._owed += seconds
        if self._owed >= 1 or self.current in SAMPLE_PHASES:
            self.send(extend=self._owed)
            self._owed = 0.0

    def facts(self, **fields: Any) -> None:
        """Fields of the record, sent as soon as they are known, so that they survive a crash."""
        self.send(facts=fields)
