"""Loading records from our results or from upstream's logs."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Callable, Generic, Iterable, TypeVar

from graphnet_core.common.errors import UsageError
from graphnet_core.common.privacy import Mask, shown_path
from graphnet_core.results.jobs import JobKey
from graphnet_core.results.masking import masked
from graphnet_core.results.reading import (
    PLAN,
    RESULTS,
    Progress,
    RecordLines,
    no_records,
    plan_beside,
    progress_of,
    read_lines,
    read_plan,
)
from graphnet_core.results.record import Record

from .run_info import RunInfo
from .upstream_log import UNFINISHED_JOB, read_upstream_log

Kept = TypeVar("Kept")


@dataclass(frozen=True)
class Run(Generic[Kept]):
    jobs: dict[JobKey, Kept]
    progress: Progress
    info: RunInfo


def load_run(source: str | os.PathLike[str], keep: Callable[[Record], Kept]) -> Run[Kept]:
    """Load a run, with only what `keep` takes of each record. A large run's whole records do not fit in memory."""
    path = Path(os.path.expanduser(source))
    name = shown_path(path)
    if path.name == PLAN and read_plan(path):
        path = path.parent
    jobs: dict[JobKey, Kept] = {}
    stated: dict[JobKey, int | None] = {}
    mask = Mask()  # A release stored absolute paths, and so do upstream's logs.

    def add(records: Iterable[Record]) -> None:
        for record in records:
            key = record.key
            if key in jobs:
                raise UsageError(f"{path}: {key.label} with {key.compiler} appears twice. Give each run separately.")
            jobs[key] = keep(masked(record, mask))
            stated[key] = record.planned

    if path.is_dir() and not (path / RESULTS).exists():
        logs = [read_lines(log) for log in sorted(path.glob("*.log"))]
    else:
        file = path / RESULTS if path.is_dir() else path
        rest = read_lines(file)
        opening = []
        for line in rest:
            opening.append(line)
            if line.strip():
                break
        if "".join(opening).lstrip()[:1] in ("", "{", "\0"):
            lines = RecordLines(chain(opening, rest), file)
            add(record for _, record in lines)
            progress = progress_of(name, file, stated, lines.cut_off)
            return Run(jobs, progress, RunInfo.of(name, plan_beside(file)))
        logs = [chain(opening, rest)]
    cut_off = False
    for log in logs:
        records = read_upstream_log(log)
        add(records)
        cut_off |= bool(records) and records[-1].error in UNFINISHED_JOB
    if not jobs:
        raise UsageError(f"{path}: neither GraphNet results ({RESULTS}) nor a log of upstream's harness.")
    return Run(jobs, Progress(name, len(jobs), None, cut_off), RunInfo(name))


def identity_of(source: str | os.PathLike[str]) -> Path:
    """Return a path that is the same for each way to name one run."""
    path = Path(os.path.realpath(os.path.expanduser(source)))
    return path.parent if path.name in (RESULTS, PLAN) else path


def distinct_runs(sources: Iterable[str | os.PathLike[str]]) -> list[str]:
    first: dict[Path, str] = {}
    for source in sources:
        first.setdefault(identity_of(source), os.fspath(source))
    return list(first.values())


def load_results(
    paths: Iterable[str | os.PathLike[str]], keep: Callable[[Record], Record]
) -> tuple[list[Record], list[Progress], list[RunInfo]]:
    """Load the records of all `paths`, with absolute paths to their code, and each run's progress and facts.

    A compiler that measured the same sample twice is named after its run, unless its qualifiers tell the two apart.
    """
    runs = [load_run(path, keep) for path in distinct_runs(paths)]
    if not any(run.jobs for run in runs):
        raise no_records(run.progress for run in runs)
    repeated = {
        run.jobs[key].title
        for number, run in enumerate(runs)
        for earlier in runs[:number]
        for key in run.jobs.keys() & earlier.jobs.keys()
        if run.jobs[key].qualifier == earlier.jobs[key].qualifier
    }
    labels_differ = len({run.info.name for run in runs}) == len(runs)
    records = []
    for run in runs:
        name = run.info.name if labels_differ else run.info.source
        source = Path(os.path.abspath(os.path.expanduser(run.info.source)))
        folder = source if source.is_dir() else source.parent
        for key in list(run.jobs):
            record = run.jobs.pop(key)  # It is taken out, so that a renamed record is not held twice.
            if record.title in repeated:
                record = replace(record, compiler=f"{record.compiler} ({name})")
            if record.code:
                record = replace(record, code=[str(folder / file) for file in record.code])
            records.append(record)
    return records, [run.progress for run in runs], [run.info for run in runs]
