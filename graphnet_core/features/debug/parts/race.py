"""Timing a compiler in turns with its baseline, which is eager or a rival."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from typing import NamedTuple, Sequence

from graphnet_core.common.ownership import OwnedFolder
from graphnet_core.results.record import Record
from graphnet_core.results.stats import paired_speedup, with_run_noise
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import JobGroup
from graphnet_core.runner.measuring.sample import measure_sample


class Speedup(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Race:
    """The records of one job. Its figures exist only if nothing is `untimed`."""

    record: Record
    rival: Record | None = None

    @property
    def records(self) -> list[Record]:
        return [self.record, self.rival] if self.rival else [self.record]

    @property
    def untimed(self) -> Record | None:
        """Return the first record that has no time, if there is one."""
        return next((record for record in self.records if record.status != "ok" or not record.speedup_ci), None)

    @property
    def baseline(self) -> str:
        return self.rival.title if self.rival else "eager"

    @property
    def compiled_ms(self) -> float:
        return self.record.compiled_ms or 0.0

    @property
    def baseline_ms(self) -> float:
        return (self.rival.compiled_ms if self.rival else self.record.eager_ms) or 0.0

    @property
    def round_ms(self) -> float:
        """Return the time of one call on every side. Eager takes its turn even if there is a rival."""
        return (self.record.eager_ms or 0) + sum(record.compiled_ms or 0 for record in self.records)

    @property
    def speedup(self) -> Speedup:
        """Return how many times as fast as its baseline the compiler is, with a 95% interval."""
        baseline = self.rival.compiled_times_ms if self.rival else self.record.eager_times_ms
        found = paired_speedup(baseline or (), self.record.compiled_times_ms or ())
        return Speedup(found.value, *with_run_noise(found.value, [found.low or found.value, found.high or found.value]))


def measure_with_each(
    sessions: Sequence[BackendSession], jobs: JobGroup, deadline: float | None = None, audited: bool = True
) -> list[list[Record]]:
    """Measure the jobs with all the backends in turns. Return, for each job, a record for each backend."""
    named = {session.client.setup.name: session for session in sessions}
    groups = [[replace(job, compiler=name) for job in jobs] for name in named]
    records = measure_sample(named, groups, OwnedFolder(sessions[0].client.scratch), deadline=deadline, audited=audited)
    return [records[position :: len(jobs)] for position in range(len(jobs))]


def run_race(sessions: Sequence[BackendSession], jobs: JobGroup) -> list[Race]:
    """Return a race for each job, with every check. `sessions` are the compiler's and any rival's."""
    return [Race(*records) for records in measure_with_each(sessions, jobs)]


def run_quick_race(sessions: Sequence[BackendSession], jobs: JobGroup, trials: int, deadline: float | None) -> Race:
    """Return the last job's race. Its results are checked, but its times are trusted."""
    quick = [_quick(session, trials) for session in sessions]
    return Race(*measure_with_each(quick, jobs, deadline, audited=False)[-1])


def _quick(session: BackendSession, trials: int) -> BackendSession:
    """Compile times do not count here, so the start-up is repeated only if it has left files that save time."""
    start_up = session.info.start_up
    info = replace(session.info, start_up=start_up if start_up and os.listdir(start_up.folder) else None)
    return replace(session, info=info, settings=replace(session.settings, trials=trials))
