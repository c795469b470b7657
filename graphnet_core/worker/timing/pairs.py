"""Warming up, and timing the two sides in turn."""

from __future__ import annotations

import gc
import math
import time
from dataclasses import dataclass, field
from statistics import median
from time import perf_counter

from graphnet_core.results.stats import paired_speedup
from graphnet_core.worker.model.workload import TIMED_SETS

from .timed_model import TimedModel

MIN_PAIRS = 30
FEWEST_PAIRS = 6
"""Taken even past the budget: fewer give no distribution-free interval."""
TIGHT, BUDGET_S = 0.02, 6.0
USABLE, LAST_BUDGET_S = 0.03, 20.0
"""The half-widths at which timing stops, and how long each is tried for."""
SHORT_CALL_S = 0.25
"""Isolated pairs of shorter calls are tried for half as long: each change of sides serves two of them."""
BLOCK_S = 0.005
"""Short calls are repeated to fill a block of about this length, whose median counts."""
MAX_BLOCK = 15
LEAD_IN_S = 0.012
"""How long a side takes to reach its steady speed after a pause."""
LONG_CALL_S = 0.1
"""Against such a call, waking threads and refilling caches cost nothing."""
REPEATED_CALL_S = 0.001
"""A block repeats a shorter call so often that its median is of calls with full caches."""
MAX_RESTARTS = 3
SLOWED = 1.15
"""A side that takes this many times its time alone is being disturbed by the other."""


def is_stall(seconds: float, steady: float) -> bool:
    """Whether a call is so slow that it must have compiled something."""
    return seconds > 3 * steady + 0.1


def needs_full_caches(seconds: float) -> bool:
    """Whether a call on the CPU would read too slow right after the other side's, which pushes its weights out."""
    return REPEATED_CALL_S < seconds < LONG_CALL_S


def warm_up(side: TimedModel, calls: int) -> list[float]:
    """The times of `calls` calls, and of as many more as it takes for recompiling to stop."""
    times: list[float] = []
    while len(times) < calls or (times and is_stall(times[-1], min(times)) and len(times) < calls + 20):
        times.append(side.call(TIMED_SETS[len(times) % 2]).seconds)
    return times


@dataclass
class Series:
    """One value per block."""

    seconds: list[float] = field(default_factory=list)
    event_seconds: list[float] = field(default_factory=list)
    copy_seconds: list[float] = field(default_factory=list)
    counted_seconds: float = 0.0
    """Of all the calls that count."""


@dataclass
class Timings:
    eager: Series = field(default_factory=Series)
    compiled: Series = field(default_factory=Series)
    stalls: list[float] = field(default_factory=list)
    """Calls that compiled late. They belong to compile time."""
    isolate_blocks: bool = False
    """Each change of sides waited for idle threads, and began with calls that do not count."""


def alternate(
    eager: TimedModel, compiled: TimedModel, solo_seconds: tuple[float, float], trials: int | None, isolate: bool
) -> Timings:
    """`solo_seconds` is each side's time by itself. With `isolate`, the sides are kept apart from the start."""
    timings = Timings(isolate_blocks=isolate)
    gc.disable()
    try:
        while not _one_series(eager, compiled, solo_seconds, trials, timings):
            timings.eager, timings.compiled = Series(), Series()
    finally:
        gc.enable()
    return timings


def _one_series(
    eager: TimedModel, compiled: TimedModel, solo_seconds: tuple[float, float], trials: int | None, timings: Timings
) -> bool:
    """False if something happened that makes the pairs so far unfit."""
    start = perf_counter()
    budget_share = 0.5 if timings.isolate_blocks and max(solo_seconds) < SHORT_CALL_S else 1.0
    while not _enough(timings, trials, (perf_counter() - start) / budget_share):
        slowest = _pair(eager, compiled, solo_seconds, timings)
        if (
            is_stall(slowest, max(solo_seconds[1], min(timings.compiled.seconds)))
            and len(timings.stalls) < MAX_RESTARTS
        ):
            timings.stalls.append(slowest)
            return False
        look = len(timings.eager.seconds) == 3 and not timings.isolate_blocks
        if look and any(map(_is_disturbed, (eager, compiled), (timings.eager, timings.compiled), solo_seconds)):
            timings.isolate_blocks = True
            return False
    return True


def _is_disturbed(side: TimedModel, in_turns: Series, solo_seconds: float) -> bool:
    """By the other side. If isolating it does not bring its speed back, the machine has slowed down."""
    best = min(in_turns.seconds)
    if best <= SLOWED * solo_seconds:
        return False
    isolated = Series()
    _block(side, isolated, solo_seconds, settle=True)
    return isolated.seconds[0] < (best + solo_seconds) / 2


def _enough(timings: Timings, trials: int | None, elapsed: float) -> bool:
    pairs = len(timings.eager.seconds)
    if trials is not None:
        return pairs >= trials
    if elapsed > LAST_BUDGET_S:
        return pairs >= FEWEST_PAIRS
    fewest, wanted = (FEWEST_PAIRS, USABLE) if elapsed > BUDGET_S else (MIN_PAIRS, TIGHT)
    # Looking only now and then keeps a lucky stretch from ending the series.
    look = pairs >= fewest and pairs % 10 == 0
    return look and paired_speedup(timings.eager.seconds, timings.compiled.seconds).half_width <= wanted


def _pair(eager: TimedModel, compiled: TimedModel, solo_seconds: tuple[float, float], timings: Timings) -> float:
    """Adds a block to each series, and returns the slowest compiled call.

    Changing sides is most of the time of an isolated pair. So it begins with the side that ended the last one.
    """
    done, isolate = len(timings.eager.seconds), timings.isolate_blocks
    if isolate and done % 2:
        slowest = _block(compiled, timings.compiled, solo_seconds[1], settle=False)
        _block(eager, timings.eager, solo_seconds[0], settle=True)
        return slowest
    _block(eager, timings.eager, solo_seconds[0], settle=isolate and not done)
    return _block(compiled, timings.compiled, solo_seconds[1], settle=isolate)


def _block(side: TimedModel, series: Series, solo_seconds: float, settle: bool) -> float:
    """Adds one block to the series, and returns its slowest call."""
    count = max(1, min(MAX_BLOCK, round(BLOCK_S / solo_seconds)))
    lead_in = min(MAX_BLOCK, math.ceil(LEAD_IN_S / solo_seconds)) if settle and solo_seconds < LONG_CALL_S else 0
    if settle:
        _wait_until_idle()
    seconds, events, copies = [], [], []
    for number in range(-lead_in, count):
        call = side.call(TIMED_SETS[(len(series.seconds) + number) % 2])
        seconds.append(call.seconds)
        if call.event_seconds is not None:
            events.append(call.event_seconds)
        copies.append(call.copy_seconds)
        del call  # its outputs are freed here, not inside the next call
    series.seconds.append(median(seconds[lead_in:]))
    series.counted_seconds += sum(seconds[lead_in:])
    if events:
        series.event_seconds.append(median(events[lead_in:]))
    series.copy_seconds.append(median(copies))
    return max(seconds)


def _wait_until_idle() -> None:
    """Thread pools spin for a while after their work, on the cores that the other side needs."""
    deadline = perf_counter() + 0.25
    while perf_counter() < deadline:
        used = time.process_time()
        time.sleep(0.005)  # longer than a scheduler tick, at which other threads' time is booked
        if time.process_time() - used < 0.001:
            return
