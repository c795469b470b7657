"""Writing values as Python source."""

from __future__ import annotations

import math
import re
from typing import Any, Callable

import numpy
import torch


class Unspellable(Exception):
    """The value has no literal, as a function or a module has none."""


def spell(value: Any, tensor_name: Callable[[torch.Tensor], str]) -> str:
    if isinstance(value, torch.Tensor):
        return tensor_name(value)
    if isinstance(value, (list, tuple)):
        items = ", ".join(spell(item, tensor_name) for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, slice):
        return f"slice{spell((value.start, value.stop, value.step), tensor_name)}"
    if isinstance(value, numpy.generic):
        return spell(value.item(), tensor_name)
    if isinstance(value, float) and not math.isfinite(value):
        return _with_constants(repr(value))
    if value is None or value is ... or type(value) in (bool, int, float, complex, str):
        return repr(value)
    if isinstance(value, (torch.dtype, torch.memory_format, torch.layout)):
        return str(value)
    raise Unspellable


def spell_tensor(tensor: torch.Tensor) -> str:
    """Return source that makes a contiguous tensor with exactly these values."""
    shape = list(tensor.shape)
    dtype = "" if tensor.dtype == torch.float32 else f", dtype={tensor.dtype}"
    numbers = [_with_constants(_shortest(element)) for element in tensor.flatten()]
    if len(set(numbers)) <= 1:
        if tensor.numel() == 1 and tensor.dim() <= 1:
            return f"torch.tensor({f'[{numbers[0]}]' if shape else numbers[0]}{dtype})"
        return f"torch.full({shape}, {numbers[0] if numbers else 0.0}{dtype})"
    return f"torch.tensor([{', '.join(numbers)}]{dtype})" + (f".view({str(shape)[1:-1]})" if tensor.dim() > 1 else "")


def _shortest(element: torch.Tensor) -> str:
    """Return the fewest digits that give this element back."""
    number = element.item()
    if not element.is_floating_point() or element.dtype == torch.float64:
        return repr(number)
    rounded = (float(f"{number:.{digits}g}") for digits in range(1, 10))
    return repr(next((one for one in rounded if torch.tensor(one, dtype=element.dtype).item() == number), number))


def _with_constants(text: str) -> str:
    return re.sub(r"(nan|inf)\b", r"torch.\1", text)
