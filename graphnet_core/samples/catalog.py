"""Listing samples with their category, task and size."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Iterable

from graphnet_core.errors import SampleError

from .find import PathLike, bundled_folder, corpus_folder, find_samples
from .meta_file import tensor_bytes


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
) -> list[SampleSummary]:
    """The samples under `paths` that pass every filter given. Sizes are bytes of tensors.

    With no paths it lists the bundled samples, and a filter also searches the corpus.
    """
    corpus = corpus_folder()
    if not paths and corpus and corpus.is_dir() and (category, task, min_size, max_size) != (None,) * 4:
        paths = [bundled_folder(), corpus]
    summaries = []
    for ref in find_samples(paths, prefix):
        if category not in (None, ref.category):
            continue
        its_task = ref.task
        if task not in (None, its_task):
            continue
        size = _size(ref.path)
        too_small = min_size is not None and (size is None or size < min_size)
        too_large = max_size is not None and (size is None or size > max_size)
        if not (too_small or too_large):
            summaries.append(SampleSummary(ref.name, ref.path, ref.category, its_task, size))
    return summaries


def _size(folder: Path) -> int | None:
    inputs = folder / "input_meta.py"
    try:
        return tensor_bytes(folder / "weight_meta.py") + (tensor_bytes(inputs) if inputs.exists() else 0)
    except SampleError:
        return None
