"""The one rule that ranks compilers: the lower time wins. docs/results.md explains it.

The compilers of one sample on one kind of machine share a baseline. Their speedups over it are therefore in the order
of their times, and can also be compared with those from another kind of machine.
"""

from __future__ import annotations

import math
from dataclasses import replace
from statistics import median
from typing import Iterable, Mapping, NamedTuple, Sequence

from .groups import group_by
from .record import Record
from .stats import geometric_mean

EAGER = "eager"
FAILURE = 0.1
"""The speedup that a failure counts as in the leaderboard's order, unless a right answer was slower still."""
MOST_DRIFT = 0.15
"""The machine's drift between two processes explains at most this difference of times, as a logarithm."""
UNKNOWN_MARGIN = 0.2
"""The margin of a record that comes without an interval, as a logarithm."""

_BITS = {"float64": 64, "tf32": 19, "float16": 16, "bfloat16": 16}


class Timing(NamedTuple):
    """A right answer's speed against the baseline that it shares with the other compilers."""

    record: Record
    speedup: float
    eager_ms: float | None
    """The shared baseline's time."""
    margin: float
    """Half the width of the 95% interval, as a logarithm."""
    drift: float = 0.0
    """How much slower eager was in this record's rotation than the shared baseline, as a logarithm."""

    @property
    def baseline(self) -> Timing:
        """Return the baseline itself, to compare this timing with."""
        return Timing(self.record, 1.0, self.eager_ms, 0.0)

    def as_record(self) -> Record:
        """Return a copy of the record, with the shared baseline in place of its own."""
        record = self.record
        assert record.speedup
        interval = record.speedup_ci and [end * self.speedup / record.speedup for end in record.speedup_ci]
        return replace(record, eager_ms=self.eager_ms, speedup=self.speedup, speedup_ci=interval)


def is_control(record: Record) -> bool:
    """Return whether the record measures the baseline once more, as `-c eager` does."""
    return (record.backend or record.compiler) == EAGER and not any(record.passes.values())


def timings_of(records: Iterable[Record]) -> list[Timing]:
    """Return a timing for each record that is right and has a time, in the order of the records."""
    timed = [record for record in records if record.status == "ok" and record.speedup]
    found = {}
    for own in group_by(timed, lambda record: (record.key.rivalry, record.tensor_bytes)).values():
        for together in _by_machine(own):
            eager_ms = _baseline_ms(together)
            for record in together:
                is_baseline = is_control(record) and len(own) > 1  # by itself, the control shows the method's noise
                timing = _timing(record, eager_ms, alone=len(together) == 1)
                found[id(record)] = timing.baseline if is_baseline else timing
    return [found[id(record)] for record in timed]


def over_shared_baseline(records: Sequence[Record]) -> list[Record]:
    """Return the records with the speedups that rank them. A control stays as it is, to show the noise."""
    timings = {id(timing.record): timing for timing in timings_of(records) if not is_control(timing.record)}
    return [timings[id(record)].as_record() if id(record) in timings else record for record in records]


def lead(one: Timing, other: Timing) -> int:
    """Return 1 if `one` is clearly faster than `other`, -1 if it is clearly slower, and 0 within the noise."""
    gap = math.log(one.speedup / other.speedup)
    noise = math.hypot(one.margin, other.margin) + min(MOST_DRIFT, abs(one.drift - other.drift))
    return (gap > noise) - (gap < -noise)


def rank(timings: Mapping[str, Sequence[Timing]], records: Mapping[str, Sequence[Record]]) -> list[str]:
    """Return the compilers of one variant, the best first. `records` has those of each that were right or failed."""
    slowest: dict[str, float] = {}
    for timing in (timing for own in timings.values() for timing in own):
        slowest[timing.record.sample] = min(timing.speedup, slowest.get(timing.record.sample, FAILURE))

    def merit(compiler: str) -> tuple[bool, bool, float, int]:
        right = sum(record.right for record in records[compiler])
        # A right answer without a time weighs against failures as the compiler's average one does.
        average = geometric_mean([timing.speedup for timing in timings[compiler]]) or 1.0
        values = [average if r.right else slowest.get(r.sample, FAILURE) for r in records[compiler]]
        return bool(timings[compiler]), bool(right), geometric_mean(values) or 0.0, right

    return sorted(timings, key=merit, reverse=True)


def lowered_baseline(record: Record) -> str | None:
    """Return the lower precision in which eager was timed, if any: TF32, or in a release's records also 16 bits."""
    asked = (record.options or {}).get("precision")
    return asked if asked == record.baseline_precision and asked in _BITS else None


def _by_machine(records: Sequence[Record]) -> Iterable[list[Record]]:
    """Group records by kind of machine. A processor and the GPU beside it are one, since its user can choose either."""

    def chips(record: Record) -> tuple[str | None, str | None]:
        cpu = (record.hardware or {}).get("cpu")
        return cpu, None if record.machine == cpu else record.machine

    beside = group_by({pair for pair in map(chips, records) if pair[1]}, lambda pair: pair[0])

    def machine(record: Record) -> tuple[str | None, str | None]:
        options = beside.get(chips(record)[0], [])
        return options[0] if len(options) == 1 else chips(record)

    return group_by(records, machine).values()


def _baseline_ms(records: Sequence[Record]) -> float | None:
    """Return eager's median time in the model's own precision, on the device where eager is fastest.

    If any record has the user's module as its baseline, a captured graph's time does not count.
    """
    known = [record for record in records if record.eager_ms]
    known = [record for record in known if record.baseline == "module"] or known
    if not known:
        return None
    own = max(known, key=lambda r: (not lowered_baseline(r), _BITS.get(r.baseline_precision or "", 32)))
    true = [record for record in known if record.baseline_precision in (own.baseline_precision, None)]
    by_device = group_by(true, lambda record: (record.device or "").partition(":")[0])
    return min(median(record.eager_ms or 0 for record in part) for part in by_device.values())


def _timing(record: Record, eager_ms: float | None, alone: bool) -> Timing:
    assert record.speedup
    margin = math.log(record.speedup_ci[1] / record.speedup_ci[0]) / 2 if record.speedup_ci else UNKNOWN_MARGIN
    if not (eager_ms and record.compiled_ms):  # upstream's logs may have only the speedup
        return Timing(record, record.speedup, eager_ms, margin)
    speedup = eager_ms / record.compiled_ms
    if alone and (speedup > 1) == (record.speedup > 1):
        speedup = record.speedup  # the same ratio, but from calls made in turn, which is steadier
    return Timing(record, speedup, eager_ms, margin, math.log((record.eager_ms or eager_ms) / eager_ms))
