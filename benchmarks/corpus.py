"""Named selections of the public corpus.

python benchmarks/corpus.py NAME prints one as a list file.
"""

from __future__ import annotations

import random
import sys
from pathlib import Path

from graphnet_core import list_samples
from graphnet_core.samples.corpus import corpus_advice, corpus_folder
from graphnet_core.samples.suites import list_file

sys.path.append(str(Path(__file__).parents[1] / "scripts"))
from make_suites import cost_of

LISTS = Path(__file__).parent / "lists"
MB = 1_000_000


def the_corpus() -> Path:
    return corpus_folder() or sys.exit(corpus_advice())


def by_category(max_size: int, seed: int = 0) -> dict[str, dict[str, int]]:
    """The complete samples up to `max_size` with their sizes, shuffled within each category."""
    groups: dict[str, list[tuple[str, int]]] = {}
    for sample in list_samples(the_corpus(), max_size=max_size):
        groups.setdefault(sample.category or "", []).append((sample.name, sample.tensor_bytes or 0))
    for category, samples in groups.items():
        random.Random(f"{seed}{category}").shuffle(samples)
    return {category: dict(samples) for category, samples in groups.items()}


def proportional(count: int, max_size: int) -> list[str]:
    """Two of each category, and the rest in proportion to the categories' sizes.

    mmseg gets half its share: its graphs take minutes each on two cores.
    """
    ranked = [
        (0.0 if rank < 2 else rank / len(names) * (2 if category == "mmseg" else 1), name)
        for category, names in by_category(max_size).items()
        for rank, name in enumerate(names)
    ]
    return [name for _, name in sorted(ranked)[:count]]


def leaderboard() -> list[str]:
    """The standard suite, the cheapest first, so that a run with a time limit gets as far as it can."""
    names = set(list_file("standard").read_text().splitlines())
    samples = [sample for sample in list_samples(the_corpus(), max_size=500 * MB) if sample.name in names]
    return [sample.name for sample in sorted(samples, key=cost_of)]


DRAWN = {
    "small100": lambda: proportional(100, 200 * MB),
    "under200": lambda: [sample.name for sample in list_samples(the_corpus(), max_size=200 * MB)],
    "leaderboard": leaderboard,
}


def selection(name: str) -> list[str]:
    if name in DRAWN:
        return DRAWN[name]()
    lines = (LISTS / f"{name}.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


if __name__ == "__main__":
    print("\n".join(selection(sys.argv[1])))
