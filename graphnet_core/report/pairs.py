"""Comparing two compilers on the samples that both got right. What differs between graphs then cancels."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Mapping, Sequence

from graphnet_core.results.answers import EAGER
from graphnet_core.results.record import Record
from graphnet_core.results.stats import Estimate, mean_speedup
from graphnet_core.vocabulary import Variant

from .cells import useful_interval

MOST_FOR_ALL_PAIRS = 6
"""With more compilers than this, each is compared only with the first."""
TIME_MARGIN = 0.15
"""Times from two processes differ by this much with no cause. In a speedup that drift cancels."""
UNKNOWN_MARGIN = 0.2
"""Of a speedup that comes without an interval."""


@dataclass(frozen=True)
class Pair:
    compiler: str
    other: str
    variant: Variant | None
    ratio: Estimate | None
    """How many times as fast `compiler` is, as a geometric mean."""
    wins: int
    losses: int
    ties: int
    """Samples on which the difference is within the noise."""
    by_time: bool
    """Their eager baselines differ, so the ratio is one of compiled times and not of speedups."""

    @property
    def samples(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def interval(self) -> tuple[float, float] | None:
        return useful_interval(self.ratio, self.samples)

    def to_json(self) -> dict[str, Any]:
        figures = {"ratio": self.ratio and self.ratio.value, "ratio_ci": self.interval, "samples": self.samples}
        return {**vars(self), **figures}


def compare_in_pairs(ranked: Mapping[str, Sequence[Record]], baseline: str | None) -> list[Pair]:
    """`ranked` has the records of one variant by compiler, the best first."""
    if baseline == EAGER:  # each record has eager's time beside its own, which is steadier than that of `-c eager`
        return [pair_of(name, own, EAGER, list(map(_as_eager, own))) for name, own in ranked.items() if name != EAGER]
    names = list(ranked)
    if baseline is not None:
        chosen = [(name, baseline) for name in names if name != baseline and baseline in ranked]
    elif len(names) > MOST_FOR_ALL_PAIRS:
        chosen = [(names[0], name) for name in names[1:]]
    else:
        chosen = list(combinations(names, 2))
    return [pair_of(one, ranked[one], other, ranked[other]) for one, other in chosen]


def pair_of(compiler: str, own: Sequence[Record], other: str, others: Sequence[Record]) -> Pair:
    theirs = {record.sample: record for record in others if _is_timed(record)}
    both = [(record, theirs[record.sample]) for record in own if _is_timed(record) and record.sample in theirs]
    both = [(a, b) for a, b in both if None in (a.tensor_bytes, b.tensor_bytes) or a.tensor_bytes == b.tensor_bytes]
    times_known = all(a.compiled_ms and b.compiled_ms for a, b in both)
    by_time = times_known and any(_baseline(a) != _baseline(b) for a, b in both)
    ratios, wins, losses = [], 0, 0
    for a, b in both:
        ratio = _speed(a, by_time) / _speed(b, by_time)
        margin = math.hypot(_margin(a), _margin(b), TIME_MARGIN if by_time else 0)
        ratios.append(ratio)
        if math.log(ratio) > margin:
            wins += 1
        elif math.log(ratio) < -margin:
            losses += 1
    return Pair(compiler, other, own[0].variant, mean_speedup(ratios), wins, losses, len(both) - wins - losses, by_time)


def _is_timed(record: Record) -> bool:
    return record.status == "ok" and bool(record.speedup) and not record.is_fragment


def _speed(record: Record, by_time: bool) -> float:
    if by_time and record.compiled_ms:
        return 1 / record.compiled_ms
    assert record.speedup
    return record.speedup


def _baseline(record: Record) -> tuple[Any, ...]:
    device, torch = (record.device or "").partition(":")[0], (record.versions or {}).get("torch")
    return record.machine, device, torch, record.threads, record.baseline_precision, record.origin


def _margin(record: Record) -> float:
    return math.log(record.speedup_ci[1] / record.speedup_ci[0]) / 2 if record.speedup_ci else UNKNOWN_MARGIN


def _as_eager(record: Record) -> Record:
    return replace(record, speedup=1.0, speedup_ci=[1.0, 1.0], compiled_ms=record.eager_ms)
