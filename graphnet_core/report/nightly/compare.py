"""What changed between two runs."""

from __future__ import annotations

import math
import os
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any, Final, Mapping, Sequence

from graphnet_core.errors import UsageError
from graphnet_core.report.text import count, figure, listed
from graphnet_core.results.compact import Pool
from graphnet_core.results.groups import group_by
from graphnet_core.results.jobs import JobKey, variant_text
from graphnet_core.results.reading import no_records
from graphnet_core.results.run_info import RunInfo
from graphnet_core.results.sources import Run, identity_of, load_run
from graphnet_core.variants import variant_label
from graphnet_core.vocabulary import Variant

from .changes import Brief, ChangeKind, Effect, brief_of, outright_changes, setting_changes, titles_of, why_unlike
from .speed_change import OldAndNew, Overall, speed_changes

SPEED_THRESHOLD = 0.05
COST_THRESHOLD = 0.5
"""Compile time and memory are measured once, with no interval."""
UNFINISHED: Final = "unfinished"

Jobs = Mapping[JobKey, Brief]


@dataclass(frozen=True)
class Change:
    effect: Effect
    kind: ChangeKind
    sample: str
    """Empty, like `compiler`, for the kind "unfinished", which is about the whole new run."""
    compiler: str
    detail: str
    variant: Variant | None = None

    @property
    def job(self) -> JobKey:
        return JobKey(self.sample, self.compiler, variant_text(self.variant))


@dataclass(frozen=True)
class Comparison:
    compared: int
    changes: list[Change]
    notes: list[str]
    """What differs between the runs besides their results."""
    overall: dict[str, Overall] = field(default_factory=dict)
    """By compiler, with its variant if it has one."""
    sources: list[RunInfo] = field(default_factory=list)
    """The old run and the new."""
    jobs: list[JobKey] = field(default_factory=list)
    """All of the old run's, by their names in the new one."""
    unjudged: dict[JobKey, str] = field(default_factory=dict)
    """Those that say nothing about the compiler in either run, such as skipped ones, with the reason."""
    still_failing: int = 0
    added_failing: int = 0
    """Failures among the records that only the new run has."""
    titles: dict[str, str] = field(default_factory=dict)
    """Each compiler as it is shown, with its qualifiers."""

    @property
    def undecided(self) -> int:
        """How many jobs are unjudged or have something inconclusive, and have no regression."""
        doubtful = {change.job for change in self.changes if change.effect == "inconclusive"}
        worse = {change.job for change in self.changes if change.effect == "regression"}
        return len(doubtful.union(self.unjudged) - worse)

    @property
    def mostly_inconclusive(self) -> bool:
        return 2 * self.undecided > len(self.jobs)

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "mostly_inconclusive": self.mostly_inconclusive,
            "compared": self.compared,
            "unjudged": len(self.unjudged),
            "still_failing": self.still_failing,
            "added_failing": self.added_failing,
            "changes": [asdict(change) for change in self.changes],
            "titles": self.titles,
            "notes": self.notes,
            "overall": {name: asdict(overall) for name, overall in self.overall.items()},
            "sources": [source.to_json() for source in self.sources],
        }

    @property
    def verdict(self) -> str:
        effects = {change.effect for change in self.changes}
        return next((effect for effect in ("regression", "inconclusive") if effect in effects), "no regression")


