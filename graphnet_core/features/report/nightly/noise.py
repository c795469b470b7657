"""Telling a change of speedup from noise. Pure functions of logarithms. `sd` is a standard deviation."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist, median, stdev
from typing import Sequence

from graphnet_core.results.stats import RUN_NOISE, t_975

FALSE_ALARMS = 0.01
"""The chance of any false alarm in one comparison, however many samples it has, if noise were normal."""
ENOUGH_TO_MEASURE = 8
ASSUMED_NOISE = 0.012
"""The noise between two runs of samples that hold still is taken to be at least this."""
UNKNOWN_SD = 0.1
"""The sd that is assumed for a speedup without an interval."""
CLEARANCE = 0.75
"""A change must pass the threshold by this many sd. Otherwise the rare jump of one process would count."""
OUTLIER = 1.5
"""A sample further than this many sd from the others pulls their common change no further."""
STEADY = 3
"""A sample that moved by fewer sd than this may not have changed at all."""
FEWEST_STEADY = 5
TWO_GROUPS = 3
"""If all samples scatter this many times as much as the steady ones, the others really changed."""
FAR = 3.5
"""A sample further than this many sd from the others is no part of the noise."""
FEWEST_TOGETHER = 3

_ROUNDS = 20
_MEDIAN_DISTANCE = NormalDist().inv_cdf(0.75)


@dataclass(frozen=True)
class Measured:
    value: float
    sd: float


def sd_of(interval: Sequence[float]) -> float:
    """Return the sd of the logarithm of a speedup that has this 95% interval."""
    if not interval or not 0 < interval[0] <= interval[1]:
        return UNKNOWN_SD
    return max(1e-4, math.log(interval[1] / interval[0]) / 2 / NormalDist().inv_cdf(0.975))


def assumed_noise(method: int | None) -> float:
    """Return the noise between two runs of too few samples to measure it. `method` is that of their records."""
    return math.sqrt(2) * RUN_NOISE / NormalDist().inv_cdf(0.975) if method else ASSUMED_NOISE


def critical_value(tests: int) -> float:
    """Return how many sd make a change when `tests` changes are tested at once (Bonferroni)."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / max(1, tests))


def smallest_clear_change(sd: float, threshold: float, critical: float) -> float:
    return max(threshold + CLEARANCE * sd, critical * sd)


def noise_between_processes(changes: Sequence[Measured]) -> float | None:
    """Return how much the changes scatter beyond their own sd, or None if too few. Real changes do not inflate it."""
    if len(changes) < ENOUGH_TO_MEASURE:
        return None
    centre = median(change.value for change in changes)
    of_all = _median_scatter(changes, centre)
    of_steady = _scatter_of_the_steady(changes)
    if of_steady is not None and of_all > TWO_GROUPS * of_steady:
        return of_steady
    # The median serves only to set the outliers aside for a mean, because with few samples it often reads too low.
    for _ in range(2):
        of_all = _mean_scatter(_near(changes, centre, of_all, FAR), centre, of_all)
    return of_all


def _scatter_of_the_steady(changes: Sequence[Measured]) -> float | None:
    """Return the scatter of the samples that held still, or None if few did. If half changed, only these show noise."""
    scatter = ASSUMED_NOISE
    for _ in range(_ROUNDS):  # On a noisy machine, the group grows until it has all samples.
        steady = _near(changes, 0.0, scatter, STEADY)
        if len(steady) < max(FEWEST_STEADY, len(changes) / 3):
            return None
        scatter = max(ASSUMED_NOISE, _median_scatter(steady, 0.0))
    return scatter


def _near(changes: Sequence[Measured], centre: float, scatter: float, most_sd: float) -> list[Measured]:
    return [change for change in changes if abs(change.value - centre) < most_sd * math.hypot(change.sd, scatter)]


def _median_scatter(changes: Sequence[Measured], centre: float) -> float:
    # Each is the variance that would make this sample's distance the typical one.
    variances = [((change.value - centre) / _MEDIAN_DISTANCE) ** 2 - change.sd**2 for change in changes]
    return math.sqrt(max(0.0, median(variances)))


def _mean_scatter(changes: Sequence[Measured], centre: float, guess: float) -> float:
    """Return the scatter, with more weight on precise samples. Fitting `centre` to them cost a degree of freedom."""
    unbiased = len(changes) / max(1, len(changes) - 1)
    weights = [math.hypot(change.sd, guess) ** -4 for change in changes]
    variances = [unbiased * (change.value - centre) ** 2 - change.sd**2 for change in changes]
    return math.sqrt(max(0.0, sum(weight * variance for weight, variance in zip(weights, variances)) / sum(weights)))


def common_change(changes: Sequence[Measured]) -> tuple[float, float]:
    """Return the change that two or more samples share, and half the width of its 95% interval.

    It is Huber's weighted mean: precise samples count for more, and outliers for less.
    """
    centre = median(change.value for change in changes)
    weight = sum(change.sd**-2 for change in changes)
    for _ in range(_ROUNDS):
        pulls = [max(-OUTLIER, min(OUTLIER, (change.value - centre) / change.sd)) / change.sd for change in changes]
        centre += sum(pulls) / weight
    margin = t_975(len(changes) - 1) / math.sqrt(weight)
    # With so few samples, each sd rests on assumed noise, and they may scatter by more.
    if len(changes) < ENOUGH_TO_MEASURE:
        margin *= max(1.0, stdev((change.value - centre) / change.sd for change in changes))
    return centre, margin


def robust_sd(values: Sequence[float]) -> float:
    """Return a standard deviation that outliers do not inflate."""
    centre = median(values)
    return median(abs(value - centre) for value in values) / _MEDIAN_DISTANCE
