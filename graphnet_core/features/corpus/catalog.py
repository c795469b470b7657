"""Listing samples with their category, task and size."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Mapping, Sequence

from graphnet_core.common.errors import suggest
from graphnet_core.samples.access import require_open_way
from graphnet_core.samples.corpus import corpus_folder, paddle_folder
from graphnet_core.samples.find import PathLike, bundled_folder, find_samples
from graphnet_core.samples.frameworks import find_reader
from graphnet_core.samples.suites import suite_folders

from .index import Index
from .operators import canonical_name


@dataclass(frozen=True)
class SampleSummary:
    name: str
    path: Path
    category: str | None
    task: str | None
    tensor_bytes: int | None
    """The size of the sample's tensors, or None if its metadata cannot be read."""


def list_samples(
    paths: Iterable[PathLike] | PathLike = (),
    *,
    category: str | None = None,
    task: str | None = None,
    min_size: int | None = None,
    max_size: int | None = None,
    prefix: PathLike | None = None,
    operators: Sequence[str] | str = (),
    suite: str | None = None,
) -> list[SampleSummary]:
    """List the samples under `paths` and in `suite` that pass every filter given, and have all the `operators`.

    Sizes are bytes of tensors. With neither paths nor a suite, list the bundled samples and the corpus, with
    its Paddle graphs if a package reads those.
    """
    corpus = corpus_folder()
    given = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    if suite is not None:
        given += suite_folders(suite)
    if not given and corpus:
        require_open_way(corpus, Path())
        given = [bundled_folder(), corpus] if corpus.is_dir() else []
        paddle = paddle_folder()
        given += [paddle] if paddle and find_reader("paddle") else []
    refs = [ref for ref in find_samples(given, prefix) if category is None or category == ref.category]
    wanted = {canonical_name(name) for name in ([operators] if isinstance(operators, str) else operators)}
    index = Index(corpus)
    try:  # The filters run one after the other, the slowest last.
        if task is not None:
            refs = [ref for ref in refs if index.task(ref.path, needed=True) == task]
        if min_size is not None or max_size is not None:
            refs = [ref for ref in refs if _is_within(index.tensor_bytes(ref.path, needed=True), min_size, max_size)]
        if wanted:
            refs = [ref for ref in refs if wanted.issubset(index.operators(ref.path, needed=True))]
        return [
            SampleSummary(ref.name, ref.path, ref.category, index.task(ref.path), index.tensor_bytes(ref.path))
            for ref in refs
        ]
    finally:
        index.save()  # This runs after Ctrl-C too, so that the next listing goes on from there.


def why_no_samples(paths: Sequence[PathLike], prefix: PathLike | None, filters: Mapping[str, Sequence[str]]) -> str:
    """Explain an empty listing. `filters` has what was given for "category", "task" and "operator"."""
    samples, index = list_samples(paths, prefix=prefix), Index(corpus_folder())
    known = {
        "category": {sample.category for sample in samples if sample.category},
        "task": {sample.task for sample in samples if sample.task},
    }
    for kind, names in known.items():
        for name in filters[kind]:
            if name not in names:
                return f"None has the {kind} '{name}'. They have {', '.join(sorted(names)) or 'none'}."
    operators = {name for sample in samples for name in index.operators(sample.path)} if filters["operator"] else set()
    index.save()
    for name in filters["operator"]:
        if canonical_name(name) not in operators:
            return f"None calls '{name}'.{suggest(canonical_name(name), operators)}"
    return ""


def _is_within(size: int | None, least: int | None, most: int | None) -> bool:
    return size is not None and (least is None or size >= least) and (most is None or size <= most)
