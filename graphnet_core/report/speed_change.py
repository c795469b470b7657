"""Deciding whether a sample's speed changed between two runs. docs/reports.md explains the rule."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist, median
from typing import Sequence

from ..results.record import Record

FALSE_ALARMS = 0.05
"""The chance of any false alarm in one comparison, however many samples it has."""
SPEEDUP_NOISE = 0.012
TIME_NOISE = 0.12
"""The least by which speedups, and absolute times, differ between two processes beyond their own intervals."""
UNKNOWN_NOISE = 0.1
"""For a speedup that comes without an interval."""
ENOUGH_TO_ESTIMATE = 8


@dataclass(frozen=True)
class SpeedChange:
    verdict: str
    """"slower", "faster", "same" or "inconclusive"."""
    reason: str = ""


def speed_changes(pairs: Sequence[tuple[Record, Record]], threshold: float) -> list[SpeedChange]:
    """For pairs of timed records, old and new."""
    if not pairs:
        return []
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / len(pairs))  # Bonferroni, over two tests a sample
    losses = [_log_ratio(old.speedup, new.speedup) for old, new in pairs]
    delays = [_log_ratio(new.compiled_ms, old.compiled_ms) for old, new in pairs]
    within = [math.hypot(_deviation(old), _deviation(new)) for old, new in pairs]
    between = math.sqrt(max(SPEEDUP_NOISE**2, _spread(losses) ** 2 - median(within) ** 2))
    drift = max(TIME_NOISE, _spread([_log_ratio(new.eager_ms, old.eager_ms) for old, new in pairs]))
    least = math.log1p(threshold)
    changes = []
    for (old, new), loss, delay, own in zip(pairs, losses, delays, within):
        margin, time_margin = z * math.hypot(own, between), z * math.hypot(own, drift)
        change = _decide(loss, delay, least, margin, time_margin)
        if change.verdict != "same" and (old.machine, old.threads) != (new.machine, new.threads):
            change = SpeedChange("inconclusive", "the hardware or the thread count differs")
        changes.append(change)
    return changes


def _decide(loss: float, delay: float, least: float, margin: float, time_margin: float) -> SpeedChange:
    """`loss` is the fall of the speedup, and `delay` the rise of the compiled time, both as logarithms."""
    for sign, verdict in ((1, "slower"), (-1, "faster")):
        if sign * delay > max(least, time_margin):
            return SpeedChange(verdict)
        # The machine's drift cancels in a speedup, so that sees less. But it also moves when only eager does.
        if sign * loss > max(least, margin):
            if sign * delay > least / 5:
                return SpeedChange(verdict)
            return SpeedChange("inconclusive", "the speedup moved, but only eager's time did")
    if abs(loss) > least or margin > 3 * least + 0.05:
        return SpeedChange("inconclusive", f"too noisy to show a change of under {math.expm1(margin):.0%}")
    if abs(delay) > max(least, TIME_NOISE):
        return SpeedChange("inconclusive", "eager moved as much, so it may be the machine")
    return SpeedChange("same")


def _log_ratio(top: float | None, bottom: float | None) -> float:
    return math.log(top / bottom) if top and bottom else 0.0


def _deviation(record: Record) -> float:
    if not record.speedup_ci:
        return UNKNOWN_NOISE
    return _log_ratio(record.speedup_ci[1], record.speedup_ci[0]) / 2 / NormalDist().inv_cdf(0.975)


def _spread(values: Sequence[float]) -> float:
    """A standard deviation that the samples which really changed do not inflate."""
    if len(values) < ENOUGH_TO_ESTIMATE:
        return 0.0
    centre = median(values)
    return median(abs(value - centre) for value in values) / NormalDist().inv_cdf(0.75)
