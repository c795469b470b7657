"""Chooses the suites from the corpus, and writes their lists: python scripts/make_suites.py

Each suite gets the cheapest graph of each of its groups, and then those that add the most operators for their cost.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Callable, Hashable, Sequence

from graphnet_core.common.errors import UsageError
from graphnet_core.features.corpus.catalog import SampleSummary, list_samples
from graphnet_core.features.corpus.index import Index
from graphnet_core.samples.corpus import corpus_advice, corpus_folder
from graphnet_core.samples.kinds import is_state
from graphnet_core.samples.meta_file import read_metas
from graphnet_core.samples.suites import list_file

MB = 1_000_000
LARGEST = 500 * MB
SIZE_BANDS = (10 * MB, 50 * MB, 200 * MB, LARGEST)
STANDARD_GRAPHS = 100
SMOKE_GRAPHS, SMOKE_COST = 12, 2.5


@dataclass(frozen=True)
class Candidate:
    sample: SampleSummary
    operators: frozenset[str]
    cost: float
    """A guess at the time that it takes, where a small network costs 1."""

    @property
    def size_band(self) -> int:
        return sum((self.sample.tensor_bytes or 0) > limit for limit in SIZE_BANDS)


def candidates() -> list[Candidate]:
    corpus = corpus_folder()
    if corpus is None:
        raise UsageError(corpus_advice())
    index = Index(corpus)
    found = [
        Candidate(sample, frozenset(index.operators(sample.path)), cost_of(sample))
        for sample in list_samples(corpus, max_size=LARGEST)
    ]
    index.save()
    return found


def cost_of(sample: SampleSummary) -> float:
    """Compiling follows the length of the code. A call follows the weights, and the size of the inputs."""
    inputs = sum(meta.numel for meta in read_metas(sample.path / "weight_meta.py") if not is_state(meta.name))
    weights = (sample.tensor_bytes or 0) / (100 * MB)
    return 0.5 + (sample.path / "model.py").stat().st_size / 100_000 + weights * (1 + inputs / 100_000)


def choose(pool: Sequence[Candidate], group_of: Callable[[Candidate], Hashable], most: int) -> list[Candidate]:
    """It stops early once it has every operator."""
    chosen: list[Candidate] = []
    covered: set[str] = set()

    def take_the_best(among: Sequence[Candidate]) -> None:
        best = max(among, key=lambda one: ((len(one.operators - covered) + 0.01) / one.cost, one.sample.name))
        chosen.append(best)
        covered.update(best.operators)

    for group in dict.fromkeys(map(group_of, pool)):
        take_the_best([one for one in pool if group_of(one) == group])
    while len(chosen) < most and any(one.operators - covered for one in pool):
        take_the_best([one for one in pool if one.operators - covered])
    return sorted(chosen, key=lambda one: one.sample.name)


def main() -> None:
    pool = candidates()
    operators = {name for one in pool for name in one.operators}
    cheap = [one for one in pool if one.cost <= SMOKE_COST]
    suites = {
        "smoke": choose(cheap, lambda one: one.sample.category, SMOKE_GRAPHS),
        "standard": choose(pool, lambda one: (one.sample.category, one.sample.task, one.size_band), STANDARD_GRAPHS),
    }
    for name, chosen in suites.items():
        lines = ["# Written by scripts/make_suites.py", *(one.sample.name for one in chosen)]
        list_file(name).write_text("\n".join(lines) + "\n")
        covered = {name for one in chosen for name in one.operators}
        print(
            f"{name}: {len(chosen)} graphs of {len({one.sample.category for one in chosen})} categories, with "
            f"{len(covered)} of {len(operators)} operators, at a cost of {math.fsum(one.cost for one in chosen):.0f}"
        )


if __name__ == "__main__":
    main()
