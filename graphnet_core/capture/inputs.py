"""A model's example inputs: made from `--input`, searched for tensors, and copied."""

from __future__ import annotations

import copy
import math
import re
from contextlib import suppress
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Callable, Iterator, Mapping

import numpy as np
import torch

from graphnet_core.common.errors import UsageError
from graphnet_core.common.tensors import span_of
from graphnet_core.samples.meta import ITEM_BYTES

MAX_EXAMPLE_ELEMENTS = 2**31


@dataclass(frozen=True)
class Inputs:
    positional: tuple[Any, ...]
    named: Mapping[str, Any]

    @classmethod
    def of(cls, given: Any) -> Inputs:
        if isinstance(given, Inputs):
            return given
        if isinstance(given, Mapping):
            return cls((), dict(given))
        if torch.is_tensor(given):
            return cls((given,), {})
        if isinstance(given, (np.ndarray, str, int, float)) or given is None:
            kind = type(given).__name__
            raise UsageError(f"A model's inputs are a tensor, a tuple or a dict, and not of the type {kind}.")
        return cls(tuple(given), {})

    def tensors(self) -> list[torch.Tensor]:
        """Each once, in order."""
        return list({id(tensor): tensor for tensor in tensors_in([self.positional, self.named])}.values())

    def converted(self, convert: Callable[[torch.Tensor], torch.Tensor]) -> Inputs:
        """In containers of their own, since a model may append to a cache that it is given."""
        return self.replacing({id(tensor): convert(tensor) for tensor in self.tensors()})

    def compacted(self) -> Inputs:
        """Return a copy without the rest of any larger tensor that these are slices of. Shared memory stays shared."""
        spans: dict[int, tuple[int, int]] = {}
        tensors = [
            tensor
            for tensor in self.tensors()
            if type(tensor) is torch.Tensor and tensor.numel() and not tensor.is_conj()
        ]
        for tensor in tensors:
            start = int(tensor.storage_offset()) * tensor.element_size()
            end = start + span_of(tensor.shape, tensor.stride()) * tensor.element_size()
            first, last = spans.get(tensor.untyped_storage().data_ptr(), (start, end))
            spans[tensor.untyped_storage().data_ptr()] = min(first, start - start % 16), max(last, end)
        memories, copies = {}, {id(tensor): tensor for tensor in self.tensors()}
        for tensor in tensors:
            storage = tensor.untyped_storage()
            start, end = spans[storage.data_ptr()]
            if storage.data_ptr() not in memories:
                whole = torch.empty(0, dtype=torch.uint8, device=tensor.device).set_(storage)
                memories[storage.data_ptr()] = whole[start:end].clone().untyped_storage()
            offset = tensor.storage_offset() - start // tensor.element_size()
            copy = tensor.new_empty(0).set_(memories[storage.data_ptr()], offset, tensor.shape, tensor.stride())
            copies[id(tensor)] = copy.requires_grad_(tensor.requires_grad)
        return self.replacing(copies)

    def replacing(self, replacements: dict[int, Any]) -> Inputs:
        """Return a copy in which the values with these ids are replaced."""

        def copied(value: Any) -> Any:
            if id(value) in replacements:
                return replacements[id(value)]
            if not callable(value):
                with suppress(TypeError, RuntimeError):  # such as an object with a lock
                    return copy.deepcopy(value, replacements)
            return value

        return Inputs(tuple(map(copied, self.positional)), {name: copied(v) for name, v in self.named.items()})

    def __str__(self) -> str:
        def shapes(value: Any) -> str:
            return " and ".join("×".join(map(str, tensor.shape)) or "a scalar" for tensor in tensors_in(value))

        named = [f"{name} {shapes(value)}" for name, value in self.named.items() if tensors_in(value)]
        return ", ".join(filter(None, [*map(shapes, self.positional), *named]))


def tensors_in(value: Any) -> list[torch.Tensor]:
    return [leaf for leaf in leaves_of(value) if torch.is_tensor(leaf) and is_dense(leaf)]


def is_dense(tensor: torch.Tensor) -> bool:
    return tensor.layout == torch.strided and not (tensor.is_quantized or tensor.is_nested)


def leaves_of(value: Any) -> list[Any]:
    return [leaf for _, leaf in named_leaves(value, "")]


def named_leaves(value: Any, path: str, within: tuple[int, ...] = ()) -> Iterator[tuple[str, Any]]:
    """Yield what is in dicts, lists and plain objects, at any depth, each with its path from `value`."""
    if id(value) in within:
        return
    if isinstance(value, Mapping):
        parts = [(f"[{key!r}]", part) for key, part in value.items()]
    elif isinstance(value, (list, tuple)):
        parts = [(f"[{number}]", part) for number, part in enumerate(value)]
    elif has_attributes(value):
        parts = [(f".{name}", part) for name, part in vars(value).items() if not name.startswith("__")]
    else:
        yield path, value
        return
    for step, part in parts:
        yield from named_leaves(part, path + step, (*within, id(value)))


def has_attributes(value: Any) -> bool:
    """Say whether this is a plain object, which holds data in its attributes."""
    return hasattr(value, "__dict__") and not (callable(value) or isinstance(value, (torch.Tensor, ModuleType)))


def example_input(text: str) -> torch.Tensor:
    """A random tensor, as `--input` describes it."""
    match = re.fullmatch(r"(\d{1,12}(?:[,x]\d{1,12})*)(?::(\w+))?(?::([1-9]\d{0,17}))?", text.replace(" ", ""))
    if not match or (match[2] or "float32") not in ITEM_BYTES:
        raise UsageError(f"Cannot read --input '{text:.60}'. Write it like 1,3,224,224 or 1,128:int64:30522.")
    shape, dtype = [int(size) for size in re.split("[,x]", match[1])], getattr(torch, match[2] or "float32")
    if math.prod(shape) > MAX_EXAMPLE_ELEMENTS:
        raise UsageError(f"--input {text:.60} is over the limit of 2**31 elements.")
    if dtype.is_floating_point or dtype.is_complex:
        return torch.randn(shape).to(dtype)
    return torch.randint(int(match[3] or 2), shape).to(dtype)
