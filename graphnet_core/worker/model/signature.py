"""Turning a user's arguments and results, whatever their structure, into flat lists of tensors and back."""

from __future__ import annotations

import dataclasses
import sys
from contextlib import suppress
from functools import partial
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, Callable, Collection, Iterator, Mapping, Sequence

import numpy as np
import torch

from graphnet_core.capture.function import named_arguments
from graphnet_core.capture.inputs import Inputs, has_attributes, is_dense
from graphnet_core.capture.state import is_library_file, named_tensors
from graphnet_core.common.tensors import span_of
from graphnet_core.samples.meta import ITEM_BYTES
from graphnet_core.worker.tensors.equality import Outputs, dtype_name

_SYMBOLS = [getattr(torch, name) for name in ("SymBool", "SymInt", "SymFloat") if hasattr(torch, name)]
_NUMBERS = (bool, int, float, np.number, *_SYMBOLS)
"""A number that is read from a tensor is a symbol while a backend exports the module."""


@dataclasses.dataclass(frozen=True)
class Habits:
    """What a module does besides returning tensors."""

    writes_inputs: bool = False
    changes_arguments: bool = False
    has_python_state: bool = False
    state: Sequence[str] = ()
    """The names of the buffers and other tensors that it updates. Their values follow its outputs."""
    varies_in_count: bool = False
    """Whether the number of its outputs depends on the data. They are then joined, into floats and integers."""


class Example:
    """The inputs of one size, as named tensors from which the user's arguments can be made again."""

    def __init__(self, inputs: Inputs, module: torch.nn.Module, keeps_overlap: bool) -> None:
        self._inputs = inputs
        self.tensors: dict[str, torch.Tensor] = {}
        self._leaves: dict[int, tuple[int, Callable[[torch.Tensor], Any] | None]] = {}
        """By the id of each leaf of the arguments: the position of its tensor, and how the leaf is made from that."""
        leaves = {id(leaf): (name, leaf) for name, leaf in reversed(list(named_arguments(inputs, module)))}
        tensors = [leaf for _, leaf in leaves.values() if _is_input(leaf)]
        taken, positions = set(named_tensors(module)), {}
        for name, leaf in reversed(leaves.values()):
            if isinstance(leaf, np.ndarray) and leaf.dtype.name in ITEM_BYTES:
                key, tensor, make = id(leaf), torch.from_numpy(leaf.copy()), _as_array
            elif _is_input(leaf):
                key, tensor, make = _with_base(leaf, tensors if keeps_overlap else [leaf])
            else:
                continue
            if key not in positions:
                positions[key] = len(self.tensors)
                self.tensors[f"input {name}" if name in taken else name] = tensor
            self._leaves[id(leaf)] = positions[key], make

    def arranged(self, tensors: Sequence[torch.Tensor]) -> Inputs:
        made = {key: make(tensors[n]) if make else tensors[n] for key, (n, make) in self._leaves.items()}
        return self._inputs.replacing(made)


def _is_input(leaf: Any) -> bool:
    """Any other leaf, such as a sparse tensor or a text, is the same in every call."""
    return torch.is_tensor(leaf) and is_dense(leaf) and dtype_name(leaf) in ITEM_BYTES


def _as_array(tensor: torch.Tensor) -> np.ndarray:
    return tensor.detach().cpu().numpy()


def _with_base(leaf: torch.Tensor, tensors: Sequence[torch.Tensor]) -> tuple[Any, torch.Tensor, Any]:
    """Tensors that share memory become views of one input. Return a key for that, the input, and how to view it."""
    address = leaf.untyped_storage().data_ptr()
    group = [t for t in tensors if t.numel() and (t.untyped_storage().data_ptr(), t.dtype) == (address, leaf.dtype)]
    if len(group) < 2:
        return id(leaf), leaf, None
    start = min(tensor.storage_offset() for tensor in group)
    size = max(tensor.storage_offset() + span_of(tensor.shape, tensor.stride()) for tensor in group) - start
    covering = (tensor for tensor in group if tensor.is_contiguous() and tensor.numel() == size)
    base = next(covering, leaf.as_strided((int(size),), (1,), int(start)))
    shape, strides, offset = leaf.shape, leaf.stride(), leaf.storage_offset() - start
    return (address, leaf.dtype), base, None if base is leaf else lambda one: one.as_strided(shape, strides, offset)


