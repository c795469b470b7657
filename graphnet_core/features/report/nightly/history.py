"""Many runs over time."""

from __future__ import annotations

import math
import os
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Iterable, Iterator, Sequence

from graphnet_core.common.errors import UsageError
from graphnet_core.common.vocabulary import RIGHT
from graphnet_core.features.report.compact import Pool
from graphnet_core.features.report.run_info import RunInfo
from graphnet_core.features.report.sources import Run, distinct_runs, load_run
from graphnet_core.results.groups import group_by
from graphnet_core.results.jobs import JobKey
from graphnet_core.results.reading import PLAN, no_records
from graphnet_core.results.stats import geometric_mean

from .changes import Brief, brief_of, on_same_hardware, setting_changes, titles_of
from .compare import SPEED_THRESHOLD
from .history_events import Event, find_events
from .matching import Timeline, match_jobs


@dataclass(frozen=True)
class Point:
    """One compiler and variant in one run."""

    records: int
    ok: int
    speedup: float | None
    """The geometric mean speedup. A sample that was not timed in this run counts at its last known speedup."""
    eager_ms: float | None
    """The geometric mean of eager's times, with gaps filled as for `speedup`. It shows the machine's drift."""
    method: int | None = None
    """The records' way of timing. Speedups of different methods do not compare."""


@dataclass(frozen=True)
class History:
    runs: list[RunInfo]
    """The runs, the oldest first."""
    names: list[str]
    """Each run's label, or its path where it has no label of its own."""
    trends: dict[str, list[Point]]
    """A point for each run, by compiler, with its variant if it has one."""
    events: list[Event]
    notes: list[tuple[int, str]]
    """What differs in a run besides its results, with the run's number."""
    speedups: dict[JobKey, list[float | None]]
    dated: bool
    """Whether the runs were put in order by their dates, and not left as given."""
    mixed_hardware: bool
    """Whether any sample was timed on several kinds of hardware, or with several thread counts."""
    titles: dict[str, str] = field(default_factory=dict)
    """Each compiler as it is shown, with its qualifiers."""
    followed: int = 0
    """How many jobs are in more than one run."""

    def to_json(self) -> dict[str, Any]:
        events = [
            {
                "run": self.names[event.run],
                "sample": event.job.sample,
                "compiler": event.job.compiler,
                "variant": event.job.variant,
                "kind": event.kind,
                "detail": event.detail,
                "ratio": event.ratio,
            }
            for event in self.events
        ]
        return {
            "runs": [{"name": name, **run.to_json()} for name, run in zip(self.names, self.runs)],
            "trends": {name: [asdict(point) for point in points] for name, points in self.trends.items()},
            "changes": events,
            "titles": self.titles,
            "notes": [{"run": self.names[run], "note": note} for run, note in self.notes],
        }


def make_history(results: Iterable[str | os.PathLike[str]], *, threshold: float = SPEED_THRESHOLD) -> History:
    """Follow the jobs through `results`, each one run. Changes of speed under the fraction `threshold` do not count."""
    if not 0 <= threshold < math.inf:
        raise UsageError("A threshold must be 0 or more.")
    given = [results] if isinstance(results, (str, os.PathLike)) else results
    paths = distinct_runs(given)
    # Folders without a run are skipped. A job cancelled at its start leaves one, which must not stop later histories.
    paths = [path for path in paths if not os.path.isdir(path) or _has_run(path)] or paths
    keep = partial(brief_of, pool=Pool())
    runs = [load_run(path, keep) for path in paths]
    if not any(run.jobs for run in runs):
        raise no_records(run.progress for run in runs)
    dated = all(run.info.started for run in runs)
    if dated:
        runs.sort(key=lambda run: str(run.info.started))
    timelines = [_under_one_name(timeline) for timeline in match_jobs([run.jobs.values() for run in runs])]
    entries = sorted((entry for timeline in timelines for entry in timeline), key=lambda entry: entry[0])
    titles = titles_of((record.compiler, record.qualifier) for _, record in entries)
    by_series = group_by(timelines, lambda timeline: timeline[0][1].series(titles))
    return History(
        runs=[run.info for run in runs],
        names=_names([run.info for run in runs]),
        trends={name: _trend(own, len(runs)) for name, own in by_series.items()},
        events=find_events(timelines, threshold),
        notes=sorted(dict.fromkeys(_notes(runs, timelines)), key=lambda note: note[0]),
        speedups={timeline[0][1].job: _values(timeline, "speedup", len(runs)) for timeline in timelines},
        dated=dated,
        titles=titles,
        mixed_hardware=any(map(_changes_hardware, timelines)),
        followed=sum(len(timeline) > 1 for timeline in timelines),
    )


def _under_one_name(timeline: Timeline) -> Timeline:
    """Give all records the sample's longest name, which tells it from the most others."""
    name = max((record.sample for _, record in timeline), key=len)
    return [(run, record if record.sample == name else record._replace(sample=name)) for run, record in timeline]


def _has_run(folder: str) -> bool:
    return any(file.name != PLAN and not file.name.startswith(".") for file in Path(folder).iterdir() if file.is_file())


def _changes_hardware(timeline: Timeline) -> bool:
    timed = [record for _, record in timeline if record.speedup]
    return not all(on_same_hardware(timed[0], record) for record in timed)


def _names(runs: Sequence[RunInfo]) -> list[str]:
    names = [run.name for run in runs]
    return [name if names.count(name) == 1 else f"{name} ({run.source})" for name, run in zip(names, runs)]


def _values(timeline: Timeline, name: str, runs: int) -> list[float | None]:
    timed = {run: getattr(record, name) for run, record in timeline if record.status == "ok"}
    return [timed.get(run) for run in range(runs)]


def _trend(timelines: Sequence[Timeline], runs: int) -> list[Point]:
    speedups = _means(timelines, "speedup", runs)
    eager_times = _means(timelines, "eager_ms", runs)
    by_run = group_by((entry for timeline in timelines for entry in timeline), lambda entry: entry[0])
    points = []
    for run in range(runs):
        records = [record for _, record in by_run.get(run, ())]
        right, is_timed = sum(record.status in RIGHT for record in records), any(record.speedup for record in records)
        means = (speedups[run], eager_times[run]) if is_timed else (None, None)
        points.append(Point(len(records), right, *means, method=records[0].method if records else None))
    return points


def _means(timelines: Sequence[Timeline], name: str, runs: int) -> list[float | None]:
    """Return the geometric mean of the field `name` for each run."""
    rows = [_fill_gaps(_values(timeline, name, runs)) for timeline in timelines]
    rows = [row for row in rows if row]
    return [geometric_mean([row[run] for row in rows]) if rows else None for run in range(runs)]


def _fill_gaps(values: Sequence[float | None]) -> list[float]:
    """Fill each gap with the value before it, so that a sample that comes or goes does not move the mean."""
    last = next(filter(None, values), None)
    if last is None:
        return []
    filled = []
    for value in values:
        last = value or last
        filled.append(last)
    return filled


def _notes(runs: Sequence[Run[Brief]], timelines: Iterable[Timeline]) -> Iterator[tuple[int, str]]:
    for number, run in enumerate(runs):
        if run.progress.unfinished:
            yield number, str(run.progress)
    for timeline in timelines:
        timed = [(run, record) for run, record in timeline if record.worked]
        for (_, old), (number, new) in zip(timed, timed[1:]):
            for note in setting_changes(old, new):
                yield number, note
