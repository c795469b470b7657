"""Dividing the machine among jobs that run side by side, so that no two timings share a core or a GPU."""

from __future__ import annotations

import os
import threading
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import Iterator

import psutil

from graphnet_core.common.errors import UsageError
from graphnet_core.common.files import system_file
from graphnet_core.common.settings import Settings

from .claims import DeviceClaims, claim

MEMORY_SHARE = 0.85
MOST_SEATS = 4
"""Each worker with a seat has a thread for every core, and only its share of the memory."""


class Seats:
    """A slot has one seat for each worker that may run at once. Only `--no-timing` gives it more than one."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._door, self._free = threading.Lock(), threading.Semaphore(count)

    @contextmanager
    def taken(self, alone: bool) -> Iterator[None]:
        with ExitStack() as held:
            with self._door:  # While one waits for all seats, nobody else takes any.
                for _ in range(self.count if alone else 1):
                    held.enter_context(self._free)
            yield


@dataclass(frozen=True)
class Slot:
    number: int
    cores: list[int]
    """The cores to which its workers are pinned. It is empty where they are not pinned."""
    threads: int
    memory_limit: int
    devices: DeviceClaims
    seats: Seats

    @property
    def names(self) -> list[str]:
        """Return the names by which runs take turns on its cores and its device."""
        cores = [f"core-{core}" for core in self.cores] or [f"quota-{self.number}"]
        return [*cores, *self.devices.names(self.number)]


@contextmanager
def reserve_slots(settings: Settings, jobs: int, most_threads: int | None = None) -> Iterator[list[Slot]]:
    if jobs < 1:
        raise UsageError(f"--jobs must be 1 or more, not {jobs}.")
    physical, siblings = _cores()
    threads = settings.threads or max(1, min(filter(None, (usable_cores(), most_threads))) // jobs)
    needed = jobs * threads
    pool = physical if needed <= len(physical) else physical + siblings * (jobs == 1)
    if needed > len(pool):
        raise UsageError(
            f"{jobs} job(s) of {threads} thread(s) need {needed} cores, and there are {len(pool)}. "
            "Timings must not share cores: lower --threads or --jobs."
        )
    if usable_cores() < len(physical):  # Containers with quotas cannot see each other, and would all take the first.
        pool = []
    memory, seats = memory_limit(settings, jobs), min(threads, MOST_SEATS) if settings.no_timing else 1
    with ExitStack() as claims:
        free: list[int] = []
        for core in pool:
            if len(free) < needed and claim(f"core-{core}", claims):
                free.append(core)
        cores = free + [core for core in pool if core not in free]
        devices = claims.enter_context(closing(DeviceClaims()))
        yield [
            Slot(n, cores[n * threads : (n + 1) * threads], threads, memory, devices, Seats(seats)) for n in range(jobs)
        ]


def memory_limit(settings: Settings, jobs: int) -> int:
    """Return the limit of each slot, which its workers share."""
    return settings.memory_limit or int(_memory() * MEMORY_SHARE / jobs)


def usable_cores() -> int:
    """Physical cores, within this process's affinity and its container's quota."""
    return min(filter(None, (len(_cores()[0]), _cpu_quota())))


def _cores() -> tuple[list[int], list[int]]:
    """One processor for each physical core that we may use, and their hyperthreads."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(psutil.cpu_count(False) or 1)
    first: dict[str, int] = {}
    for cpu in sorted(allowed):
        siblings = system_file(f"/sys/devices/system/cpu/cpu{cpu}/topology/thread_siblings_list")
        first.setdefault(siblings or f"#{cpu}", cpu)
    return list(first.values()), sorted(set(allowed) - set(first.values()))


def _cpu_quota() -> int | None:
    """Return how many cores the container's quota pays for, under either version of cgroups."""
    first_version = (system_file(f"/sys/fs/cgroup/cpu/cpu.cfs_{name}_us") for name in ("quota", "period"))
    quota, period = system_file("/sys/fs/cgroup/cpu.max").split() or first_version
    return max(1, int(quota) // int(period)) if quota.isdigit() else None


def _memory() -> int:
    limits = [system_file(f"/sys/fs/cgroup/{name}") for name in ("memory.max", "memory/memory.limit_in_bytes")]
    return min([psutil.virtual_memory().available, *(int(limit) for limit in limits if limit.isdigit())])
