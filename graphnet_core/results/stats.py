"""Statistics over timings. Pure functions."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist, fmean, median, stdev
from typing import Sequence

PLACEMENT_NOISE = 0.01
"""Two copies of one model differ by about this much for a whole process, through where their memory lies.
More rounds cannot average that away, so every interval allows for it."""
RUN_NOISE = 0.04
"""A speedup differs by up to this much from run to run, since a machine's state affects each runtime in its own way.
No run can see that by itself, so a record's interval is widened by it. docs/figures.md has the measurement."""

_T_975 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None
    high: float | None

    @property
    def half_width(self) -> float:
        """Relative to the value."""
        if self.low is None or self.high is None:
            return math.inf
        return math.sqrt(self.high / self.low) - 1


def with_run_noise(speedup: float, ends: Sequence[float]) -> list[float]:
    """Widen the interval that one run's rounds give to one that holds when the run is repeated."""
    return _moved_ends(speedup, ends, RUN_NOISE**2)


def without_run_noise(speedup: float, ends: Sequence[float]) -> list[float]:
    """Undo `with_run_noise`, for a caller that has several runs, and can measure their noise."""
    return _moved_ends(speedup, ends, -(RUN_NOISE**2))


def _moved_ends(speedup: float, ends: Sequence[float], added: float) -> list[float]:
    distances = (math.sqrt(max(PLACEMENT_NOISE**2, math.log(end / speedup) ** 2 + added)) for end in ends)
    return [speedup * math.exp(side * distance) for side, distance in zip((-1, 1), distances)]


def paired_speedup(eager: Sequence[float], compiled: Sequence[float]) -> Estimate:
    """The median of the rounds' ratios, with a 95% interval. Pairing cancels drift in the machine's speed."""
    return median_of([e / c for e, c in zip(eager, compiled)])


def median_of(values: Sequence[float]) -> Estimate:
    """Of times or their ratios, with a 95% interval."""
    logs = sorted(map(math.log, values))
    centre = median(logs)
    if len(logs) < 2:
        return Estimate(math.exp(centre), None, None)
    low, high = _median_interval(logs)
    below = math.hypot(centre - low, PLACEMENT_NOISE)
    above = math.hypot(high - centre, PLACEMENT_NOISE)
    return Estimate(math.exp(centre), math.exp(centre - below), math.exp(centre + above))


def _median_interval(ordered: Sequence[float]) -> tuple[float, float]:
    """From order statistics, which assume no distribution. Under six values those cannot reach 95%."""
    n = len(ordered)
    if n < 6:
        margin = t_975(n - 1) * stdev(ordered) / math.sqrt(n)
        return min(ordered[0], fmean(ordered) - margin), max(ordered[-1], fmean(ordered) + margin)
    if n > 200:
        rank = int(n / 2 - NormalDist().inv_cdf(0.975) * math.sqrt(n) / 2) - 1
    else:
        rank, tail = 0, 1 + n
        while tail / 2**n <= 0.025:
            rank += 1
            tail += math.comb(n, rank + 1)
    return ordered[rank], ordered[n - 1 - rank]


def geometric_mean(values: Sequence[float]) -> float | None:
    return math.exp(fmean(map(math.log, values))) if values else None


def mean_speedup(speedups: Sequence[float]) -> Estimate | None:
    """The geometric mean, with a 95% interval for the mean over all graphs like these."""
    if not speedups:
        return None
    logs = [math.log(speedup) for speedup in speedups]
    centre = fmean(logs)
    if len(logs) < 2:
        return Estimate(math.exp(centre), None, None)
    spread = math.sqrt(math.fsum((value - centre) ** 2 for value in logs) / (len(logs) - 1))
    margin = t_975(len(logs) - 1) * spread / math.sqrt(len(logs))
    return Estimate(math.exp(centre), math.exp(centre - margin), math.exp(centre + margin))


def t_975(freedom: int) -> float:
    """Student's t. Beyond the table, its series in the normal quantile is right to 0.01."""
    z = NormalDist().inv_cdf(0.975)
    series = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return _T_975.get(freedom, series)
