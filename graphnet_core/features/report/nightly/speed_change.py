"""Deciding whose speed changed between two runs. docs/compare.md explains the rule."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import median
from typing import Literal, Sequence, Tuple

from . import noise
from .changes import Brief
from .noise import Measured

OldAndNew = Tuple[Brief, Brief]
"""The old and the new record of one job, both timed on the same hardware."""

TIME_NOISE = 0.12
"""The least by which absolute times differ between two processes beyond their own intervals."""
UNKNOWN_DRIFT = 0.25
"""The sd of absolute times is taken to be this if too few samples show that the machine was steady."""
SMALLEST_DELAY_MS = 0.1
"""Smaller changes of time do not count. So short a call is mostly Python, whose speed varies twofold by process."""
MARGINS_TOGETHER = 1.5
"""The samples have moved together if their common change is this many times its 95% margin."""
BLIND_SPOT = 0.15
"""A sample is too noisy to be called unchanged if a change this far beyond the threshold would not show."""
UNMOVED_TIME = 0.01


@dataclass(frozen=True)
class SpeedChange:
    verdict: Literal["slower", "faster", "same", "inconclusive"]
    reason: str = ""


@dataclass(frozen=True)
class Overall:
    """How the samples of one compiler and variant changed together."""

    samples: int
    ratio: float
    """The new speedup over the old."""
    ratio_ci: tuple[float, float] | None
    noise: float | None
    """The noise between processes beyond the records' intervals, as a share. None if it was not measured."""
    eager_ratio: float
    """The new eager time over the old. With the same torch, that is the machine's drift."""


def speed_changes(
    pairs: Sequence[OldAndNew], share: float, tests: int, one_run: bool
) -> tuple[list[SpeedChange], Overall]:
    """Judge the pairs of one compiler and variant by the threshold `share`. The whole comparison has `tests` pairs.

    In `one_run`, the two sides took turns. Their changes then scatter because the compilers differ. That makes the
    common change less sure, but not each sample's own.
    """
    threshold, critical = math.log1p(share), noise.critical_value(tests)
    measured = [Measured(_log_ratio(new.speedup, old.speedup), _own_sd(old, new)) for old, new in pairs]
    scatter, method = noise.noise_between_processes(measured), pairs[0][1].method
    process_noise = None if one_run else scatter
    gains = _with_noise(measured, process_noise, method)
    if len(gains) >= noise.FEWEST_TOGETHER:
        common_gain, margin = noise.common_change(_with_noise(measured, scatter, method))
    else:
        common_gain, margin = median(gain.value for gain in gains), math.inf
    all_moved = abs(common_gain) > max(threshold, MARGINS_TOGETHER * margin)

    drifts = [_log_ratio(new.eager_ms, old.eager_ms) for old, new in pairs]
    changes = []
    for (old, new), gain, time_margin in zip(pairs, gains, _time_margins(drifts, critical)):
        if all_moved and gain.value * common_gain > 0 and abs(gain.value) > threshold:
            needed = threshold  # The sample moved with the rest, and needs no proof of its own.
        else:
            needed = noise.smallest_clear_change(gain.sd, threshold, critical)
        change = _by_speedup(gain.value, needed, threshold)
        if not _same_torch(old, new):
            change = _with_times(change, old, new, threshold, math.hypot(critical * gain.sd, time_margin))
        changes.append(change)
    interval = (math.exp(common_gain - margin), math.exp(common_gain + margin)) if margin < 1 else None
    return changes, Overall(len(pairs), math.exp(common_gain), interval, process_noise, math.exp(median(drifts)))


def _with_noise(gains: Sequence[Measured], process_noise: float | None, method: int | None) -> list[Measured]:
    added_sd = noise.assumed_noise(method) if process_noise is None else process_noise
    return [Measured(gain.value, math.hypot(gain.sd, added_sd)) for gain in gains]


def _by_speedup(gain: float, needed: float, threshold: float) -> SpeedChange:
    """Judge by the speedup, in which a machine's drift cancels. That is enough if both runs have the same eager."""
    if abs(gain) > needed:
        return SpeedChange("faster" if gain > 0 else "slower")
    if needed <= threshold + BLIND_SPOT:
        return SpeedChange("same")
    if needed > math.log(2):
        return SpeedChange("inconclusive", "too noisy to tell")
    return SpeedChange("inconclusive", f"too noisy to show a change of under {math.expm1(needed):.0%}")


def _with_times(by_speedup: SpeedChange, old: Brief, new: Brief, threshold: float, margin: float) -> SpeedChange:
    """Revise a verdict by the compiled times, because another torch may have changed eager too."""
    delay = _log_ratio(new.compiled_ms, old.compiled_ms)
    shorter = min(old.compiled_ms or math.inf, new.compiled_ms or math.inf)
    if abs(delay) > max(threshold, margin, math.log1p(SMALLEST_DELAY_MS / shorter)):
        return SpeedChange("slower" if delay > 0 else "faster")
    direction = {"slower": 1, "faster": -1}.get(by_speedup.verdict)
    if direction and direction * delay <= UNMOVED_TIME:
        return SpeedChange("inconclusive", "the speedup moved, but only eager's time did")
    if by_speedup.verdict == "same" and delay > max(threshold, TIME_NOISE):
        return SpeedChange("inconclusive", "eager moved as much, so it may be the machine")
    return by_speedup


def _time_margins(drifts: Sequence[float], critical: float) -> list[float]:
    """Return how far the machine alone may have moved each sample's time. `drifts` are the changes of eager's times."""
    enough = len(drifts) >= noise.ENOUGH_TO_MEASURE
    sd = max(TIME_NOISE, noise.robust_sd(drifts)) if enough else UNKNOWN_DRIFT
    centre = median(drifts)
    swings = [abs(drift - centre) for drift in drifts]
    second_largest, largest = sorted([0.0, *swings])[-2:]
    margins = []
    for swing in swings:
        # A busy host slows a few samples far more than a normal distribution would.
        worst_of_the_others = second_largest if swing == largest else largest
        margins.append(max(critical * sd, 2 * worst_of_the_others))
    return margins


def _same_torch(old: Brief, new: Brief) -> bool:
    was, now = ((record.settings["versions"] or {}).get("torch") for record in (old, new))
    return was is not None and was == now and old.origin == new.origin


def _log_ratio(top: float | None, bottom: float | None) -> float:
    return math.log(top / bottom) if top and bottom else 0.0


def _own_sd(old: Brief, new: Brief) -> float:
    return math.hypot(noise.sd_of(old.speedup_ci), noise.sd_of(new.speedup_ci))
