"""Timing the parts of one graph, and keeping what is known so far."""

from __future__ import annotations

from typing import Callable, Sequence, Union

from graphnet_core.features.debug.parts.cutter import Cutter, Draft, require_time
from graphnet_core.features.debug.parts.race import Race
from graphnet_core.results.outcome import headline
from graphnet_core.runner.execution.session import BackendSession

from .cuts import Cuts
from .explanation import Explanation, Part, Untimed
from .losses import Loss, stands_out
from .refine import GAINS, LOSSES, Reading, Refinement

FEWEST_ROUNDS = 6
TIMING_MS = 1200
"""Each part is timed for about this long."""
TURN_MS = 35
"""A side's turn takes this long even if its calls are far shorter."""
NAMED_PARTS = 3
"""This many of the largest losses, or gains, are narrowed down until they cannot be split."""

OnPart = Callable[[Union[Part, Untimed]], None]


def rounds_for(sessions: Sequence[BackendSession], round_ms: float) -> int:
    """Return the number of rounds for a part on which one call of every side takes `round_ms`."""
    shortest = TURN_MS * (1 + len(sessions))
    return sessions[0].settings.trials or max(FEWEST_ROUNDS, int(TIMING_MS / max(round_ms, shortest)))


class Investigation:
    def __init__(self, cutter: Cutter, whole: Race, call_ms: float, compilations: int, on_part: OnPart) -> None:
        """Prepare the search. `compilations` is the number made so far."""
        self._cutter, self._whole, self._call_ms, self._on_part = cutter, whole, call_ms, on_part
        self._compilations = compilations
        self._deadline = 0.0
        self._refinement = Refinement(self._measure, Cuts(cutter.operators).split)
        self._found: dict[range, Part | Untimed] = {}
        self._standing_out: dict[range, tuple[Draft, Race]] = {}
        """The parts that stand out from the noise. Only these keep their files."""

    def search(self, deadline: float) -> None:
        """Time the graph's parts, and narrow down those that stand out. Raise `OutOfTime` at the deadline."""
        self._deadline = deadline
        self._refinement.survey(range(len(self._cutter.operators)))
        is_about_gains = self.explanation(finished=False).is_about_gains
        self._refinement.refine(GAINS if is_about_gains else LOSSES, NAMED_PARTS)

    def explanation(self, finished: bool) -> Explanation:
        found = {span: self._found[span] for span in sorted(self._refinement.parts, key=lambda span: span.start)}
        timed = {span: part for span, part in found.items() if isinstance(part, Part)}
        notable = [part for span, part in timed.items() if span in self._standing_out]
        return Explanation(
            record=self._whole.record,
            against=self._whole.rival,
            operators=len(self._cutter.operators),
            operators_timed=sum(map(len, timed)),
            call_ms=self._call_ms,
            parts=sorted(notable, key=lambda part: -part.lost_ms),
            others_ms=sum(part.lost_ms for span, part in timed.items() if span not in self._standing_out),
            untimed=[part for part in found.values() if isinstance(part, Untimed)],
            compilations=self._compilations,
            finished=finished,
            target=self._cutter.job.target,
        )

    def draft_of(self, part: Part) -> tuple[Draft, Race]:
        return next(kept for span, kept in self._standing_out.items() if self._found[span] is part)

    def _measure(self, span: range) -> Reading:
        draft = self._cutter.cut(span, self._deadline)
        race = self._cutter.race(draft, self._deadline, self._rounds(span)) if draft else None
        self._compilations += len(race.records) if race else 0
        if race is None or race.untimed:
            require_time(self._deadline)  # A part that the budget cut short is not at fault.
        part = self._found[span] = self._describe(span, race)
        self._standing_out.pop(span, None)
        if draft and race and isinstance(part, Part) and stands_out(race, self._whole, self._call_ms):
            self._standing_out[span] = draft, race
        elif draft:
            draft.delete()
        self._on_part(part)
        return Reading(part.lost_ms, span in self._standing_out) if isinstance(part, Part) else Reading()

    def _rounds(self, span: range) -> int:
        known = [part for outer, part in self._found.items() if span[0] in outer and span[-1] in outer]
        times = (part.eager_ms + part.compiled_ms + (part.against_ms or 0) for part in known if isinstance(part, Part))
        round_ms = min(times, default=self._whole.round_ms * len(span) / len(self._cutter.operators))
        return rounds_for(self._cutter.sessions, round_ms)

    def _describe(self, span: range, race: Race | None) -> Part | Untimed:
        operators = [self._cutter.operators[number] for number in span]
        names, lines = [one.name for one in operators], [one.line for one in operators]
        if race is None:
            return Untimed(names, lines, "they make no graph by themselves")
        if race.untimed:
            whose = f" with {race.untimed.title}" if race.rival else ""
            return Untimed(names, lines, f"{race.untimed.status}{whose}: {headline(race.untimed)}")
        assert race.record.eager_ms
        calls, layers = [one.call for one in operators], [one.layer for one in operators]
        loss, against_ms = Loss.of(race, self._call_ms), race.baseline_ms if race.rival else None
        times = race.record.eager_ms, race.compiled_ms
        return Part(names, calls, lines, layers, *times, loss.ms, [loss.low, loss.high], against_ms)
