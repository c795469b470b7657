"""The time that a compiler loses on a part of a graph, and whether that is more than noise."""

from __future__ import annotations

from dataclasses import dataclass

from graphnet_core.features.debug.parts.race import Race

SHARE_OF_PART = 0.1
SHARE_OF_WHOLE = 0.02
FLOOR_MS = 0.02


@dataclass(frozen=True)
class Loss:
    """The time that a compiler loses against its baseline, with its interval. A gain is negative."""

    ms: float
    low: float
    high: float

    @classmethod
    def of(cls, race: Race, call_ms: float = 0.0) -> Loss:
        """Return a race's loss, without the `call_ms` that any call loses. The interval is the speedup's."""
        difference = race.compiled_ms - race.baseline_ms
        lost = difference - call_ms
        if lost * difference < 0:  # The allowance must not turn a loss into a gain, or a gain into a loss.
            lost = 0.0
        speedup, lowest, highest = race.speedup
        return cls(lost, *(lost + race.compiled_ms * (speedup / end - 1) for end in (highest, lowest)))


def stands_out(part: Race, whole: Race, call_ms: float) -> bool:
    """Say whether the part's loss or gain is beyond its interval, and large enough to matter."""
    loss = Loss.of(part, call_ms)
    least = max(
        SHARE_OF_PART * part.baseline_ms,
        SHARE_OF_WHOLE * max(whole.baseline_ms, whole.compiled_ms),
        abs(call_ms) / 2,  # The cost of a call itself varies with the number of tensors.
        FLOOR_MS,
    )
    return abs(loss.ms) >= least and (loss.low > 0 or loss.high < 0)
