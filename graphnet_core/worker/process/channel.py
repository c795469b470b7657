"""The worker's end of the line to the manager."""

from __future__ import annotations

from typing import Any, BinaryIO

from graphnet_core.protocol.messages import Message, MoreTime, PhaseBegan, RecordFields, to_line
from graphnet_core.vocabulary import SAMPLE_PHASES, Phase


class Channel:
    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe = pipe
        self.current: Phase = "start"
        self._owed = 0.0

    def send(self, message: Message) -> None:
        self._pipe.write(to_line(message))
        self._pipe.flush()

    def phase(self, name: Phase) -> None:
        """Announces what is about to start, so that a death is blamed on it."""
        self.current = name
        self.send(PhaseBegan(name))

    def extend(self, seconds: float) -> None:
        """Time that went on eager does not count towards the compiler's timeout.

        A message wakes the parent, on the cores that are being timed, so less than a second is saved up.
        """
        self._owed += seconds
        if self._owed >= 1 or self.current in SAMPLE_PHASES:
            self.send(MoreTime(self._owed))
            self._owed = 0.0

    def record(self, **fields: Any) -> None:
        """Sets fields of the job's record."""
        self.send(RecordFields(fields))
