"""Turning records into a ranking."""

from __future__ import annotations

import math
import os
from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from statistics import median
from typing import Any, Iterable, Sequence

from graphnet_core.errors import UsageError
from graphnet_core.results.compact import Pool, compacted
from graphnet_core.results.groups import group_by, split_by_compiler, unlike_precisions
from graphnet_core.results.reading import Progress
from graphnet_core.results.record import Record
from graphnet_core.results.scores import DEFAULT_B, DEFAULT_P, SCORED_STEPS, Score, is_scored, score
from graphnet_core.results.sources import load_results
from graphnet_core.results.stats import Estimate, mean_speedup

from .causes import Cause, group_causes
from .fragments import fragment_notes

RANKED_AT = -2
"""The default t of the ranking: loose enough that rounding in large outputs does not decide it."""


@dataclass(frozen=True)
class Figures:
    """Of one compiler on one set of samples."""

    samples: int
    ok: int
    speedup: Estimate | None
    compile_s: float | None
    peak_memory_bytes: float | None
    scores: dict[int, Score]

    def to_json(self) -> dict[str, Any]:
        steps = {str(t): found for t, found in self.scores.items()}
        parts = ("alpha", "beta", "lambda_", "eta", "gamma")
        interval = self.speedup and self.speedup.low and [self.speedup.low, self.speedup.high]
        return {
            "samples": self.samples,
            "ok": self.ok,
            "pass_rate": self.ok / self.samples if self.samples else None,
            "speedup": self.speedup and self.speedup.value,
            "speedup_ci": interval,
            "compile_s": self.compile_s,
            "peak_memory_bytes": self.peak_memory_bytes,
            "S": {t: found.value for t, found in steps.items() if int(t) <= 0},
            "ES": {t: found.value for t, found in steps.items()},
            **{part.rstrip("_"): {t: getattr(found, part) for t, found in steps.items()} for part in parts},
        }


@dataclass(frozen=True)
class Standing:
    name: str
    overall: Figures
    by_category: dict[str, Figures]
    by_task: dict[str, Figures]
    left_out: dict[str, int]
    """By reason: a status, or "not shared"."""
    scored: list[Record]


@dataclass(frozen=True)
class Report:
    standings: list[Standing]
    """Best first."""
    causes: list[Cause]
    notes: list[str]
    records: list[Record]
    t: int
    b: float
    p: float
    runs: list[Progress] = field(default_factory=list)
    """How many records each source has, of how many that were planned."""

    def to_json(self) -> dict[str, Any]:
        compilers = {
            s.name: {
                **s.overall.to_json(),
                "left_out": s.left_out,
                "by_category": {name: figures.to_json() for name, figures in s.by_category.items()},
                "by_task": {name: figures.to_json() for name, figures in s.by_task.items()},
            }
            for s in self.standings
        }
        causes = [
            {
                "compiler": cause.compiler,
                "status": cause.status,
                "message": cause.message,
                "samples": [record.key.label for record in cause.records],
                "command": cause.command,
            }
            for cause in self.causes
        ]
        runs = [asdict(run) for run in self.runs]
        return {
            "t": self.t,
            "b": self.b,
            "p": self.p,
            "compilers": compilers,
            "causes": causes,
            "notes": self.notes,
            "runs": runs,
        }


def make_report(
    results: Iterable[str | os.PathLike[str]] | str | os.PathLike[str],
    *,
    t: int = RANKED_AT,
    b: float = DEFAULT_B,
    p: float = DEFAULT_P,
    whole_records: bool = True,
) -> Report:
    """Ranks the compilers in `results` (folders, files or upstream's logs) by ES(`t`), on the samples they share.

    Without `whole_records`, they lose what no report shows, such as the lists of times. That is most of their size.
    """
    if not (0 < b <= 1 and 0 <= p < math.inf and t in SCORED_STEPS):
        raise UsageError("-b must be above 0 and at most 1, -p 0 or more, and -t from -10 to 4.")
    paths = [results] if isinstance(results, (str, os.PathLike)) else results
    loaded, runs = load_results(paths, partial(compacted, pool=Pool(), whole=whole_records))
    # Taken before the split by hardware, since a cluster gives each kind of node other samples.
    scored = [
        {r.key.sample_and_variant for r in own if is_scored(r)}
        for own in group_by(loaded, lambda r: r.compiler).values()
    ]
    shared = set.intersection(*filter(None, scored)) if any(scored) else set()
    groups = split_by_compiler(loaded)
    del loaded  # with the renaming in place below, no record is held twice
    standings = []
    for name, own in groups.items():
        for position, record in enumerate(own):
            if record.compiler != name:
                own[position] = replace(record, compiler=name)
        counted = [r for r in own if is_scored(r) and (r.key.sample_and_variant in shared or not shared)]
        left_out = Counter(
            _why_left_out(r) for r in own if not is_scored(r) or (shared and r.key.sample_and_variant not in shared)
        )
        categories, tasks = (
            {key: _figures(part, b, p) for key, part in sorted(group_by(counted, label).items())}
            for label in (lambda r: r.category or "none", lambda r: r.task or "none")
        )
        standings.append(Standing(name, _figures(counted, b, p), categories, tasks, dict(left_out), counted))
    standings.sort(key=lambda s: -s.overall.scores[t].value if s.overall.scores else 0)
    records = [record for own in groups.values() for record in own]
    notes = [*(f"{run}." for run in runs if run.unfinished), *_notes(records, bool(shared))]
    notes += fragment_notes(records)
    return Report(standings, group_causes(records), notes, records, t, b, p, runs)


def _why_left_out(record: Record) -> str:
    if is_scored(record):
        return "not shared"
    return f"{record.status} in eager" if record.failed and record.status != "bad_sample" else record.status


def _figures(records: Sequence[Record], b: float, p: float) -> Figures:
    good = [record for record in records if record.status == "ok"]

    def middle(values: list[Any]) -> float | None:
        known = [value for value in values if value is not None]
        return median(known) if known else None

    return Figures(
        samples=len(records),
        ok=len(good),
        speedup=mean_speedup([record.speedup for record in good if record.speedup]),
        compile_s=middle([record.compile_s for record in good]),
        peak_memory_bytes=middle([record.peak_memory_bytes for record in good]),
        scores={t: score(records, t, b, p) for t in SCORED_STEPS} if records else {},
    )


def _notes(records: Sequence[Record], any_shared: bool) -> list[str]:
    scored = list(filter(is_scored, records))
    notes = []
    if scored and not any_shared:
        notes.append("The compilers share no sample. Each is scored on its own, so the order is no ranking.")
    varying: dict[str, set[Any]] = {
        "hardware": {record.machine for record in scored},
        "torch versions": {(record.versions or {}).get("torch") for record in scored},
        "thread counts": {record.threads for record in scored},
        "precisions": unlike_precisions(scored),
        "--weights": {record.weights for record in scored},
    }
    for what, values in varying.items():
        if len(values - {None}) > 1:
            notes.append(f"The baselines differ in {what}: {', '.join(sorted(map(str, values - {None})))}.")
    for compiler, chip in dict.fromkeys((r.compiler, r.machine) for r in scored if r.on_accelerator):
        notes.append(f"Unlike hardware: {compiler} ran on {chip}, and its eager baseline on the CPU.")
    if any(record.origin == "upstream" for record in records):
        notes.append("Upstream's logs are scored its way: eager's failures count, and nothing proves compilation.")
    return notes
