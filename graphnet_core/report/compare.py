"""What changed between two runs."""

from __future__ import annotations

import math
import os
from dataclasses import dataclass
from typing import Any, Iterator, Sequence

from ..errors import UsageError
from ..results.failure import headline
from ..results.record import Record
from ..results.sources import load_results
from ..sizes import format_size
from .speed_change import speed_changes
from .text import count, figure

SPEED_THRESHOLD = 0.05
COST_THRESHOLD = 0.5
"""Compile time and memory are measured once, with no interval."""
_LEAST_COSTS = {"compile_s": 2.0, "peak_memory_bytes": 100_000_000}
_SETTINGS = ("machine", "device", "threads", "precision", "weights", "seed", "options", "versions")


@dataclass(frozen=True)
class Change:
    effect: str
    """"regression", "improvement" or "inconclusive"."""
    kind: str
    sample: str
    compiler: str
    detail: str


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
    runs = [load_results([path]) for path in (old, new)]
    # Two runs of one compiler each are compared whatever those are called.
    single = all(len({record.compiler for record in run}) == 1 for run in runs)
    before, after = ({(r.sample, "" if single else r.compiler): r for r in run} for run in runs)
    pairs = [(before[key], after[key]) for key in before if key in after]
    if not pairs:
        raise UsageError(f"{old} and {new} have no sample and compiler in common.")

    changes = [
        Change(effect, kind, b.sample, b.compiler, detail)
        for a, b in pairs
        for effect, kind, detail in _outright_changes(a, b, cost_threshold)
    ]
    timed = [(a, b) for a, b in pairs if a.speedup and b.speedup]
    effects = {"slower": "regression", "faster": "improvement", "inconclusive": "inconclusive"}
    for (a, b), speed in zip(timed, speed_changes(timed, threshold)):
        if speed.verdict != "same":
            detail = f"{figure(a.compiled_ms)} to {figure(b.compiled_ms, ' ms')}, {figure(a.speedup, '×')} to "
            detail += figure(b.speedup, "×") + (f": {speed.reason}" if speed.reason else "")
            kind = "speed" if speed.reason else speed.verdict
            changes.append(Change(effects[speed.verdict], kind, b.sample, b.compiler, detail))
    missing = [record for key, record in before.items() if key not in after]
    changes += [Change("inconclusive", "missing", r.sample, r.compiler, "not in the new run") for r in missing]
    added = [f"{count(len(after) - len(pairs), 'record')} only in the new run"] * (len(after) > len(pairs))
    return Comparison(len(pairs), changes, [*dict.fromkeys(_differences(pairs)), *added])


def _outright_changes(old: Record, new: Record, cost_threshold: float) -> Iterator[tuple[str, str, str]]:
    worked, works = (record.status in ("ok", "built") for record in (old, new))
    statuses = f"{old.status} to {new.status}"
    if (new.against_compiler and not old.against_compiler) or (new.failed and worked):
        yield "regression", "new failure", f"{statuses}: {headline(new)}"
    elif old.failed and works:
        yield "improvement", "fixed", statuses
    elif old.status != new.status and not works:
        yield "inconclusive", "status", f"{statuses}: {headline(new)}"
    if not (worked and works):
        return
    was, now = old.coverage or {}, new.coverage or {}
    if was.get("proof") == "reported" and now.get("proof") == "unverified":
        yield "regression", "lost coverage", "the backend no longer reports what it compiled"
    for key, sign, describe in (("share", -1, "{:.1%} of operators".format), ("graph_breaks", 1, "{} breaks".format)):
        if None not in (was.get(key), now.get(key)) and abs(now[key] - was[key]) > 0.001:
            worse = sign * (now[key] - was[key]) > 0
            kind = ("regression", "lost coverage") if worse else ("improvement", "more coverage")
            yield (*kind, f"{describe(was[key])} to {describe(now[key])}")
    for key, least in _LEAST_COSTS.items():
        a, b = getattr(old, key), getattr(new, key)
        if a and b and abs(b - a) > least and max(a / b, b / a) > 1 + cost_threshold:
            effect = "inconclusive" if old.machine != new.machine else "regression" if b > a else "improvement"
            if key == "compile_s":
                yield effect, "compile time", f"{a:.1f} to {b:.1f} s"
            else:
                yield effect, "memory", f"{format_size(a)} to {format_size(b)}"


def _differences(pairs: Sequence[tuple[Record, Record]]) -> Iterator[str]:
    for old, new in pairs:
        for name in ("compiler", *_SETTINGS):
            was, now = getattr(old, name), getattr(new, name)
            parts: Any = [("hardware" if name == "machine" else name, was, now)]
            if isinstance(was, dict) and isinstance(now, dict):
                parts = [(key, was.get(key), now.get(key)) for key in {**was, **now}]
            yield from (f"{new.compiler}: {what} changed from {a} to {b}" for what, a, b in parts if a != b)
        if old.status == new.status == "ok" and list(old.passes) != list(new.passes):
            yield f"{new.compiler}: passes changed from {list(old.passes)} to {list(new.passes)}"
        if None not in (old.input_digest, new.input_digest) and old.input_digest != new.input_digest:
            yield f"{new.compiler}: the inputs of some samples changed"
        if old.origin != new.origin:
            yield "one run is from upstream's harness, which draws other inputs and times differently"
