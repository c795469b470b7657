"""The time that a compiler loses on a part of a graph, and whether that is more than noise."""

from __future__ import annotations

from dataclasses import dataclass

from graphnet_core.results.record import Record

SHARE_OF_PART = 0.1
SHARE_OF_WHOLE = 0.02
FLOOR_MS = 0.02


@dataclass(frozen=True)
class Loss:
    """The time that a compiler loses against eager, with its interval. A gain is negative."""

    ms: float
    low: float
    high: float

    @classmethod
    def of(cls, record: Record, call_ms: float = 0.0) -> Loss:
        """Return a timed record's loss, without the `call_ms` that any call loses. The interval is the speedup's."""
        assert record.eager_ms and record.compiled_ms and record.speedup and record.speedup_ci
        difference = record.compiled_ms - record.eager_ms
        lost = difference - call_ms
        if lost * difference < 0:  # The allowance must not turn a loss into a gain, or a gain into a loss.
            lost = 0.0
        lowest_speedup, highest_speedup = record.speedup_ci
        low = lost + record.compiled_ms * (record.speedup / highest_speedup - 1)
        high = lost + record.compiled_ms * (record.speedup / lowest_speedup - 1)
        return cls(lost, low, high)


def stands_out(part: Record, whole: Record, call_ms: float) -> bool:
    """Say whether the part's loss or gain is beyond its interval, and large enough to matter."""
    assert part.eager_ms and whole.eager_ms and whole.compiled_ms
    loss = Loss.of(part, call_ms)
    least = max(
        SHARE_OF_PART * part.eager_ms,
        SHARE_OF_WHOLE * max(whole.eager_ms, whole.compiled_ms),
        abs(call_ms) / 2,  # The cost of a call itself varies with the number of tensors.
        FLOOR_MS,
    )
    return abs(loss.ms) >= least and (loss.low > 0 or loss.high < 0)
