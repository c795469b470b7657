"""Dividing the machine among jobs that run side by side, so that no two timings share a core or a GPU."""

from __future__ import annotations

import os
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

import psutil

from graphnet_core.common.errors import UsageError
from graphnet_core.common.settings import Settings

from .claims import DeviceClaims, claim

MEMORY_SHARE = 0.85


@dataclass(frozen=True)
class Slot:
    number: int
    cores: list[int]
    threads: int
    memory_limit: int
    devices: DeviceClaims
    shared: bool = False
    """Another run on this machine holds some of these cores."""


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
    memory = memory_limit(settings, jobs)
    with ExitStack() as claims:
        free: list[int] = []
        for core in pool:
            if len(free) < needed and claim(f"core-{core}", claims):
                free.append(core)
        cores = free + [core for core in pool if core not in free]
        devices = claims.enter_context(closing(DeviceClaims()))
        yield [
            Slot(n, cores[n * threads : (n + 1) * threads], threads, memory, devices, (n + 1) * threads > len(free))
            for n in range(jobs)
        ]


def memory_limit(settings: Settings, jobs: int) -> int:
    """For each worker."""
    return settings.memory_limit or int(_memory() * MEMORY_SHARE / jobs)


def usable_cores() -> int:
    """Physical cores, within this process's affinity and its container's quota."""
    return min(filter(None, (len(_cores()[0]), _cpu_quota())))


def _cores() -> tuple[list[int], list[int]]:
    """One processor for each physical core that we may use, and their hyperthreads."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(psutil.cpu_count(False) or 1)
    first: dict[str, int] = {}
    for cpu in sorted(allowed):
        first.setdefault(_read(f"/sys/devices/system/cpu/cpu{cpu}/topology/thread_siblings_list") or f"#{cpu}", cpu)
    return list(first.values()), sorted(set(allowed) - set(first.values()))


def _cpu_quota() -> int | None:
    quota, _, period = _read("/sys/fs/cgroup/cpu.max").partition(" ")
    return max(1, int(quota) // int(period)) if quota.isdigit() else None


def _memory() -> int:
    limits = [_read(f"/sys/fs/cgroup/{name}") for name in ("memory.max", "memory/memory.limit_in_bytes")]
    return min([psutil.virtual_memory().available, *(int(limit) for limit in limits if limit.isdigit())])


def _read(path: str) -> str:
    with suppress(OSError):
        return Path(path).read_text().strip()
    return ""
