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
        return re.sub("nan|inf", r"torch.\g<0>", repr(value))
    if value is None or value is ... or type(value) in (bool, int, float, complex, str):
        return repr(value)
    if isinstance(value, (torch.dtype, torch.memory_format, torch.layout)):
        return str(value)
    raise Unspellable