class ModuleSignature:
    """This is the `Signature` of a `FlatModule`. It takes the inputs of any of its examples, by their shapes."""

    def __init__(self, module: torch.nn.Module, examples: Collection[Example], habits: Habits) -> None:
        self._examples = {tuple(tensor.shape for tensor in one.tensors.values()): one for one in examples}
        self._state = [partial(attrgetter(name), module) for name in habits.state]
        self._joins, self.changes_arguments = habits.varies_in_count, habits.changes_arguments
        self.has_python_state = habits.has_python_state

    def bind(self, function: Callable[..., Any], inputs: Sequence[torch.Tensor]) -> partial[Any]:
        example, *others = self._examples.values()
        arguments = (self._examples[tuple(one.shape for one in inputs)] if others else example).arranged(inputs)
        return partial(function, *arguments.positional, **arguments.named)

    def outputs(self, returned: Any, call: partial[Any], inputs: Sequence[torch.Tensor]) -> Outputs:
        """Return what the call returned, what it put into its arguments, and last the module's state."""
        seen: set[int] = set()
        outputs = list(_results(returned, seen))
        if self.changes_arguments:
            left = _results([call.args, call.keywords], seen, only_tensors=True)
            outputs += [tensor for tensor in left if not any(tensor is given for given in inputs)]
        return (*(_joined(outputs) if self._joins else outputs), *(read().detach() for read in self._state))


def _results(value: Any, seen: set[int], only_tensors: bool = False) -> Iterator[torch.Tensor]:
    """Yield the tensors, numbers and texts in `value`. Of a library's object, such as a cache, only tensors count."""
    if isinstance(value, torch.Tensor):
        yield value if is_dense(value) else _dense(value)
    elif isinstance(value, (*_NUMBERS, np.ndarray, str)) or (isinstance(value, (list, tuple)) and _are_numbers(value)):
        if not only_tensors:
            with suppress(TypeError):  # An array may hold other things than numbers.
                yield (
                    torch.tensor(list(value.encode()), dtype=torch.uint8)
                    if isinstance(value, str)
                    else torch.tensor(value)
                )
    elif isinstance(value, (Mapping, list, tuple)):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _results(part, seen, only_tensors)
    elif id(value) not in seen and (dataclasses.is_dataclass(value) or has_attributes(value)):
        seen.add(id(value))
        if dataclasses.is_dataclass(value):
            parts = [getattr(value, field.name) for field in dataclasses.fields(value)]
        else:
            parts = [part for _, part in sorted(vars(value).items())]
            only_tensors = only_tensors or _is_of_a_library(value)
        for part in parts:
            yield from _results(part, seen, only_tensors)


def _is_of_a_library(value: Any) -> bool:
    file = getattr(sys.modules.get(type(value).__module__), "__file__", None) or ""
    return is_library_file(file) and not isinstance(value, SimpleNamespace)


def _are_numbers(values: Sequence[Any]) -> bool:
    return bool(values) and all(isinstance(value, _NUMBERS) for value in values)


def _dense(tensor: torch.Tensor) -> torch.Tensor:
    if tensor.is_nested:
        return torch.nested.to_padded_tensor(tensor, 0)
    return tensor.dequantize() if tensor.is_quantized else tensor.to_dense()


def _joined(outputs: Sequence[torch.Tensor]) -> list[torch.Tensor]:
    floats = [output.cpu().flatten() for output in outputs if output.is_floating_point()]
    integers = [output.cpu().flatten().long() for output in outputs if not output.is_floating_point()]
    return [torch.cat(floats or [torch.empty(0)]), torch.cat([torch.tensor([len(outputs)]), *integers])]
