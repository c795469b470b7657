"""A sample's real values, where it brings them instead of having them drawn."""

from __future__ import annotations

import inspect
from pathlib import Path
from typing import Mapping, Sequence

import torch

from graphnet_core.errors import SampleError
from graphnet_core.samples.sample import VALUES, Sample
from graphnet_core.worker.checks.verdict import dtype_name

Stored = Mapping[str, Sequence[torch.Tensor]]
"""For each argument, one tensor or one for each input set."""


def write_stored(folder: Path, values: Stored) -> None:
    torch.save({name: list(tensors) for name, tensors in values.items()}, folder / VALUES)


def read_stored(sample: Sample) -> Stored:
    """Empty for a sample without the file."""
    path = sample.path / VALUES
    if not path.exists():
        return {}
    only_data = {"weights_only": True} if "weights_only" in inspect.signature(torch.load).parameters else {}
    try:
        values = dict(torch.load(path, map_location="cpu", **only_data))
    except Exception as error:
        raise SampleError(f"{path}: not a file of tensors that torch can read ({type(error).__name__})") from error
    for argument in sample.arguments:
        tensors, meta = values.get(argument.name), argument.meta
        if not (isinstance(tensors, list) and tensors and all(map(torch.is_tensor, tensors))):
            raise SampleError(f"{path}: no list of tensors for {meta.name}. Delete the file to have values drawn.")
        if any((tuple(t.shape), dtype_name(t)) != (meta.shape, meta.dtype) for t in tensors):
            raise SampleError(f"{path}: {meta.name} is not {meta.dtype} {list(meta.shape)}, as its metadata says")
    return values
