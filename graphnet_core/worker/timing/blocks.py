"""Warming a model up, and timing it in blocks of back-to-back calls."""

from __future__ import annotations

import time
from itertools import cycle, islice
from random import SystemRandom
from statistics import median
from time import perf_counter
from typing import Iterator

from graphnet_core.protocol.blocks import Block, Tail, must_have_compiled
from graphnet_core.worker.model.workload import TIMED_SETS

from .load import LoadMeter
from .timed_model import TimedModel

BLOCK_S = 0.015
"""On average, the calls of a block that count take this long. There is always at least one."""
LEAD_IN_S = 0.015
"""A model takes this long to reach its steady speed after a pause, so calls that start earlier do not count."""
LONG_CALL_S = 0.1
"""Beside such a call, waking threads and refilling caches cost nothing, so it needs no lead-in."""
STALL_FACTOR, STALL_S = 3, 0.01
"""A stall takes this many times a quick call's time, and this much more."""
SPIN_S = 0.03
"""torch's threads spin for less than this after their work."""
MOST_RECOMPILATIONS = 20
TAIL_CALLS = 100


class BlockTimer:
    def __init__(self, model: TimedModel) -> None:
        self.model = model
        self.first_calls: list[float] = []
        self.blocks: list[Block] = []
        self._sets = cycle(TIMED_SETS)
        self._meter: LoadMeter | None = None

    def warm_up(self, calls: int) -> None:
        """Make that many calls in all, and more while the model seems to compile. Each of them is checked."""
        times = self.first_calls
        if self.model.history and not times:
            times += [self.model.call(index).seconds for index in self.model.history.sequence]
            times += [self.model.call(index).seconds for index in TIMED_SETS]
        while len(times) < calls + MOST_RECOMPILATIONS:
            if len(times) >= calls and not must_have_compiled(times[-1], min(times)):
                break
            times.append(self.model.call(next(self._sets)).seconds)

    @property
    def steady_seconds(self) -> float:
        return median(block.seconds for block in self.blocks) if self.blocks else min(self.first_calls)

    def time_block(self) -> Block:
        """Time one block, and check its last call. The count is random, so the model can skimp on no call."""
        if self._meter is None:
            self._meter = LoadMeter()
            time.sleep(SPIN_S)  # The checks of the first calls have woken torch's threads.
        known = sorted(block.seconds for block in self.blocks) or [min(self.first_calls)]
        quick = known[len(known) // 4]
        mean = self.blocks[-1].calls_s / self.blocks[-1].calls if self.blocks else median(self.first_calls)
        count = SystemRandom().randrange(1, 2 * max(1, round(BLOCK_S / mean)))

        self._meter.start()
        times, last = self.model.loop(self._indices(LEAD_IN_S if quick < LONG_CALL_S else 0.0, count))
        load = self._meter.stop()
        if self.model.inspect(last):
            time.sleep(SPIN_S)
        stalls = [seconds for seconds in times if seconds > STALL_FACTOR * quick + STALL_S]
        counted, events = times[-count:], self.model.event_seconds(next(self._sets))
        tail = Tail(len(counted), sorted(counted)[-TAIL_CALLS:])
        self.blocks.append(Block(median(counted), sum(counted), len(times), sum(times), stalls, events, load, tail))
        return self.blocks[-1]

    def _indices(self, lead_in_s: float, count: int) -> Iterator[int]:
        end = perf_counter() + lead_in_s
        while perf_counter() < end:
            yield next(self._sets)
        yield from islice(self._sets, count)
