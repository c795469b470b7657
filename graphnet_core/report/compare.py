"""What changed between two runs."""

from __future__ import annotations

import math
import os
from dataclasses import dataclass
from functools import partial
from typing import Iterator, Mapping, Sequence

from graphnet_core.errors import UsageError
from graphnet_core.results.compact import Pool
from graphnet_core.results.jobs import JobKey, variant_text
from graphnet_core.results.reading import Progress, no_records
from graphnet_core.results.sources import load_run
from graphnet_core.vocabulary import Variant

from .changes import Brief, brief_of, outright_changes, setting_changes, why_unlike
from .speed_change import speed_changes
from .text import count, figure

SPEED_THRESHOLD = 0.05
COST_THRESHOLD = 0.5
"""Compile time and memory are measured once, with no interval."""
UNFINISHED = "unfinished"

Jobs = Mapping[JobKey, Brief]


@dataclass(frozen=True)
class Change:
    effect: str
    """"regression", "improvement" or "inconclusive"."""
    kind: str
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
        raise UsageError(f"{old} and {new} have no sample and compiler in common.")

    changes = []
    if after.progress.unfinished:  # what it never reached may be what is broken
        changes.append(Change("regression", UNFINISHED, "", "", "Part of a run cannot pass. Finish it with --resume."))
    for a, b in pairs:
        for effect, kind, detail in outright_changes(a, b, cost_threshold):
            changes.append(Change(effect, kind, b.sample, b.compiler, detail, b.variant))
    changes += _changes_of_speed(pairs, threshold)
    changes += [
        Change("inconclusive", "missing", r.sample, r.compiler, "not in the new run", r.variant) for r in missing
    ]
    return Comparison(len(pairs), changes, _notes(pairs, before.progress, after.progress, len(after.jobs) - len(pairs)))


def _pair_up(before: Jobs, after: Jobs) -> tuple[list[tuple[Brief, Brief]], list[Brief]]:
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


def _changes_of_speed(pairs: Sequence[tuple[Brief, Brief]], threshold: float) -> Iterator[Change]:
    timed = [(a, b) for a, b in pairs if a.speedup and b.speedup and not why_unlike(a, b)]
    effects = {"slower": "regression", "faster": "improvement", "inconclusive": "inconclusive"}
    for (a, b), speed in zip(timed, speed_changes(timed, threshold)):
        if speed.verdict != "same":
            detail = f"{figure(a.compiled_ms)} to {figure(b.compiled_ms, ' ms')}, {figure(a.speedup, '×')} to "
            detail += figure(b.speedup, "×") + (f": {speed.reason}" if speed.reason else "")
            kind = "speed" if speed.reason else speed.verdict
            yield Change(effects[speed.verdict], kind, b.sample, b.compiler, detail, b.variant)


def _notes(pairs: Sequence[tuple[Brief, Brief]], before: Progress, after: Progress, added: int) -> list[str]:
    notes = [str(progress) for progress in (before, after) if progress.unfinished]
    notes += dict.fromkeys(note for old, new in pairs for note in setting_changes(old, new))
    if added:
        notes.append(f"{count(added, 'record')} only in the new run")
    return notes
