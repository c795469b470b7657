"""Telling a change of speedup from noise. Pure functions; every change and deviation is a logarithm."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist, median, stdev
from typing import Sequence

from graphnet_core.results.stats import t_975

FALSE_ALARMS = 0.01
"""The chance of any false alarm in one comparison, however many samples it has, if noise were normal."""
ENOUGH_TO_MEASURE = 8
ASSUMED_NOISE = 0.012
"""Between two processes, where there are too few samples to measure it."""
UNKNOWN_DEVIATION = 0.1
"""Of a speedup that comes without an interval."""
CLEARANCE = 0.75
"""A change must pass the threshold by this many deviations. Otherwise the rare jump of one process would count."""
OUTLIER = 1.5
"""A sample further than this many deviations from the others pulls their common change no further."""
FEWEST_TOGETHER = 3

_MEDIAN_DISTANCE = NormalDist().inv_cdf(0.75)


@dataclass(frozen=True)
class Measured:
    value: float
    deviation: float
    """Its standard deviation."""


def deviation_of(interval: Sequence[float]) -> float:
    """Of a speedup with this 95% interval."""
    if not interval or not 0 < interval[0] <= interval[1]:
        return UNKNOWN_DEVIATION
    return max(1e-4, math.log(interval[1] / interval[0]) / 2 / NormalDist().inv_cdf(0.975))


def critical_value(tests: int) -> float:
    """How many deviations make a change, when so many are tested at once (Bonferroni)."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / max(1, tests))


def smallest_clear_change(deviation: float, least: float, critical: float) -> float:
    return max(least + CLEARANCE * deviation, critical * deviation)


def centred(changes: Sequence[Measured]) -> list[Measured]:
    centre = median(change.value for change in changes)
    return [Measured(change.value - centre, change.deviation) for change in changes]


def noise_between_processes(residuals: Sequence[Measured]) -> float | None:
    """How much these scatter around 0 beyond their own deviations, or None if they are too few.

    It goes by the median, so the samples that really changed do not inflate it.
    """
    if len(residuals) < ENOUGH_TO_MEASURE:
        return None
    # Each term is the variance that would make this residual the typical one.
    return math.sqrt(max(0.0, median((r.value / _MEDIAN_DISTANCE) ** 2 - r.deviation**2 for r in residuals)))


def common_change(changes: Sequence[Measured]) -> tuple[float, float]:
    """The change that the samples share, and half the width of its 95% interval. Needs two samples.

    It is Huber's weighted mean: precise samples count for more, and outliers for less.
    """
    centre = median(change.value for change in changes)
    weights = [change.deviation**-2 for change in changes]
    for _ in range(20):
        pulls = [max(-OUTLIER, min(OUTLIER, (change.value - centre) / change.deviation)) for change in changes]
        centre += sum(pull / change.deviation for pull, change in zip(pulls, changes)) / sum(weights)
    scatter = max(1.0, stdev((change.value - centre) / change.deviation for change in changes))
    if len(changes) >= ENOUGH_TO_MEASURE:  # the deviations already hold the scatter
        scatter = 1.0
    return centre, t_975(len(changes) - 1) * scatter / math.sqrt(sum(weights))


def robust_spread(values: Sequence[float]) -> float:
    """A standard deviation that outliers do not inflate."""
    centre = median(values)
    return median(abs(value - centre) for value in values) / _MEDIAN_DISTANCE
