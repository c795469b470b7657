"""The figures of one compiler on one variant."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from statistics import median
from typing import Any, Mapping, Sequence

from graphnet_core.common.variants import variant_label
from graphnet_core.common.vocabulary import Variant
from graphnet_core.features.report.scores import SCORED_STEPS, Score, is_scored, score
from graphnet_core.results.groups import group_by
from graphnet_core.results.ranking import Timing
from graphnet_core.results.record import Record
from graphnet_core.results.stats import Estimate, mean_speedup

from .blockers import Blockers, find_blockers

NOT_SHARED = "not shared"
"""The reason given for leaving out a sample on which another compiler could not be judged."""


@dataclass(frozen=True)
class Figures:
    """The figures of one compiler on one set of samples."""

    samples: int
    ok: int
    """How many were right, with a time or without."""
    speedup: Estimate | None
    """The mean speedup over the baselines that the compilers share. The scores use each record's own speedup."""
    compile_s: float | None
    peak_memory_bytes: float | None
    scores: dict[int, Score]
    device_memory_bytes: float | None = None
    timed: int = 0

    def to_json(self) -> dict[str, Any]:
        steps = {str(t): found for t, found in self.scores.items()}
        parts = ("alpha", "beta", "lambda_", "eta", "gamma")
        interval = self.speedup and self.speedup.low and [self.speedup.low, self.speedup.high]
        return {
            "samples": self.samples,
            "ok": self.ok,
            "timed": self.timed,
            "pass_rate": self.ok / self.samples if self.samples else None,
            "speedup": self.speedup and self.speedup.value,
            "speedup_ci": interval,
            "compile_s": self.compile_s,
            "peak_memory_bytes": self.peak_memory_bytes,
            "device_memory_bytes": self.device_memory_bytes,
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
    """The number of records left out for each reason: a status, "fragment" or "not shared"."""
    scored: list[Record]
    timings: list[Timing]
    """The timings of the scored records that are right."""
    blockers: Blockers
    variant: Variant | None = None
    compiler: str = ""
    """The compiler's name, which unlike `name` never includes the variant."""


def _counts_in_ranking(record: Record) -> bool:
    return is_scored(record) and not record.is_fragment


def shared_samples(records: Sequence[Record]) -> set[str]:
    """Return the samples that every compiler is scored on. A compiler with no score at all takes none away."""
    by_compiler = group_by(filter(_counts_in_ranking, records), lambda record: record.title)
    scored = [{record.sample for record in own} for own in by_compiler.values()]
    return set.intersection(*scored) if scored else set()


def standing_of(
    own: Sequence[Record], timings: Sequence[Timing], shared: set[str], name_variant: bool, b: float, p: float
) -> Standing:
    """Sum up the records of one compiler on one variant. `timings` belong to those records."""
    by_sample = {timing.record.sample: timing for timing in timings}
    counted: list[Record] = []
    left_out: Counter[str] = Counter()
    for record in own:
        if _counts_in_ranking(record) and (record.sample in shared or not shared):
            counted.append(record)
        else:
            left_out[_why_left_out(record)] += 1
    categories, tasks = (
        {key: _figures(part, by_sample, b, p) for key, part in sorted(group_by(counted, label).items())}
        for label in (lambda r: r.category or "none", lambda r: r.task or "none")
    )
    name, variant = own[0].compiler, own[0].variant
    title = f"{name} ({variant_label(variant)})" if name_variant and variant else name
    overall, timed = _figures(counted, by_sample, b, p), [by_sample[r.sample] for r in counted if r.sample in by_sample]
    return Standing(
        title, overall, categories, tasks, dict(left_out), counted, timed, find_blockers(own), variant, name
    )


def _why_left_out(record: Record) -> str:
    if is_scored(record):
        return "fragment" if record.is_fragment else NOT_SHARED
    return f"{record.status} in eager" if record.failed and record.status != "bad_sample" else record.status


def _figures(records: Sequence[Record], timings: Mapping[str, Timing], b: float, p: float) -> Figures:
    good = [record for record in records if record.right]
    speedups = [timings[record.sample].speedup for record in good if record.sample in timings]
    lacks_times = any(record.status == "untimed" for record in good) and not speedups

    def middle(values: list[Any]) -> float | None:
        known = [value for value in values if value is not None]
        return median(known) if known else None

    return Figures(
        samples=len(records),
        ok=len(good),
        speedup=mean_speedup(speedups),
        compile_s=middle([record.compile_s for record in good]),
        peak_memory_bytes=middle([record.peak_memory_bytes for record in good]),
        scores={t: score(records, t, b, p) for t in SCORED_STEPS} if records and not lacks_times else {},
        device_memory_bytes=middle([record.device_memory_bytes for record in good]),
        timed=len(speedups),
    )
