"""Comparing two compilers on the samples that both got right. What differs between graphs then cancels."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations
from typing import Any, Mapping, Sequence

from graphnet_core.common.vocabulary import Variant
from graphnet_core.results.ranking import EAGER, Timing, lead
from graphnet_core.results.stats import Estimate, mean_speedup
from graphnet_core.terminal.cells import useful_interval

MOST_FOR_ALL_PAIRS = 6
"""With more compilers than this, each is compared only with the first."""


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
    """The number of samples on which the difference is within the noise."""

    @property
    def samples(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def interval(self) -> tuple[float, float] | None:
        return useful_interval(self.ratio, self.samples)

    def to_json(self) -> dict[str, Any]:
        figures = {"ratio": self.ratio and self.ratio.value, "ratio_ci": self.interval, "samples": self.samples}
        return {**vars(self), **figures}


def compare_in_pairs(ranked: Mapping[str, Sequence[Timing]], baseline: str | None) -> list[Pair]:
    """Pair the compilers of one variant. `ranked` has the timings of each, the best compiler first."""
    if baseline == EAGER:
        others = {name: own for name, own in ranked.items() if name != EAGER}
        return [pair_of(name, own, EAGER, [timing.baseline for timing in own]) for name, own in others.items()]
    names = list(ranked)
    if baseline is not None:
        chosen = [(name, baseline) for name in names if name != baseline and baseline in ranked]
    elif len(names) > MOST_FOR_ALL_PAIRS:
        chosen = [(names[0], name) for name in names[1:]]
    else:
        chosen = list(combinations(names, 2))
    return [pair_of(one, ranked[one], other, ranked[other]) for one, other in chosen]


def pair_of(compiler: str, own: Sequence[Timing], other: str, others: Sequence[Timing]) -> Pair:
    theirs = {timing.record.sample: timing for timing in others}
    both = [(timing, theirs[timing.record.sample]) for timing in own if timing.record.sample in theirs]
    both = [(a, b) for a, b in both if len({a.record.tensor_bytes, b.record.tensor_bytes} - {None}) < 2]
    ratio = mean_speedup([a.speedup / b.speedup for a, b in both])
    leads = [lead(a, b) for a, b in both]
    return Pair(compiler, other, own[0].record.variant, ratio, leads.count(1), leads.count(-1), leads.count(0))
