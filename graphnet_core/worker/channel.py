"""The worker's end of the line to the manager."""

from __future__ import annotations

from typing import Any, BinaryIO

from ..protocol import encode


class Channel:
    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe = pipe
        self.current = "start"

    def send(self, **message: Any) -> None:
        self._pipe.write(encode(message))
        self._pipe.flush()

    def phase(self, name: str) -> None:
        """Announces what is about to start, so that a death is blamed on it."""
        self.current = name
        self.send(phase=name)

    def facts(self, **fields: Any) -> None:
        """Fields of the record, sent as soon as they are known, so that they survive a crash."""
        self.send(facts=fields)
