"""The worker's end of the line to the manager."""

from __future__ import annotations

from contextlib import ExitStack, contextmanager
from time import perf_counter
from typing import Any, BinaryIO, Iterable, Iterator

from graphnet_core.common.vocabulary import SAMPLE_PHASES, Phase
from graphnet_core.protocol.messages import (
    Message,
    MoreTime,
    PhaseBegan,
    RecordFields,
    TurnEnded,
    TurnWanted,
    to_line,
)

from .spinning import without_spinning
from .turns import PauseClock

SOLO_PHASES = ("eager", "run", "timing", "verify")
"""These time calls of a model, so nothing else may run on its cores."""


class Channel:
    def __init__(self, pipe: BinaryIO, pause_clock: PauseClock | None = None) -> None:
        """With `pause_clock`, other workers share the cores."""
        self._pipe = pipe
        self._pause_clock = pause_clock
        self._sharing = ExitStack()
        if pause_clock:
            self._sharing.enter_context(without_spinning())
        self.current: Phase = "start"
        self._owed = 0.0
        self.unfinished = [0]
        """The positions of the jobs that have no status yet. Only `--dynamic` gives a worker several."""
        self._chosen: list[int] | None = None

    def send(self, message: Message) -> None:
        self._pipe.write(to_line(message))
        self._pipe.flush()

    def phase(self, name: Phase) -> None:
        """Announces what is about to start, so that a death is blamed on it. A solo phase waits for its turn."""
        has_turn, needs_turn = self.current in SOLO_PHASES, name in SOLO_PHASES
        if self._pause_clock and needs_turn and not has_turn:
            self._sharing.close()
            self.send(TurnWanted())
            self._pause_clock.wait_for_turn()
        if self._pause_clock and has_turn and not needs_turn:
            self._sharing.enter_context(without_spinning())
            self.send(TurnEnded())
        self.current = name
        self.send(PhaseBegan(name))

    def clock(self) -> float:
        """For what is timed outside the solo phases. It leaves out the time for which the worker was held."""
        return self._pause_clock.clock() if self._pause_clock else perf_counter()

    def extend(self, seconds: float) -> None:
        """Time that went on eager does not count towards the compiler's timeout.

        A message wakes the parent, on the cores that are being timed, so less than a second is saved up.
        """
        self._owed += seconds
        if self._owed >= 1 or self.current in SAMPLE_PHASES:
            self.send(MoreTime(self._owed))
            self._owed = 0.0

    def record(self, **fields: Any) -> None:
        """Sets fields in the record of each unfinished job, or within `only_for`, of those jobs."""
        self.send(RecordFields(fields, [job for job in self.unfinished if self._chosen is None or job in self._chosen]))

    @contextmanager
    def only_for(self, jobs: Iterable[int]) -> Iterator[None]:
        """Within it, `record` is for these jobs alone."""
        before, self._chosen = self._chosen, list(jobs)
        try:
            yield
        finally:
            self._chosen = before
