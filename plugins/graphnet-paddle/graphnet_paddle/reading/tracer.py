"""Running torch calls on shapes alone, and writing each as a statement."""

from __future__ import annotations

import math
import re
import traceback
from dataclasses import dataclass
from typing import Any, Callable, Sequence

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode, handle_torch_function, resolve_name
from torch.utils._pytree import tree_leaves, tree_map

from .table import Unmapped, require

FEW = 16
"""A result up to this size that no input affects is computed at once, since it may be a shape or a setting."""
ANY_LENGTH = 7919
"""A length that depends on the data is traced as this number."""
_HAS_UNKNOWN_SHAPE = "graphnet_has_unknown_shape"
"""This attribute marks a tensor with such a length, and all that is computed from it."""
_NEVER_FOLDED = (torch.rand, torch.randint, torch.clone)
"""Random values must differ from call to call, and a clone is about to be written to."""
_READERS = (Tensor.item, Tensor.tolist)
_ON_THE_DEVICE = 'device=torch.device("cpu")'
"""GraphNet moves such a device to the one that it measures on."""


class DependsOnData(Unmapped):
    def __init__(self) -> None:
        super().__init__("a size or a setting that depends on the data")


def known_shape(x: Tensor) -> list[int]:
    """Return the shape for a statement to hold, or raise if it may depend on the data."""
    if hasattr(x, _HAS_UNKNOWN_SHAPE):
        raise DependsOnData
    return list(x.shape)


def with_unknown_length(function: Callable[..., Any], arguments: list[Tensor], rest: list[int], dtype: Any) -> Tensor:
    """Call a function whose result has a first size that depends on the data, and then the sizes `rest`."""
    return handle_torch_function(with_unknown_length, arguments, function, arguments, rest, dtype)


@dataclass(frozen=True)
class Statement:
    line: int
    """The line of the Paddle graph that it comes from."""
    text: str


class Tracer(TorchFunctionMode):
    """Within it, each call that involves a tensor on the meta device becomes a statement."""

    def __init__(self, file: str) -> None:
        """`file` is the name under which the Paddle graph's code runs."""
        super().__init__()
        self._file = file
        self._names: dict[int, tuple[str, Tensor]] = {}
        """Each tensor's name by its id. The tensor is held, so that the id is not used again."""
        self.statements: list[Statement] = []

    def name(self, tensor: Tensor, name: str) -> Tensor:
        self._names[id(tensor)] = name, tensor
        return tensor

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if function is with_unknown_length:
            function, args, rest, dtype = args
            result = torch.empty([ANY_LENGTH, *rest], dtype=dtype, device="meta")
            setattr(result, _HAS_UNKNOWN_SHAPE, True)
            return self._write(function, args, {}, result)
        if not any(torch.is_tensor(leaf) and leaf.is_meta for leaf in tree_leaves((args, kwargs))):
            result = function(*args, **kwargs)
            if function not in _NEVER_FOLDED and all(one.numel() <= FEW for one in _tensors(result)):
                return result
            return self._write(function, args, kwargs, tree_map(_without_values, result))
        if function in _READERS:
            raise DependsOnData
        result = function(*tree_map(_without_values, args), **tree_map(_without_values, kwargs))
        changes_nothing = any(result is one for one in args) or not _tensors(result)
        return (
            result
            if changes_nothing and function is not Tensor.__setitem__
            else self._write(function, args, kwargs, result)
        )

    def spell(self, value: Any) -> str:
        if torch.is_tensor(value):
            if id(value) in self._names:
                return self._names[id(value)][0]
            values = f"torch.tensor({self.spell(value.tolist())}, dtype={value.dtype}, {_ON_THE_DEVICE})"
            return values if value.numel() else f"{values}.view({list(value.shape)})"
        if isinstance(value, (list, tuple)):
            items = ", ".join(map(self.spell, value))
            return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
        if isinstance(value, slice):
            return f"slice{self.spell((value.start, value.stop, value.step))}"
        return f'float("{value}")' if isinstance(value, float) and not math.isfinite(value) else repr(value)

    def _write(self, function: Any, args: Sequence[Any], kwargs: dict[str, Any], result: Any) -> Any:
        name = resolve_name(function) or ""
        require(name, f"the function {function}")
        words = [*map(self.spell, args), *(f"{key}={self.spell(value)}" for key, value in kwargs.items())]
        words += [] if _tensors((args, kwargs)) else [_ON_THE_DEVICE]
        short = name.rpartition(".")[2]
        if short in ("__getitem__", "__setitem__"):
            text = f"{words[0]}[{words[1]}]" + "".join(f" = {word}" for word in words[2:])
        elif name.startswith("torch.Tensor."):
            text = f"{words[0]}.{short}({', '.join(words[1:])})"
        else:
            text = f"{re.sub('^torch[.]functional', 'torch', name)}({', '.join(words)})"
        targets = [f"{short.strip('_')}_{len(self._names) + number}" for number in range(len(_tensors(result)))]
        for tensor, target in zip(_tensors(result), targets):
            self.name(tensor, target)
            if any(hasattr(source, _HAS_UNKNOWN_SHAPE) for source in _tensors((args, kwargs))):
                setattr(tensor, _HAS_UNKNOWN_SHAPE, True)
        if targets:
            text = f"{', '.join(targets)}{'' if torch.is_tensor(result) else ','} = {text}"
        line = next(line for frame, line in traceback.walk_stack(None) if frame.f_code.co_filename == self._file)
        self.statements.append(Statement(line, text))
        return result


def _tensors(value: Any) -> list[Tensor]:
    return [leaf for leaf in tree_leaves(value) if torch.is_tensor(leaf)]


def _without_values(value: Any) -> Any:
    return value.to("meta") if torch.is_tensor(value) else value
