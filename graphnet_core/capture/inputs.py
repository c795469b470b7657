"""A model's example inputs: made from `--input`, searched for tensors, and copied."""

from __future__ import annotations

import copy
import math
import re
from contextlib import suppress
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Callable, Mapping

import numpy as np
import torch

from graphnet_core.common.errors import UsageError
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
        replacements: dict[int, Any] = {id(tensor): convert(tensor) for tensor in self.tensors()}

        def copied(value: Any) -> Any:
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


def leaves_of(value: Any, within: tuple[int, ...] = ()) -> list[Any]:
    """What is in dicts, lists and plain objects, at any depth."""
    if id(value) in within:
        return []
    if isinstance(value, Mapping):
        parts = list(value.values())
    elif isinstance(value, (list, tuple)):
        parts = list(value)
    elif hasattr(value, "__dict__") and not (callable(value) or isinstance(value, (torch.Tensor, ModuleType))):
        parts = [part for name, part in vars(value).items() if not name.startswith("__")]
    else:
        return [value]
    return [leaf for part in parts for leaf in leaves_of(part, (*within, id(value)))]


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
