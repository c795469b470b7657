"""The runs at which a job's status or speed changed."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import median
from typing import Iterator, Literal, Sequence

from graphnet_core.common.vocabulary import RIGHT
from graphnet_core.results.groups import group_by
from graphnet_core.results.jobs import JobKey
from graphnet_core.terminal.text import figure, percent

from . import noise
from .changes import Brief, NotComparable, on_same_hardware, why_not_comparable
from .levels import find_levels
from .matching import Timeline
from .noise import Measured

EventKind = Literal["failed", "fixed", "status", "slower", "faster", NotComparable]


@dataclass(frozen=True)
class Event:
    run: int
    """The first run that shows the change, counted from 0."""
    job: JobKey
    kind: EventKind
    detail: str
    ratio: float | None = None
    """The new speedup over the old, if the event is a change of speed."""


def find_events(timelines: Sequence[Timeline], threshold: float) -> list[Event]:
    events = [event for timeline in timelines for event in _outright_events(timeline)]
    stretches = [stretch for timeline in timelines for stretch in _comparable_stretches(timeline)]
    critical = noise.critical_value(sum(len(stretch) - 1 for stretch in stretches))
    for own in group_by(stretches, lambda stretch: stretch[0][1].series({})).values():
        process_noise = _noise_of_a_run(own)
        for stretch in own:
            events += _steps(stretch, process_noise, math.log1p(threshold), critical)
    return sorted(events, key=lambda event: event.run)


def _outright_events(timeline: Timeline) -> Iterator[Event]:
    run, first = timeline[0]
    if run > 0 and first.failed:
        yield Event(run, first.job, "failed", f"new, and {first.outcome}")
    for (_, old), (run, new) in zip(timeline, timeline[1:]):
        not_comparable = why_not_comparable(old, new)
        if old.status != new.status and not (old.status in RIGHT and new.status in RIGHT):
            yield Event(run, new.job, _status_change(old, new), f"{old.status} to {new.outcome}")
        elif not_comparable:
            yield Event(run, new.job, *not_comparable)


def _status_change(old: Brief, new: Brief) -> EventKind:
    if new.failed:
        return "failed"
    return "fixed" if old.failed and new.worked else "status"


def _comparable_stretches(timeline: Timeline) -> list[Timeline]:
    """Group a job's timed records, so that each group has one graph and one kind of hardware.

    A group's runs need not be consecutive, because a pool of CI machines may alternate between kinds.
    """
    stretches: list[list[tuple[int, Brief]]] = []
    for run, record in timeline:
        if record.status != "ok" or not record.speedup:
            continue
        alike = (s for s in stretches if on_same_hardware(s[-1][1], record))
        stretch = next((s for s in alike if not why_not_comparable(s[-1][1], record)), None)
        if stretch is None:
            stretches.append([(run, record)])
        else:
            stretch.append((run, record))
    return list(stretches)


def _measured(record: Brief, added_sd: float = 0.0) -> Measured:
    return Measured(math.log(record.speedup or 1), math.hypot(noise.sd_of(record.speedup_ci), added_sd))


def _noise_of_a_run(stretches: Sequence[Timeline]) -> float:
    """Estimate the noise of one run from the changes between successive runs.

    Each pair of runs is taken by itself if it has enough samples, so that what happens to all at once is not noise.
    """
    by_runs: dict[tuple[int, int], list[Measured]] = {}
    for stretch in stretches:
        for (old_run, old_record), (new_run, new_record) in zip(stretch, stretch[1:]):
            old, new = _measured(old_record), _measured(new_record)
            change = Measured(new.value - old.value, math.hypot(old.sd, new.sd))
            by_runs.setdefault((old_run, new_run), []).append(change)
    pooled = [change for changes in by_runs.values() for change in changes]
    for groups in (by_runs.values(), [pooled]):
        known = [sd for sd in map(noise.noise_between_processes, groups) if sd is not None]
        if known:
            return median(known) / math.sqrt(2)
    return noise.assumed_noise(stretches[-1][0][1].method) / math.sqrt(2)


def _steps(stretch: Timeline, process_noise: float, threshold: float, critical: float) -> Iterator[Event]:
    levels = find_levels([_measured(record, process_noise) for _, record in stretch], threshold, critical)
    starts = [level.first for level in levels]
    parts = [stretch[start:end] for start, end in zip(starts, [*starts[1:], len(stretch)])]
    times = [median(record.compiled_ms or 0 for _, record in part) for part in parts]
    for number in range(1, len(levels)):
        was, now = math.exp(levels[number - 1].mean), math.exp(levels[number].mean)
        run, record = parts[number][0]
        detail = f"{figure(was, '×')} to {figure(now, '×')} ({percent(now / was)}), "
        detail += f"{figure(times[number - 1])} to {figure(times[number], ' ms')}"
        yield Event(run, record.job, "faster" if now > was else "slower", detail, now / was)
