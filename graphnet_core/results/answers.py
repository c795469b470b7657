"""Which compiler to choose for a model, at each size."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Iterable, Sequence

from graphnet_core.common.variants import variant_words, without_precision
from graphnet_core.common.vocabulary import Variant

from .groups import group_by
from .ranking import EAGER, Timing, is_control, lead, timings_of
from .record import Record


@dataclass(frozen=True)
class Answer:
    model: str
    variant: Variant | None
    """Its precisions are left out, since the answer chooses among those too."""
    records: Sequence[Record]
    """The fastest first, and those that are not `ok` last."""
    fastest: str | None
    """The fastest compiler that is right, or `eager` if none of them beats it. None if eager was never timed."""
    tied: Sequence[str]
    """The compilers that cannot be told from the fastest. They may include `eager`, and have any precision added."""
    timings: Sequence[Timing] = ()
    """The speedup over the shared baseline of each record that has a time, in the order of `records`."""

    @property
    def label(self) -> str:
        return " ".join([self.model, *variant_words(self.variant)])

    @property
    def precision(self) -> str | None:
        """The precision in which the fastest choice computes."""
        return self.winner.record.precision if self.winner else self.records[0].baseline_precision

    @property
    def winner(self) -> Timing | None:
        """The timing of the fastest compiler, or None if no compiler beats eager."""
        return _winner(self.timings)


def is_whole_model(record: Record) -> bool:
    return record.model is not None and not record.is_fragment and record.target is None


def find_answers(records: Iterable[Record]) -> list[Answer]:
    sizes = group_by(filter(is_whole_model, records), lambda record: record.key.rivalry)
    return [_answer(own) for own in sizes.values()]


def _name(record: Record) -> str:
    return " ".join(filter(None, [record.compiler, (record.variant or {}).get("precision")]))


def _winner(timings: Sequence[Timing]) -> Timing | None:
    return next((timing for timing in timings if timing.speedup > 1 and not is_control(timing.record)), None)


def _answer(records: Sequence[Record]) -> Answer:
    timings = sorted(timings_of(records), key=lambda timing: timing.speedup, reverse=True)
    timed = [timing.record for timing in timings]
    ordered = [*timed, *sorted((r for r in records if r not in timed), key=lambda r: r.compiled_ms or math.inf)]
    best = _winner(timings)
    others = [timing for timing in timings if timing is not best and not is_control(timing.record)]
    tied = [_name(timing.record) for timing in others if not lead(best or timing.baseline, timing)]
    if best and not lead(best, best.baseline):
        tied.append(EAGER)
    fastest = best.record.compiler if best else EAGER if timings else None
    return Answer(records[0].sample, without_precision(records[0].variant), ordered, fastest, tied, timings)
