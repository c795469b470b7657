"""Deciding whose speed changed between two runs. docs/nightly.md explains the rule."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import median
from typing import Sequence, Tuple

from . import noise
from .changes import Brief, on_same_hardware
from .noise import Measured

Pair = Tuple[Brief, Brief]
"""The old and the new record of one job, both timed."""

TIME_NOISE = 0.12
"""The least by which absolute times differ between two processes beyond their own intervals."""
UNKNOWN_DRIFT = 0.25
"""For absolute times, where there are too few samples to show that the machine was steady."""
SMALLEST_DELAY_MS = 0.1
"""A call of microseconds is mostly the interpreter, whose speed doubles or halves between processes."""


@dataclass(frozen=True)
class SpeedChange:
    verdict: str
    """"slower", "faster", "same" or "inconclusive"."""
    reason: str = ""


@dataclass(frozen=True)
class Overall:
    """How the samples of one compiler and variant changed together."""

    samples: int
    ratio: float
    """New speedup over old."""
    ratio_ci: tuple[float, float] | None
    noise: float | None
    """Between processes, beyond the records' intervals, as a share. None if the samples are too few to measure it."""
    eager_ratio: float
    """New eager time over old. With the same torch, that is the machine's drift."""


def speed_changes(pairs: Sequence[Pair], threshold: float, tests: int) -> tuple[list[SpeedChange], Overall]:
    """For the pairs of one compiler and variant. The whole comparison has `tests` pairs."""
    least, critical = math.log1p(threshold), noise.critical_value(tests)
    gains = [Measured(_log_ratio(new.speedup, old.speedup), _deviation(old, new)) for old, new in pairs]
    measured = noise.noise_between_processes(noise.centred(gains))
    between = noise.ASSUMED_NOISE if measured is None else measured
    gains = [Measured(gain.value, math.hypot(gain.deviation, between)) for gain in gains]
    shared, margin = gains[0].value, math.inf
    if len(gains) >= noise.FEWEST_TOGETHER:
        shared, margin = noise.common_change(gains)
    elif len(gains) > 1:
        shared = median(gain.value for gain in gains)
    all_moved = abs(shared) > max(least, 1.5 * margin)

    drifts = [_log_ratio(new.eager_ms, old.eager_ms) for old, new in pairs]
    changes = []
    for (old, new), gain, time_margin in zip(pairs, gains, _time_margins(drifts, critical)):
        # Once the samples have moved together, one that moved with them needs no proof of its own.
        with_the_rest = all_moved and gain.value * shared > 0 and abs(gain.value) > least
        clear = least if with_the_rest else noise.smallest_clear_change(gain.deviation, least, critical)
        change = _by_speedup(gain.value, clear, least)
        if not _same_torch(old, new):
            change = _with_times(change, old, new, least, math.hypot(critical * gain.deviation, time_margin))
        if change.verdict != "same" and not on_same_hardware(old, new):
            change = SpeedChange("inconclusive", "the hardware or the thread count differs")
        changes.append(change)
    interval = (math.exp(shared - margin), math.exp(shared + margin)) if margin < 1 else None
    return changes, Overall(len(pairs), math.exp(shared), interval, measured, math.exp(median(drifts)))


def _by_speedup(gain: float, clear: float, least: float) -> SpeedChange:
    """A machine's drift cancels in a speedup. With the same eager on both sides, nothing else need be asked."""
    if abs(gain) > clear:
        return SpeedChange("faster" if gain > 0 else "slower")
    if abs(gain) > least or clear > 3 * least + 0.05:
        return SpeedChange("inconclusive", f"too noisy to show a change of under {math.expm1(clear):.0%}")
    return SpeedChange("same")


def _with_times(by_speedup: SpeedChange, old: Brief, new: Brief, least: float, margin: float) -> SpeedChange:
    """Another torch may have changed eager too, so the compiled time has a say."""
    delay = _log_ratio(new.compiled_ms, old.compiled_ms)
    shorter = min(old.compiled_ms or math.inf, new.compiled_ms or math.inf)
    if abs(delay) > max(least, margin, math.log1p(SMALLEST_DELAY_MS / shorter)):
        return SpeedChange("slower" if delay > 0 else "faster")
    direction = {"slower": 1, "faster": -1}.get(by_speedup.verdict)
    if direction and direction * delay <= least / 5:
        return SpeedChange("inconclusive", "the speedup moved, but only eager's time did")
    if by_speedup.verdict == "same" and abs(delay) > max(least, TIME_NOISE):
        return SpeedChange("inconclusive", "eager moved as much, so it may be the machine")
    return by_speedup


def _time_margins(drifts: Sequence[float], critical: float) -> list[float]:
    """How far the machine alone may have moved each sample's time. `drifts` are the changes of eager's times."""
    enough = len(drifts) >= noise.ENOUGH_TO_MEASURE
    scatter = max(TIME_NOISE, noise.robust_spread(drifts)) if enough else UNKNOWN_DRIFT
    centre = median(drifts)
    swings = [abs(drift - centre) for drift in drifts]
    second, largest = sorted([0.0, *swings])[-2:]
    # A busy host slows a few samples far more than a normal distribution would.
    return [max(critical * scatter, 2 * (second if swing == largest else largest)) for swing in swings]


def _same_torch(old: Brief, new: Brief) -> bool:
    was, now = ((record.settings["versions"] or {}).get("torch") for record in (old, new))
    return was is not None and was == now and old.origin == new.origin


def _log_ratio(top: float | None, bottom: float | None) -> float:
    return math.log(top / bottom) if top and bottom else 0.0


def _deviation(old: Brief, new: Brief) -> float:
    return math.hypot(noise.deviation_of(old.speedup_ci), noise.deviation_of(new.speedup_ci))
