"""Which compiler to choose for a model, at each size."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Iterable, Sequence

from graphnet_core.common.vocabulary import Variant

from .groups import group_by
from .ranking import EAGER, Timing, is_control, lead, timings_of
from .record import Record


@dataclass(frozen=True)
class Answer:
    model: str
    variant: Variant | None
    records: Sequence[Record]
    """The fastest first, and those that are not `ok` last."""
    fastest: str | None
    """The fastest compiler that is right, or `eager` if none of them beats it. None if eager was never timed."""
    tied: Sequence[str]
    """The compilers that cannot be told from the fastest. They may include `eager`."""
    timings: Sequence[Timing] = ()
    """The speedup over the shared baseline of each record that has a time, in the order of `records`."""

    @property
    def winner(self) -> Timing | None:
        """The timing of the fastest compiler, or None if no compiler beats eager."""
        return _winner(self.timings)


def is_whole_model(record: Record) -> bool:
    return record.model is not None and not record.is_fragment and record.target is None


def find_answers(records: Iterable[Record]) -> list[Answer]:
    sizes = group_by(filter(is_whole_model, records), lambda record: record.key.sample_and_variant)
    return [_answer(own) for own in sizes.values()]


def _winner(timings: Sequence[Timing]) -> Timing | None:
    return next((timing for timing in timings if timing.speedup > 1 and not is_control(timing.record)), None)


def _answer(records: Sequence[Record]) -> Answer:
    timings = sorted(timings_of(records), key=lambda timing: timing.speedup, reverse=True)
    timed = [timing.record for timing in timings]
    ordered = [*timed, *(record for record in records if record not in timed)]
    best = _winner(timings)
    others = [timing for timing in timings if timing is not best and not is_control(timing.record)]
    tied = [timing.record.compiler for timing in others if not lead(best or timing.baseline, timing)]
    if best and not lead(best, best.baseline):
        tied.append(EAGER)
    fastest = best.record.compiler if best else EAGER if timings else None
    return Answer(records[0].sample, records[0].variant, ordered, fastest, tied, timings)
