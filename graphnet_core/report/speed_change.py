"""Deciding whether a sample's speed changed between two runs. docs/reports.md explains the rule."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist, median
from typing import Sequence

from .changes import Brief

FALSE_ALARMS = 0.05
"""The chance of any false alarm in one comparison, however many samples it has."""
SPEEDUP_NOISE = 0.012
TIME_NOISE = 0.12
"""The least by which speedups, and absolute times, differ between two processes beyond their own intervals."""
UNKNOWN_DRIFT = 0.3
"""For absolute times, where there are too few samples to show that the machine was steady."""
UNKNOWN_NOISE = 0.1
"""For a speedup that comes without an interval."""
SMALLEST_DELAY_MS = 0.1
"""A call of microseconds is mostly the interpreter, whose speed doubles or halves between processes."""
ENOUGH_TO_ESTIMATE = 8


@dataclass(frozen=True)
class SpeedChange:
    verdict: str
    """"slower", "faster", "same" or "inconclusive"."""
    reason: str = ""


def speed_changes(pairs: Sequence[tuple[Brief, Brief]], threshold: float) -> list[SpeedChange]:
    """For pairs of timed records, old and new."""
    if not pairs:
        return []
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / len(pairs))  # Bonferroni
    losses = [_log_ratio(old.speedup, new.speedup) for old, new in pairs]
    within = [math.hypot(_deviation(old), _deviation(new)) for old, new in pairs]
    between = math.sqrt(max(SPEEDUP_NOISE**2, _spread(losses) ** 2 - median(within) ** 2))
    # Eager is the control: how its times scatter between the runs shows how steady the machine was.
    drifts = [_log_ratio(new.eager_ms, old.eager_ms) for old, new in pairs]
    scatter, centre = _spread(drifts), median(drifts)
    second, largest = sorted([0.0, *(abs(drift - centre) for drift in drifts)])[-2:]
    time_noise = max(TIME_NOISE, scatter) if len(pairs) >= ENOUGH_TO_ESTIMATE else UNKNOWN_DRIFT
    changes = []
    for (old, new), loss, drift, own in zip(pairs, losses, drifts, within):
        # A busy host slows a few samples far more than a normal distribution would.
        worst_other = second if abs(drift - centre) == largest else largest
        same_eager = _torch_version(old) == _torch_version(new)
        shorter = min(old.compiled_ms or math.inf, new.compiled_ms or math.inf)
        margins = _Margins(
            least=math.log1p(threshold),
            speedup=z * math.hypot(own, between),
            time=max(z * math.hypot(own, time_noise), 2 * worst_other, math.log1p(SMALLEST_DELAY_MS / shorter)),
            machine=z * scatter if same_eager else 0.0,
        )
        change = _decide(loss, _log_ratio(new.compiled_ms, old.compiled_ms), margins)
        if change.verdict != "same" and any(old.settings[key] != new.settings[key] for key in ("hardware", "threads")):
            change = SpeedChange("inconclusive", "the hardware or the thread count differs")
        changes.append(change)
    return changes


@dataclass(frozen=True)
class _Margins:
    """All as logarithms."""

    least: float
    speedup: float
    time: float
    machine: float
    """How far the machine alone may have moved eager's time."""


def _decide(loss: float, delay: float, margins: _Margins) -> SpeedChange:
    """`loss` is the fall of the speedup, and `delay` the rise of the compiled time, both as logarithms."""
    least = margins.least
    for sign, verdict in ((1, "slower"), (-1, "faster")):
        if sign * delay > max(least, margins.time):
            return SpeedChange(verdict)
        # The machine's drift cancels in a speedup. But a speedup also moves when only eager does.
        if sign * loss > max(least, margins.speedup):
            if sign * delay > least / 5 or sign * loss < margins.machine:
                return SpeedChange(verdict)
            return SpeedChange("inconclusive", "the speedup moved, but only eager's time did")
    if abs(loss) > least or margins.speedup > 3 * least + 0.05:
        return SpeedChange("inconclusive", f"too noisy to show a change of under {math.expm1(margins.speedup):.0%}")
    if abs(delay) > max(least, TIME_NOISE):
        return SpeedChange("inconclusive", "eager moved as much, so it may be the machine")
    return SpeedChange("same")


def _torch_version(record: Brief) -> str | None:
    return (record.settings["versions"] or {}).get("torch")


def _log_ratio(top: float | None, bottom: float | None) -> float:
    return math.log(top / bottom) if top and bottom else 0.0


def _deviation(record: Brief) -> float:
    if not record.speedup_ci:
        return UNKNOWN_NOISE
    return _log_ratio(record.speedup_ci[1], record.speedup_ci[0]) / 2 / NormalDist().inv_cdf(0.975)


def _spread(values: Sequence[float]) -> float:
    """A standard deviation that the samples which really changed do not inflate."""
    if len(values) < ENOUGH_TO_ESTIMATE:
        return 0.0
    centre = median(values)
    return median(abs(value - centre) for value in values) / NormalDist().inv_cdf(0.75)
