"""Listing samples with their category, task and size."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Sequence

from .corpus import corpus_folder
from .find import PathLike, bundled_folder, find_samples
from .index import Index
from .operators import usual_name
from .suites import suite_folders


@dataclass(frozen=True)
class SampleSummary:
    name: str
    path: Path
    category: str | None
    task: str | None
    tensor_bytes: int | None
    """None if the metadata cannot be read."""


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
    """The samples under `paths` and in `suite` that pass every filter given, and have all the `operators`.

    Sizes are bytes of tensors. With neither paths nor a suite, it takes the bundled samples and the corpus.
    """
    corpus = corpus_folder()
    given = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    if suite is not None:
        given += suite_folders(suite)
    if not given and corpus and corpus.is_dir():
        given = [bundled_folder(), corpus]
    refs = [ref for ref in find_samples(given, prefix) if category in (None, ref.category)]
    wanted = {usual_name(name) for name in ([operators] if isinstance(operators, str) else operators)}
    index = Index(corpus)
    try:
        summaries = [
            SampleSummary(ref.name, ref.path, ref.category, index.task(ref.path), index.tensor_bytes(ref.path))
            for ref in refs
            if task is None or task == index.task(ref.path)
        ]
        summaries = [summary for summary in summaries if _is_within(summary.tensor_bytes, min_size, max_size)]
        return [summary for summary in summaries if not wanted or wanted.issubset(index.operators(summary.path))]
    finally:
        index.save()  # after Ctrl-C too, so that the next listing goes on from there


def _is_within(size: int | None, least: int | None, most: int | None) -> bool:
    if size is None:
        return least is None and most is None
    return (least is None or size >= least) and (most is None or size <= most)
