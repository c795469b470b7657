"""What a user would pay and a median leaves out: stalls that recur, and cores beyond the budget."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean, median
from time import perf_counter, process_time
from typing import Sequence

import psutil

from graphnet_core.worker.model.workload import TIMED_SETS

from .timed_model import TimedModel

STALL_FACTOR, STALL_S = 3, 0.01
"""A stall takes this many times a quick call's time, and this much more."""
STALL_SHARE = 0.1
"""Of all the time. Stalls that take less are not told from a busy machine."""
RECURRING = 5
QUIET_GAPS = 3
"""Stalls have ended once there was none for this many times the longest gap between them."""
WATCH_S, CONTROL_S = 20.0, 1.0
SPARE_CORES = 1.2
"""The processor time that may exceed the budget, as a factor."""
CORES_S = 0.3


@dataclass(frozen=True)
class Stalls:
    seconds: float
    """Of one, on average."""
    every: float
    """Calls from one to the next."""
    mean_call_seconds: float


@dataclass(frozen=True)
class Charges:
    stalls: Stalls | None
    cores: float | None
    """How many were busy, if more than the budget."""
    threads: int | None
    """The budget. None where the work is not the processor's."""

    def applied_to(self, seconds: Sequence[float]) -> list[float]:
        added = max(0.0, self.stalls.mean_call_seconds - median(seconds)) if self.stalls else 0.0
        factor = self.cores / self.threads if self.cores and self.threads else 1.0
        return [factor * (one + added) for one in seconds]

    @property
    def warnings(self) -> list[str]:
        warnings = []
        if self.stalls:
            stall = f"{1000 * self.stalls.seconds:.3g} ms about every {self.stalls.every:.0f} calls"
            warnings.append(f"it stalls for {stall}, so its time is the mean call's")
        if self.cores:
            used = f"it keeps {self.cores:.1f} cores busy where --threads allows {self.threads}"
            warnings.append(f"{used}, so its time is that of the same work within the budget")
        return warnings


def find_charges(compiled: TimedModel, threads: int | None, timed_calls: int) -> Charges:
    """Right after timing, which made at least `timed_calls` calls."""
    cores = _cores_beyond(threads, compiled, timed_calls) if threads else None
    return Charges(recurring_stalls(compiled), cores, threads)


def recurring_stalls(compiled: TimedModel) -> Stalls | None:
    """If there were stalls, it calls the model until they have either stopped or kept coming."""
    deadline = perf_counter() + WATCH_S
    calls = compiled.seconds[1:]  # the first one compiles
    if _stall_share(calls) < STALL_SHARE:
        return None
    limit, known = _stall_limit(calls), len(calls)
    stalls = [number for number, seconds in enumerate(calls) if seconds > limit]
    while len(stalls) < RECURRING or stalls[-1] < known:
        longest_gap = max(later - earlier for earlier, later in zip([-1, *stalls], stalls))
        if len(calls) - stalls[-1] > QUIET_GAPS * longest_gap:
            return None
        if perf_counter() > deadline:
            break
        calls.append(compiled.call(TIMED_SETS[len(calls) % 2]).seconds)
        if calls[-1] > limit:
            stalls.append(len(calls) - 1)
    if len(stalls) < 3:
        return None
    # Whole periods, after the first stall, which may have been the compiler's last work.
    periods, recurring = calls[stalls[0] + 1 : stalls[-1] + 1], stalls[1:]
    lost = [calls[number] for number in recurring]
    if _share_taken_by_the_machine(min(sum(periods), CONTROL_S)) > sum(lost) / sum(periods) / 3:
        return None
    return Stalls(fmean(lost), len(periods) / len(recurring), fmean(periods))


def _share_taken_by_the_machine(seconds: float) -> float:
    """A busy machine stalls any code, even a loop that only reads the clock."""
    start = last = perf_counter()
    lost = 0.0
    while last < start + seconds:
        now = perf_counter()
        if now - last > STALL_S:
            lost += now - last
        last = now
    return lost / (last - start)


def _stall_limit(calls: Sequence[float]) -> float:
    return STALL_FACTOR * sorted(calls)[len(calls) // 4] + STALL_S


def _stall_share(calls: Sequence[float]) -> float:
    limit = _stall_limit(calls)
    return sum(seconds for seconds in calls if seconds > limit) / sum(calls)


def _cores_beyond(threads: int, compiled: TimedModel, recent: int) -> float | None:
    """How many cores the model keeps busy, if that is more than `threads`."""
    children = psutil.Process().children(recursive=True)
    suspect = sum(compiled.cpu_seconds[-recent:]) > SPARE_CORES * threads * sum(compiled.seconds[-recent:])
    if not suspect and not any(_may_exceed(threads, child) for child in children):
        return None
    # Other threads' time is booked in ticks, so only a long run of calls is proof.
    began, cpu_before, in_calls, number = perf_counter(), _cpu_seconds(children), 0.0, 0
    while in_calls < CORES_S and perf_counter() < began + 10 * CORES_S:
        in_calls += compiled.call(TIMED_SETS[number % 2]).seconds
        number += 1
    beyond_budget = _cpu_seconds(children) - cpu_before - threads * (perf_counter() - began)
    cores = threads + beyond_budget / in_calls
    return cores if cores > SPARE_CORES * threads else None


def _may_exceed(threads: int, child: psutil.Process) -> bool:
    """Where processes cannot be pinned, any child may."""
    if not hasattr(child, "cpu_affinity"):
        return True
    try:
        return len({*child.cpu_affinity(), *psutil.Process().cpu_affinity()}) > threads
    except psutil.Error:
        return False


def _cpu_seconds(children: Sequence[psutil.Process]) -> float:
    seconds = process_time()
    for child in children:
        with suppress(psutil.Error):
            seconds += sum(child.cpu_times()[:2])
    return seconds
