"""What changed between two runs."""

from __future__ import annotations

import math
import os
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any, Final, Iterator, Mapping, Sequence

from graphnet_core.common.errors import UsageError, suggest
from graphnet_core.common.variants import variant_label
from graphnet_core.common.vocabulary import Variant
from graphnet_core.features.report.compact import Pool
from graphnet_core.features.report.run_info import RunInfo
from graphnet_core.features.report.sources import Run, identity_of, load_run
from graphnet_core.results.groups import group_by
from graphnet_core.results.jobs import JobKey, variant_text
from graphnet_core.results.outcome import FAILED, NOTHING_JUDGED, PARTLY_JUDGED, PASSED
from graphnet_core.results.reading import no_records
from graphnet_core.terminal.text import count, figure, listed

from .changes import (
    Brief,
    ChangeKind,
    Effect,
    Finding,
    brief_of,
    on_same_hardware,
    outright_changes,
    setting_changes,
    titles_of,
    why_not_comparable,
)
from .exit_codes import MEANINGS, NO_REGRESSION, advice_for
from .matching import match_jobs
from .speed_change import OldAndNew, Overall, speed_changes

SPEED_THRESHOLD = 0.05
COST_THRESHOLD = 0.5
"""Compile time and memory have a wider threshold, because they are measured once, with no interval."""
UNFINISHED: Final = "unfinished"


@dataclass(frozen=True)
class Change:
    effect: Effect
    kind: ChangeKind
    sample: str
    """The sample's name. It and `compiler` are empty for the kind "unfinished", which is about the whole new run."""
    compiler: str
    detail: str
    variant: Variant | None = None

    @property
    def job(self) -> JobKey:
        return JobKey(self.sample, self.compiler, variant_text(self.variant))


@dataclass(frozen=True)
class Comparison:
    compared: int
    """How many records were really judged against their old ones."""
    changes: list[Change]
    notes: list[str]
    """What differs between the runs besides their results."""
    overall: dict[str, Overall] = field(default_factory=dict)
    """How the samples changed together, by compiler, with its variant if it has one."""
    sources: list[RunInfo] = field(default_factory=list)
    """The old run and the new."""
    jobs: list[JobKey] = field(default_factory=list)
    """The jobs of both runs. One that is in both has its name in the new run."""
    still_failing: int = 0
    added_failing: int = 0
    """Failures among the records that only the new run has."""
    titles: dict[str, str] = field(default_factory=dict)
    """Each compiler as it is shown, with its qualifiers."""
    strict: bool = True
    compilers: tuple[str, str] | None = None
    """The old and the new compiler, if they were named."""

    @property
    def doubts(self) -> list[Change]:
        """Return what is inconclusive about the jobs that have no regression."""
        worse = {change.job for change in self.changes if change.effect == "regression"}
        return [change for change in self.changes if change.effect == "inconclusive" and change.job not in worse]

    @property
    def unjudged(self) -> int:
        """Count the jobs that have something inconclusive, and no regression."""
        return len({change.job for change in self.doubts})

    @property
    def exit_code(self) -> int:
        """Return the exit code of `graphnet compare`. A gate passes only if it is 0."""
        if self.verdict == "regression":
            return FAILED
        if not self.strict or self.verdict == "no regression":
            return PASSED
        return PARTLY_JUDGED if self.compared else NOTHING_JUDGED

    @property
    def exit_meaning(self) -> str:
        excused = self.exit_code == PASSED and (self.unjudged or self.added_failing)
        return NO_REGRESSION if excused else MEANINGS[self.exit_code]

    @property
    def advice(self) -> list[str]:
        """Return what to do about each cause of an exit code that is not 0."""
        return advice_for(c.kind for c in self.changes if c.effect == self.verdict) if self.exit_code else []

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "strict": self.strict,
            "exit_code": self.exit_code,
            "exit_meaning": self.exit_meaning,
            "advice": self.advice,
            "compared": self.compared,
            "unjudged": self.unjudged,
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
    new: str | os.PathLike[str] | None = None,
    *,
    compilers: tuple[str, str] | None = None,
    threshold: float = SPEED_THRESHOLD,
    cost_threshold: float = COST_THRESHOLD,
    strict: bool = True,
) -> Comparison:
    """Compare two runs. The result's `exit_code` is 0 only if everything was judged and nothing got worse.

    `compilers` names the old and the new one. With it, one run that measured both is enough.
    Thresholds are fractions: smaller changes of speed, or of compile time and memory, do not count. Without `strict`,
    only an unfinished new run and a sample that is shown to be worse make the exit code other than 0.
    """
    if not (0 <= threshold < math.inf and 0 <= cost_threshold < math.inf):
        raise UsageError("A threshold must be 0 or more.")
    keep = partial(brief_of, pool=Pool())
    if new is None and (compilers is None or compilers[0] == compilers[1]):
        raise UsageError("Give two runs, or one run with two different compilers in --old and --new.")
    before = load_run(old, keep)
    after = before if new is None else load_run(new, keep)
    if compilers:
        before, after = _only(before, compilers[0], "--old"), _only(after, compilers[1], "--new")
    empty = [run.progress for run in (before, after) if not run.jobs]
    if not before.jobs or not (after.jobs or after.progress.unfinished):
        raise no_records(empty)
    jobs = match_jobs([before.jobs.values(), after.jobs.values()])
    pairs = [(job[0][1], job[1][1]) for job in jobs if len(job) == 2]
    missing, added = ([job[0][1] for job in jobs if len(job) == 1 and job[0][0] == run] for run in (0, 1))
    if not pairs and not after.progress.unfinished:
        sides = f"{listed(compilers)} have no sample" if compilers else f"{old} and {new} have no sample and compiler"
        raise UsageError(f"{sides} in common.{_variants_hint(before, after)}")

    titles = titles_of((record.compiler, record.qualifier) for job in jobs for _, record in job)
    changes = []
    if after.progress.unfinished:  # What the run never reached may be what is broken.
        changes.append(Change("regression", UNFINISHED, "", "", "Part of a run cannot pass. Finish it with --resume."))
    findings = chain(
        ((b, finding) for a, b in pairs for finding in outright_changes(a, b, cost_threshold)),
        _unpaired_changes(missing, added, before.progress.unfinished),
    )
    for record, (effect, kind, detail) in findings:
        if not strict and kind == "added failure":
            continue
        if not strict and kind in ("missing", "lost verdict"):
            effect = "inconclusive"
        changes.append(Change(effect, kind, record.sample, record.compiler, detail, record.variant))
    one_run = identity_of(before.info.source) == identity_of(after.info.source)
    of_speed, overall = _changes_of_speed(pairs, threshold, titles, one_run)
    changes += of_speed
    return Comparison(
        compared=_count_compared(pairs, changes),
        changes=changes,
        notes=_notes(pairs, before, after, len(added), one_run),
        overall=overall,
        sources=[before.info, after.info],
        jobs=[job[-1][1].job for job in jobs],
        still_failing=sum(a.against_compiler and b.against_compiler for a, b in pairs),
        added_failing=sum(record.failed for record in added),
        titles=titles,
        strict=strict,
        compilers=compilers,
    )


