"""Finding the same job in several runs, although its sample or its compiler may have another name in each."""

from __future__ import annotations

from collections import Counter
from itertools import product, takewhile
from typing import Collection, Iterator, Sequence, Tuple

from graphnet_core.results.groups import group_by

from .changes import Brief

Timeline = Sequence[Tuple[int, Brief]]
"""One job's records, the oldest first, each with the number of its run. Runs that lack the job are not in it."""


def match_jobs(runs: Sequence[Collection[Brief]]) -> list[Timeline]:
    """Return a timeline for each job. Every record is in exactly one, and those of one have the same compiler name."""
    compilers = _renamed_compilers(runs)
    timelines: list[list[tuple[int, Brief]]] = []
    known: dict[tuple[str, str], list[list[tuple[int, Brief]]]] = {}
    # The fullest run goes first, so that a short name meets every sample that it could stand for.
    for number in sorted(range(len(runs)), key=lambda number: -len(runs[number])):
        renamed = (r._replace(compiler=compilers[r.compiler]) if r.compiler in compilers else r for r in runs[number])
        for series, records in group_by(renamed, lambda record: record.job[1:]).items():
            earlier = known.setdefault(series, [])
            fullest_names = [max((record for _, record in own), key=lambda r: len(r.sample)) for own in earlier]
            partners = _partners(records, fullest_names)
            for position, record in enumerate(records):
                if position in partners:
                    earlier[partners[position]].append((number, record))
                else:
                    timelines.append([(number, record)])
                    earlier.append(timelines[-1])
    for timeline in timelines:
        timeline.sort(key=lambda entry: entry[0])
    return list(timelines)


def _renamed_compilers(runs: Sequence[Collection[Brief]]) -> dict[str, str]:
    """Map old names to new ones. Runs of one compiler each have the same compiler, whatever they call it."""
    names = [{record.compiler for record in run} for run in runs]
    alone = [name for own in names if len(own) == 1 for name in own]
    beside_others = {name for own in names if len(own) > 1 for name in own}.intersection(alone)
    # If several of them also appear beside other compilers, a run shows that they are different compilers.
    if not alone or len(beside_others) > 1:
        return {}
    kept = beside_others.pop() if beside_others else alone[-1]
    return {name: kept for name in alone if name != kept}


def _partners(ones: Sequence[Brief], others: Sequence[Brief]) -> dict[int, int]:
    """Map positions in `ones` to those of the same samples in `others`. The likeliest pairs are made first.

    A record with two equally likely partners gets none, because a wrong pair could hide a regression.
    """
    candidates = {*_endings(ones, others), *((one, other) for other, one in _endings(others, ones))}
    partners = _uncontested(candidates)
    contested = (pair for pair in candidates if pair[0] not in partners)
    by_likeness = group_by(contested, lambda pair: _likeness(ones[pair[0]], others[pair[1]]))
    settled_ones: set[int] = set()
    settled_others: set[int] = set()
    for likeness in sorted(by_likeness, reverse=True):
        free = [(a, b) for a, b in by_likeness[likeness] if a not in settled_ones and b not in settled_others]
        partners.update(_uncontested(free))
        settled_ones.update(a for a, _ in free)
        settled_others.update(b for _, b in free)
    return partners


def _uncontested(pairs: Collection[tuple[int, int]]) -> dict[int, int]:
    firsts, seconds = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    return {a: b for a, b in pairs if firsts[a] == seconds[b] == 1}


def _endings(longer: Sequence[Brief], shorter: Sequence[Brief]) -> Iterator[tuple[int, int]]:
    """Yield the positions of each two records where the name in `longer` ends with that in `shorter`."""
    by_name = group_by(range(len(shorter)), lambda position: shorter[position].sample)
    for position, record in enumerate(longer):
        ending = record.sample
        while ending:
            yield from ((position, other) for other in by_name.get(ending, ()))
            ending = ending.partition("/")[2]


def _likeness(one: Brief, other: Brief) -> tuple[int, ...]:
    """Return what speaks for two records being the same sample, the strongest evidence first."""
    # A name is the end of a path too, and says more than a path that is unknown or as short as ".".
    agreeing = max(_agreement(*texts) for texts in product({one.sample, one.path}, {other.sample, other.path}))
    whole_paths = sum(
        path.count("/") + 1 == _agreement(one.path, other.path) for path in (one.path, other.path) if path
    )
    digests = ((one.graph_digest, other.graph_digest), (one.input_digest, other.input_digest))
    return agreeing, whole_paths, one.sample == other.sample, sum(a is not None and a == b for a, b in digests)


def _agreement(one: str | None, other: str | None) -> int:
    """Count the components in which two paths agree, from their ends."""
    if not (one and other):
        return 0
    pairs = zip(reversed(one.split("/")), reversed(other.split("/")))
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
