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
from graphnet_core.results.answers import find_answers
from graphnet_core.results.compact import Pool, compacted
from graphnet_core.results.groups import group_by, split_by_compiler
from graphnet_core.results.reading import Progress
from graphnet_core.results.record import Record
from graphnet_core.results.scores import DEFAULT_B, DEFAULT_P, RANKED_AT, SCORED_STEPS, Score, is_scored, score
from graphnet_core.results.sources import load_results
from graphnet_core.results.stats import Estimate, mean_speedup
from graphnet_core.variants import variant_label
from graphnet_core.vocabulary import Variant

from .answers import conclusion
from .causes import Cause, group_causes
from .fragments import fragment_notes
from .notes import baseline_notes, step_notes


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
    """By reason: a status, "fragment" or "not shared"."""
    scored: list[Record]
    variant: Variant | None = None


@dataclass(frozen=True)
class Report:
    standings: list[Standing]
    """Variant by variant, and within each the best first."""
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
                "variant": s.variant,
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
    by_variant = group_by(loaded, lambda record: record.key.variant)
    del loaded  # with the renaming in place below, no record is held twice
    standings, records, notes = [], [], [f"{run}." for run in runs if run.unfinished]
    several = len(by_variant) > 1
    for text in list(by_variant):
        shared = _shared_samples(by_variant[text])  # before the split by hardware: each kind of node gets other samples
        groups = split_by_compiler(by_variant.pop(text))
        ranking = [_standing(name, own, shared, several, b, p) for name, own in groups.items()]
        standings += sorted(ranking, key=lambda s: -s.overall.scores[t].value if s.overall.scores else 0)
        own = [record for group in groups.values() for record in group]
        notes += baseline_notes(own, bool(shared))
        records += own
    notes += [note for s in standings for note in step_notes(s.name, s.scored, t)]
    if several:
        notes.append("Each variant is ranked by itself.")
    elif records and records[0].variant:
        notes.append(f"Every figure is for {variant_label(records[0].variant)}.")
    notes += fragment_notes(records)
    notes += [f"{answer.records[0].key.label}: {conclusion(answer)}" for answer in find_answers(records)]
    return Report(standings, group_causes(records), list(dict.fromkeys(notes)), records, t, b, p, runs)


def _counts(record: Record) -> bool:
    return is_scored(record) and not record.is_fragment


def _shared_samples(records: Sequence[Record]) -> set[str]:
    """Those that every compiler is scored on. A compiler with no score at all takes none away."""
    by_compiler = group_by(filter(_counts, records), lambda record: record.compiler)
    scored = [{record.sample for record in own} for own in by_compiler.values()]
    return set.intersection(*scored) if scored else set()


def _standing(name: str, own: list[Record], shared: set[str], name_variant: bool, b: float, p: float) -> Standing:
    """Of one compiler on one variant. The records in `own` are given `name` as their compiler."""
    for position, record in enumerate(own):
        if record.compiler != name:
            own[position] = replace(record, compiler=name)
    counted: list[Record] = []
    left_out: Counter[str] = Counter()
    for record in own:
        if _counts(record) and (record.sample in shared or not shared):
            counted.append(record)
        else:
            left_out[_why_left_out(record)] += 1
    categories, tasks = (
        {key: _figures(part, b, p) for key, part in sorted(group_by(counted, label).items())}
        for label in (lambda r: r.category or "none", lambda r: r.task or "none")
    )
    variant = own[0].variant
    if name_variant and variant:
        name = f"{name} ({variant_label(variant)})"
    return Standing(name, _figures(counted, b, p), categories, tasks, dict(left_out), counted, variant)


def _why_left_out(record: Record) -> str:
    if is_scored(record):
        return "fragment" if record.is_fragment else "not shared"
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
