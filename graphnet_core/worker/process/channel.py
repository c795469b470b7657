"""The worker's end of the line to the manager."""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, BinaryIO, Iterable, Iterator

from graphnet_core.common.vocabulary import Phase
from graphnet_core.protocol.blocks import Block
from graphnet_core.protocol.messages import FINISH, ORDER, Message, Paused, PhaseBegan, RecordFields, to_line


class Channel:
    def __init__(self, messages: BinaryIO, orders: BinaryIO | None = None) -> None:
        self._messages = messages
        self._orders = orders
        self.current: Phase = "start"
        self.unfinished = [0]
        """The positions of the jobs that have no status yet. Only `--dynamic` gives a worker several."""
        self._chosen: list[int] | None = None

    def send(self, message: Message) -> None:
        self._messages.write(to_line(message))
        self._messages.flush()

    def phase(self, name: Phase) -> None:
        """Announce what is about to start, so that a death is blamed on it."""
        self.current = name
        self.send(PhaseBegan(name))

    def pause(self, block: Block | None) -> int | None:
        """Report the last block, and be stopped. Return the position of the job to time next, or None to finish."""
        assert self._orders
        self.send(Paused(block))
        (position,) = ORDER.unpack(self._orders.read(ORDER.size))
        return None if position == FINISH else position

    def record(self, **fields: Any) -> None:
        """Set fields in the record of each unfinished job, or within `only_for`, of those jobs."""
        self.send(RecordFields(fields, [job for job in self.unfinished if self._chosen is None or job in self._chosen]))

    @contextmanager
    def only_for(self, jobs: Iterable[int]) -> Iterator[None]:
        """Within it, `record` is for these jobs alone."""
        before, self._chosen = self._chosen, list(jobs)
        try:
            yield
        finally:
            self._chosen = before
