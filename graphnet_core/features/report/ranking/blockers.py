"""Which operators keep a compiler from the most models, so that its team knows what to fix first."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from typing import Collection, Iterable, Sequence

from graphnet_core.results.groups import group_by
from graphnet_core.results.outcome import failure_kind
from graphnet_core.results.record import Record

MOST_SUSPECTS = 3
"""If more operators than this fit some failures equally well, none of them is blamed."""

_RAISED = ("compile_error", "runtime_error", "not_compiled")
_QUALIFIED = re.compile(r"\b(?:aten|prims)(?:\.|::)(\w+)|\b(?!torch\.)(\w+)\.(?:default|Tensor|Scalar)\b(?!\()")
_QUOTED = re.compile(r"['\"`](\w+)(?:\.\w+)?['\"`]")
_EVERYDAY_WORDS = """
    add all any clone contiguous copy empty expand full index item log max mean min ones repeat select slice split stack
    sum t take to view where zeros
"""
"""A message names one of these operators only if it puts the word in quotes."""


@dataclass(frozen=True)
class Blocker:
    operator: str
    blocks: int
    """The number of failing models that it keeps from working."""
    alone: int
    """The number of those in which no other blocker is known."""
    left_to_eager: int
    inferred: bool
    """Whether it is blamed only because failing graphs share it and passing ones lack it."""


@dataclass(frozen=True)
class Blockers:
    ranked: list[Blocker]
    unexplained: int
    """The number of failures that point to no operator."""


def find_blockers(records: Sequence[Record]) -> Blockers:
    """Rank the operators that block one compiler on one variant, or that it leaves to eager."""
    failures = [record for record in records if record.against_compiler]
    passing = {name for record in records if record.worked for name in _operators_of(record)}
    named = [_named_in(record, passing) for record in failures]
    known = set().union(*named)
    unnamed = [r for r, names in zip(failures, named) if not names and r.status not in ("timeout", "out_of_memory")]
    inferred: set[str] = set()
    for alike in group_by(unnamed, failure_kind).values() if passing else ():
        inferred.update(_suspects([_operators_of(record) - passing for record in alike], known))
    # A compiler stops at its first obstacle, so a graph is also blocked by those that other graphs have revealed.
    never_work = (known | inferred) - passing
    blamed = [names | (_operators_of(record) & never_work) for record, names in zip(failures, named)]
    blocks = Counter(name for names in blamed for name in names)
    alone = Counter(name for names in blamed if len(names) == 1 for name in names)
    left = Counter(name for record in records for name in _plain((record.coverage or {}).get("ops_left") or ()))
    ranked = [
        Blocker(name, blocks[name], alone[name], left[name], name in inferred - known) for name in {*blocks, *left}
    ]
    ranked.sort(key=lambda one: (-one.blocks, -one.alone, -one.left_to_eager, one.operator))
    return Blockers(ranked, sum(not names for names in blamed))


def _plain(names: Iterable[str]) -> set[str]:
    """Spell `aten::add_` and `aten.add.Tensor` as `add`."""
    in_aten = ((re.search(r"\baten(?:::|\.)(\w+)", name), name) for name in names)
    return {(found[1] if found else name).strip("_") for found, name in in_aten}


def _operators_of(record: Record) -> set[str]:
    return _plain(record.operators or ())


def _named_in(record: Record, passing: Collection[str]) -> set[str]:
    """Return the operators in the first line of the error that names any. Later lines may list the whole graph.

    A bare word may be plain English, as in "a linear scan", so it names no operator that a `passing` graph has.
    """
    everyday = _EVERYDAY_WORDS.split()
    own = {name.replace("_", ""): name for name in _operators_of(record)}

    def among_own(words: Iterable[str]) -> set[str]:
        """Runtimes also spell `scatter_add` as ScatterAdd."""
        return {own[key] for word in words if (key := word.replace("_", "").lower()) in own}

    for line in (record.error or "").splitlines() if record.status in _RAISED else ():
        found = _plain("".join(groups) for groups in _QUALIFIED.findall(line))
        words = [word for word in re.findall(r"(?<![\w/])\w+(?![\w/])", line) if word.lower() not in everyday]
        found |= among_own(_QUOTED.findall(line))
        found = found or among_own(words).difference(passing)
        if found:
            return found
    return set()


def _suspects(graphs: Sequence[set[str]], known: Collection[str]) -> set[str]:
    """Return a few operators of which each of these graphs, which fail in the same way, has one."""
    suspects: set[str] = set()
    while counts := Counter(name for graph in graphs for name in graph):
        most = max(counts.values())
        best = {name for name, number in counts.items() if number == most}
        first = min(best, key=lambda name: (name not in known, name))
        # Operators that occur in just the same graphs cannot be told apart.
        twins = {first} if first in known else best.intersection(*(graph for graph in graphs if first in graph))
        suspects |= twins if len(twins) <= MOST_SUSPECTS else set()
        graphs = [graph for graph in graphs if first not in graph]
    return suspects
