"""The runs at which a job's status or speed changed."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import median
from typing import Iterator, Mapping, Sequence, Tuple

from graphnet_core.report.text import figure, percent
from graphnet_core.results.groups import group_by
from graphnet_core.results.jobs import JobKey

from . import noise
from .changes import Brief, on_same_hardware, why_unlike
from .levels import find_levels
from .noise import Measured

Timeline = Sequence[Tuple[int, Brief]]
"""One job's records, each with the number of its run. Runs that lack the job are not in it."""


@dataclass(frozen=True)
class Event:
    run: int
    """The first run that shows the change, counted from 0."""
    job: JobKey
    kind: str
    """"failed", "fixed", "status", "slower", "faster", "sample changed" or "sizes changed"."""
    detail: str
    ratio: float | None = None
    """For a change of speed: the new speedup over the old."""


def find_events(timelines: Mapping[JobKey, Timeline], threshold: float) -> list[Event]:
    events = [event for timeline in timelines.values() for event in _outright_events(timeline)]
    stretches = [stretch for timeline in timelines.values() for stretch in _comparable_stretches(timeline)]
    critical = noise.critical_value(sum(len(stretch) - 1 for stretch in stretches))
    for own in group_by(stretches, lambda stretch: stretch[0][1].series).values():
        between = _noise_of_a_run(own)
        for stretch in own:
            events += _steps(stretch, between, math.log1p(threshold), critical)
    return sorted(events, key=lambda event: event.run)


def _outright_events(timeline: Timeline) -> Iterator[Event]:
    for (_, old), (run, new) in zip(timeline, timeline[1:]):
        unlike = why_unlike(old, new)
        if old.status != new.status:
            kind = "failed" if new.failed else "fixed" if old.failed and new.status in ("ok", "built") else "status"
            reason = f": {new.headline}" if new.headline else ""
            yield Event(run, new.job, kind, f"{old.status} to {new.status}{reason}")
        elif unlike:
            yield Event(run, new.job, *unlike)


def _comparable_stretches(timeline: Timeline) -> list[Timeline]:
    """Its timed records, grouped so that each group has one graph and one kind of hardware.

    A pool of CI machines may alternate between kinds, so a group's runs need not be consecutive.
    """
    stretches: list[list[tuple[int, Brief]]] = []
    for run, record in timeline:
        if record.status != "ok" or not record.speedup:
            continue
        alike = (s for s in stretches if on_same_hardware(s[-1][1], record) and not why_unlike(s[-1][1], record))
        stretch = next(alike, None)
        if stretch is None:
            stretches.append([(run, record)])
        else:
            stretch.append((run, record))
    return list(stretches)


def _measured(record: Brief, between: float = 0.0) -> Measured:
    return Measured(math.log(record.speedup or 1), math.hypot(noise.deviation_of(record.speedup_ci), between))


def _noise_of_a_run(stretches: Sequence[Timeline]) -> float:
    """Measured on the differences between successive runs, of which a step spoils only one."""
    series = [[_measured(record) for _, record in stretch] for stretch in stretches]
    differences = [
        Measured(new.value - old.value, math.hypot(old.deviation, new.deviation))
        for points in series
        for old, new in zip(points, points[1:])
    ]
    between_two = noise.noise_between_processes(noise.centred(differences)) if differences else None
    return (noise.ASSUMED_NOISE if between_two is None else between_two) / math.sqrt(2)


def _steps(stretch: Timeline, between: float, least: float, critical: float) -> Iterator[Event]:
    levels = find_levels([_measured(record, between) for _, record in stretch], least, critical)
    starts = [level.first for level in levels]
    parts = [stretch[start:end] for start, end in zip(starts, [*starts[1:], len(stretch)])]
    times = [median(record.compiled_ms or 0 for _, record in part) for part in parts]
    for number in range(1, len(levels)):
        was, now = math.exp(levels[number - 1].mean), math.exp(levels[number].mean)
        run, record = parts[number][0]
        detail = f"{figure(was, '×')} to {figure(now, '×')} ({percent(now / was)}), "
        detail += f"{figure(times[number - 1])} to {figure(times[number], ' ms')}"
        yield Event(run, record.job, "faster" if now > was else "slower", detail, now / was)
