"""Reading from Linux whether a worker had its cores to itself. Elsewhere, nothing counts as a disturbance."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from glob import glob
from time import perf_counter, process_time
from typing import NamedTuple

import psutil

from graphnet_core.common.files import system_file
from graphnet_core.protocol.blocks import Load
from graphnet_core.worker.process.descendants import descendants

_IDLE, _IO_WAIT, _STEAL = 4, 5, 8
"""These are columns of /proc/stat."""


class _Reading(NamedTuple):
    clock: float
    cpu_s: float
    waited_s: dict[str, float]
    """The time for which each thread has waited for a core."""
    idle_s: float
    stolen_s: float
    throttled_s: float


class LoadMeter:
    """It follows this process, and the children that it has now."""

    def __init__(self) -> None:
        self._children = descendants()
        self._cores = {f"cpu{core}" for core in os.sched_getaffinity(0)} if hasattr(os, "sched_getaffinity") else {""}
        self.start()

    def start(self) -> None:
        self._before = self._read()

    def stop(self) -> Load:
        before, now, cores = self._before, self._read(), len(self._cores)
        wall, cpu, stolen = now.clock - before.clock, now.cpu_s - before.cpu_s, now.stolen_s - before.stolen_s
        waits = [seconds - before.waited_s.get(thread, 0.0) for thread, seconds in now.waited_s.items()]
        others = max(0.0, cores * wall - (now.idle_s - before.idle_s) - cpu)
        return Load(wall, cpu, max(waits, default=0.0), others, (stolen + now.throttled_s - before.throttled_s) / cores)

    def _read(self) -> _Reading:
        waited, childrens_cpu = {}, 0.0
        for pid in (os.getpid(), *(child.pid for child in self._children)):
            for thread in glob(f"/proc/{pid}/task/*/schedstat"):
                waited[thread] = sum(map(int, system_file(thread).split()[1:2])) / 1e9
        for child in self._children:
            with suppress(psutil.Error):
                childrens_cpu += sum(child.cpu_times()[:2])
        rows = [row.split() for row in system_file("/proc/stat").splitlines() if row.partition(" ")[0] in self._cores]
        tick = 1 / os.sysconf("SC_CLK_TCK")
        idle = tick * sum(int(row[_IDLE]) + int(row[_IO_WAIT]) for row in rows)
        stolen = tick * sum(int(row[_STEAL]) for row in rows)
        return _Reading(perf_counter(), process_time() + childrens_cpu, waited, idle, stolen, _throttled_seconds())


def _throttled_seconds() -> float:
    """Return the time for which the container's quota has held its cores back, under either version of cgroups."""
    text = system_file("/sys/fs/cgroup/cpu.stat") or system_file("/sys/fs/cgroup/cpu/cpu.stat")
    found = re.search(r"^throttled_(usec|time) (\d+)", text, re.MULTILINE)
    return int(found[2]) / (1e6 if found[1] == "usec" else 1e9) if found else 0.0