def _only(run: Run[Brief], compiler: str, flag: str) -> Run[Brief]:
    jobs = {key: record for key, record in run.jobs.items() if key.compiler == compiler}
    if run.jobs and not jobs:
        known = list(dict.fromkeys(key.compiler for key in run.jobs))
        hint = f"{suggest(compiler, known)} It has {listed(known)}."
        raise UsageError(f"{flag}: {run.info.source} has no compiler '{compiler:.80}'.{hint}")
    return replace(run, jobs=jobs)


def _unpaired_changes(
    missing: Sequence[Brief], added: Sequence[Brief], old_is_unfinished: bool
) -> Iterator[tuple[Brief, Finding]]:
    for record in missing:
        if record.has_verdict:
            yield record, ("regression", "missing", "not in the new run")
        else:
            yield record, ("inconclusive", "no verdict", f"{record.status}, and now not in the new run")
    for record in added:
        if record.failed:
            yield record, ("regression", "added failure", f"new, and {record.outcome}")
        elif not record.has_verdict:
            yield record, ("inconclusive", "no verdict", f"new, and {record.outcome}")
        elif old_is_unfinished:
            yield record, ("inconclusive", "no old verdict", "the old run stopped without measuring it")


def _count_compared(pairs: Sequence[OldAndNew], changes: Sequence[Change]) -> int:
    """Count the pairs that have two verdicts, and are either fully judged or shown to be worse."""
    unseen = {change.job for change in changes if change.effect == "inconclusive" or change.kind == "lost verdict"}
    unseen -= {change.job for change in changes if change.effect == "regression" and change.kind != "lost verdict"}
    return sum(a.has_verdict and b.has_verdict and b.job not in unseen for a, b in pairs)


def _variants_hint(before: Run[Brief], after: Run[Brief]) -> str:
    was, now = (sorted({variant_label(record.variant) for record in run.jobs.values()}) for run in (before, after))
    if set(was) & set(now):
        return ""
    return f" Only equal variants are compared: the first is {listed(was):.200}, and the second {listed(now):.200}."


def _changes_of_speed(
    pairs: Sequence[OldAndNew], threshold: float, titles: Mapping[str, str], one_run: bool
) -> tuple[list[Change], dict[str, Overall]]:
    timed = [(a, b) for a, b in pairs if a.speedup and b.speedup]
    timed = [(a, b) for a, b in timed if on_same_hardware(a, b) and not why_not_comparable(a, b)]
    meanings: dict[str, tuple[Effect, ChangeKind]] = {
        "slower": ("regression", "slower"),
        "faster": ("improvement", "faster"),
        "inconclusive": ("inconclusive", "speed"),
    }
    changes, overall = [], {}
    for name, own in group_by(timed, lambda pair: pair[1].series(titles)).items():
        speeds, overall[name] = speed_changes(own, threshold, len(timed), one_run)
        for (a, b), speed in zip(own, speeds):
            if speed.verdict != "same":
                detail = f"{figure(a.compiled_ms)} to {figure(b.compiled_ms, ' ms')}, {figure(a.speedup, '×')} to "
                detail += figure(b.speedup, "×") + (f": {speed.reason}" if speed.reason else "")
                changes.append(Change(*meanings[speed.verdict], b.sample, b.compiler, detail, b.variant))
    return changes, overall


def _notes(pairs: Sequence[OldAndNew], before: Run[Brief], after: Run[Brief], added: int, one_run: bool) -> list[str]:
    notes = list(dict.fromkeys(str(run.progress) for run in (before, after) if run.progress.unfinished))
    if one_run and before.jobs.keys() == after.jobs.keys():
        notes.append("both are the same run")
    if before.info.started and after.info.started and after.info.started < before.info.started:
        notes.append("the new run started before the old one")
    notes += dict.fromkeys(note for old, new in pairs for note in setting_changes(old, new))
    if added:
        notes.append(f"{count(added, 'record')} only in the new run")
    return notes
