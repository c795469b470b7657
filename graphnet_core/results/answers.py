"""Which compiler to choose for a model, at each size."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Iterable, Sequence

from graphnet_core.vocabulary import Variant

from .groups import group_by
from .record import Record
from .stats import Estimate, median_of

EAGER = "eager"


@dataclass(frozen=True)
class Answer:
    model: str
    variant: Variant | None
    records: Sequence[Record]
    """The fastest first, and those that are not `ok` last."""
    fastest: str | None
    """Of the compilers that are right, or `eager` if none of them beats it. None if eager was never timed."""
    tied: Sequence[str]
    """Those that cannot be told from it, which may include `eager`."""


def is_whole_model(record: Record) -> bool:
    return record.model is not None and not record.is_fragment and record.target is None


def find_answers(records: Iterable[Record]) -> list[Answer]:
    sizes = group_by(filter(is_whole_model, records), lambda record: record.key.sample_and_variant)
    return [_answer(own) for own in sizes.values()]


def _answer(records: Sequence[Record]) -> Answer:
    timed = sorted((r for r in records if r.status == "ok"), key=lambda record: record.compiled_ms or 0)
    ordered = [*timed, *(record for record in records if record.status != "ok")]
    model, variant = records[0].sample, records[0].variant
    # The backend `eager` is the baseline once more, and no candidate of its own.
    compilers = [record for record in timed if record.backend != EAGER]
    best = next((record for record in compilers if (record.speedup or 0) > 1), None)
    if best is None:
        tied = [record.compiler for record in compilers if not _is_above(Estimate(1, 1, 1), _speedup(record))]
        return Answer(model, variant, ordered, EAGER if timed else None, tied)
    tied = [record.compiler for record in compilers if record is not best and not _is_clearly_faster(best, record)]
    if not _is_above(_speedup(best), Estimate(1, 1, 1)):
        tied.append(EAGER)
    return Answer(model, variant, ordered, best.compiler, tied)


def _is_clearly_faster(one: Record, other: Record) -> bool:
    """Each was timed in its own process, and a machine's speed drifts. Speedups cancel that, so both must agree."""
    by_time = _is_above(compiled_time(other), compiled_time(one))
    by_speedup = _is_above(_speedup(one), _speedup(other))
    if _baseline(one) != _baseline(other):
        return by_time
    return by_time and by_speedup if one.machine == other.machine else by_speedup


def _baseline(record: Record) -> tuple[str, str | None]:
    return (record.device or "").partition(":")[0], record.baseline_precision


def compiled_time(record: Record) -> Estimate:
    """In milliseconds, for an `ok` record."""
    if record.compiled_times_ms:
        return median_of(record.compiled_times_ms)
    return Estimate(record.compiled_ms or 0, None, None)


def _speedup(record: Record) -> Estimate:
    low, high = record.speedup_ci or (None, None)
    return Estimate(record.speedup or 0, low, high)


def _is_above(one: Estimate, other: Estimate) -> bool:
    return one.low is not None and other.high is not None and one.low > other.high