def compare(
    old: str | os.PathLike[str],
    new: str | os.PathLike[str],
    *,
    threshold: float = SPEED_THRESHOLD,
    cost_threshold: float = COST_THRESHOLD,
) -> Comparison:
    """Thresholds are fractions: smaller changes of speed, or of compile time and memory, do not count."""
    if not (0 <= threshold < math.inf and 0 <= cost_threshold < math.inf):
        raise UsageError("A threshold must be 0 or more.")
    keep = partial(brief_of, pool=Pool())
    before, after = load_run(old, keep), load_run(new, keep)
    empty = [run.progress for run in (before, after) if not run.jobs]
    if not before.jobs or not (after.jobs or after.progress.unfinished):
        raise no_records(empty)
    pairs, missing = _pair_up(before.jobs, after.jobs)
    if not pairs and not after.progress.unfinished:
        raise UsageError(f"{old} and {new} have no sample and compiler in common.{_variants_hint(before, after)}")

    changes = []
    if after.progress.unfinished:  # what it never reached may be what is broken
        changes.append(Change("regression", UNFINISHED, "", "", "Part of a run cannot pass. Finish it with --resume."))
    for a, b in pairs:
        for effect, kind, detail in outright_changes(a, b, cost_threshold):
            changes.append(Change(effect, kind, b.sample, b.compiler, detail, b.variant))
    titles = titles_of((new.compiler, one.qualifier) for old, new in pairs for one in (old, new))
    of_speed, overall = _changes_of_speed(pairs, threshold, titles)
    changes += of_speed
    changes += [
        Change("inconclusive", "missing", r.sample, r.compiler, "not in the new run", r.variant) for r in missing
    ]
    paired = [record.job for _, record in pairs]
    added = [after.jobs[job] for job in after.jobs.keys() - set(paired)]
    return Comparison(
        compared=len(pairs),
        changes=changes,
        notes=_notes(pairs, before, after, len(added)),
        overall=overall,
        sources=[before.info, after.info],
        jobs=[*paired, *(record.job for record in missing)],
        unjudged={b.job: b.outcome for a, b in pairs if not (_is_judged(a) or _is_judged(b))},
        still_failing=sum(a.against_compiler and b.against_compiler for a, b in pairs),
        added_failing=sum(record.against_compiler for record in added),
        titles=titles,
    )


def _is_judged(record: Brief) -> bool:
    return record.worked or record.against_compiler


def _pair_up(before: Jobs, after: Jobs) -> tuple[list[OldAndNew], list[Brief]]:
    """The pairs, and the old records that have no new one."""
    old_names, new_names = ({key.compiler for key in jobs} for jobs in (before, after))
    # Two runs of one compiler each are compared whatever those are called.
    renamed = new_names.pop() if len(old_names) == len(new_names) == 1 else None
    pairs, missing = [], []
    for key, old in before.items():
        new = after.get(key._replace(compiler=renamed or key.compiler))
        if new:
            pairs.append((old, new))
        else:
            missing.append(old)
    return pairs, missing


def _variants_hint(before: Run[Brief], after: Run[Brief]) -> str:
    was, now = (sorted({variant_label(record.variant) for record in run.jobs.values()}) for run in (before, after))
    if set(was) & set(now):
        return ""
    return f" Only equal variants are compared: the first is {listed(was):.200}, and the second {listed(now):.200}."


def _changes_of_speed(
    pairs: Sequence[OldAndNew], threshold: float, titles: Mapping[str, str]
) -> tuple[list[Change], dict[str, Overall]]:
    timed = [(a, b) for a, b in pairs if a.speedup and b.speedup and not why_unlike(a, b)]
    meanings: dict[str, tuple[Effect, ChangeKind]] = {
        "slower": ("regression", "slower"),
        "faster": ("improvement", "faster"),
        "inconclusive": ("inconclusive", "speed"),
    }
    changes, overall = [], {}
    for name, own in group_by(timed, lambda pair: pair[1].series(titles)).items():
        speeds, overall[name] = speed_changes(own, threshold, tests=len(timed))
        for (a, b), speed in zip(own, speeds):
            if speed.verdict != "same":
                detail = f"{figure(a.compiled_ms)} to {figure(b.compiled_ms, ' ms')}, {figure(a.speedup, '×')} to "
                detail += figure(b.speedup, "×") + (f": {speed.reason}" if speed.reason else "")
                changes.append(Change(*meanings[speed.verdict], b.sample, b.compiler, detail, b.variant))
    return changes, overall


def _notes(pairs: Sequence[OldAndNew], before: Run[Brief], after: Run[Brief], added: int) -> list[str]:
    notes = [str(run.progress) for run in (before, after) if run.progress.unfinished]
    if identity_of(before.info.source) == identity_of(after.info.source):
        notes.append("both are the same run")
    if before.info.started and after.info.started and after.info.started < before.info.started:
        notes.append("the new run started before the old one")
    notes += dict.fromkeys(note for old, new in pairs for note in setting_changes(old, new))
    if added:
        notes.append(f"{count(added, 'record')} only in the new run")
    return notes
