"""Passing a sample's tensors and right answers from the worker that made them to those that use them."""

from __future__ import annotations

import mmap
import pickle
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, Sequence

import torch

from graphnet_core.common.tensors import span_of

from .variants.jobs import Prepared

_OBJECTS, _TENSORS = "objects.pickle", "tensors.bin"
_ALIGNMENT = 64


def save(prepared: Prepared, folder: str) -> None:
    with open(Path(folder, _OBJECTS), "wb") as objects, open(Path(folder, _TENSORS), "wb") as tensors:
        _Pickler(objects, tensors).dump(prepared)


def load(folder: str) -> Prepared:
    """Return what was saved. Tensors on the CPU are mapped from the file, so all workers share one copy of them."""
    with open(Path(folder, _OBJECTS), "rb") as objects:
        return pickle.load(objects)


class _Pickler(pickle.Pickler):
    """It writes each tensor's memory to a second file. `torch.load` can map such a file only from torch 2.1 on."""

    def __init__(self, objects: BinaryIO, tensors: BinaryIO) -> None:
        super().__init__(objects, pickle.HIGHEST_PROTOCOL)
        self._tensors = tensors

    def reducer_override(self, value: Any) -> Any:
        if not isinstance(value, torch.Tensor) or not value.numel():
            return NotImplemented
        span = span_of(value.shape, value.stride())
        self._tensors.write(bytes(-self._tensors.tell() % _ALIGNMENT))
        place = self._tensors.name, self._tensors.tell(), span
        self._tensors.write(value.detach().as_strided((span,), (1,)).cpu().view(torch.uint8).numpy().data)
        return _mapped_tensor, (*place, value.dtype, value.device, tuple(value.shape), value.stride())


def _mapped_tensor(
    file: str,
    offset: int,
    span: int,
    dtype: torch.dtype,
    device: torch.device,
    shape: Sequence[int],
    strides: Sequence[int],
) -> torch.Tensor:
    memory = torch.frombuffer(_mapping(file), dtype=dtype, count=span, offset=offset)
    return memory.to(device).as_strided(shape, strides)


@lru_cache(maxsize=None)
def _mapping(file: str) -> mmap.mmap:
    with open(file, "rb") as stream:
        return mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY)
