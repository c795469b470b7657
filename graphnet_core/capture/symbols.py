"""Finding which sizes of a model's inputs can change, for the sample's `input_tensor_constraints.py`."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Dict, Mapping, Tuple

import torch

from graphnet_core.common.errors import InputsRejected, UsageError
from graphnet_core.common.variants import SIZE_NAMES
from graphnet_core.plugin.types import Model
from graphnet_core.samples.symbols import Axes

from .graphs import CapturedGraph
from .inputs import Inputs
from .original import Results, difference, original_results
from .resize import Resizer
from .sandbox import in_a_copy, on_the_cpu

InputAxes = Dict[int, Tuple[int, ...]]
"""By position among a model's input tensors, the dimensions that have one size."""


def true_sizes(model: torch.nn.Module, inputs: Inputs) -> dict[str, InputAxes]:
    """Return each size that the model was seen to take at another value. A size that crashes it is left out."""
    model, inputs = on_the_cpu(model, inputs)
    found = {}
    for name in SIZE_NAMES:
        with suppress(UsageError):
            found[name] = in_a_copy(partial(_changing_axes, model, inputs, Resizer(Model(model, inputs)), name))
    if "batch" in found:
        are_independent = False
        with suppress(UsageError):
            are_independent = in_a_copy(partial(_rows_are_independent, model, inputs, found["batch"]))
        if not are_independent:
            found.setdefault("length", found.pop("batch"))  # such as a graph's nodes, or tokens that come first
    return found


def require_true_batch(model: torch.nn.Module, inputs: Inputs, resized: Inputs) -> None:
    """Raise if the dimension that was taken for the batch is seen to be none, as in a model with its sequence first."""
    axes, are_independent = differing_axes(inputs, resized), True
    with suppress(UsageError):
        are_independent = not axes or in_a_copy(partial(_rows_are_independent, model, inputs, axes))
    if not are_independent:
        raise InputsRejected(
            "the first dimension of its inputs is no batch, since its rows depend on each other. "
            "Give a function that makes the inputs, such as `lambda batch=1: torch.randn(50, batch, 16)`"
        )


def _changing_axes(model: torch.nn.Module, inputs: Inputs, resizer: Resizer, name: str) -> InputAxes:
    """Raises if the model takes neither half nor twice the size."""
    size = resizer.extent(name)
    with suppress(UsageError):
        if size > 3:
            return _accepted(model, inputs, resizer.inputs({name: size // 2}))
    return _accepted(model, inputs, resizer.inputs({name: 2 * size}))


def _accepted(model: torch.nn.Module, inputs: Inputs, other: Inputs) -> InputAxes:
    original_results(model, other)
    return differing_axes(inputs, other)


def differing_axes(inputs: Inputs, other: Inputs) -> InputAxes:
    pairs = enumerate(zip(inputs.tensors(), other.tensors()))
    found = {n: tuple(axis for axis, (a, b) in enumerate(zip(x.shape, y.shape)) if a != b) for n, (x, y) in pairs}
    return {position: axes for position, axes in found.items() if axes}


def _rows_are_independent(model: torch.nn.Module, inputs: Inputs, axes: InputAxes) -> bool:
    """Whether the rows give the same results behind other rows as they do alone."""
    batched = {id(tensor) for position, tensor in enumerate(inputs.tensors()) if position in axes}

    def behind_others(tensor: torch.Tensor) -> torch.Tensor:
        if id(tensor) not in batched:
            return tensor
        others = tensor.roll(1, -1) if tensor.dim() > 1 else tensor
        return torch.cat([others, tensor]).detach()

    alone, together = original_results(model, inputs), original_results(model, inputs.converted(behind_others))
    # A model that gives other results on every call cannot be tested this way.
    return not difference(_last_rows(together, alone), alone) or bool(
        difference(original_results(model, inputs), alone)
    )


def _last_rows(together: Results, alone: Results) -> Results:
    """A result whose shape does not change, such as a loss, says nothing about the rows."""
    rows = []
    for whole, own in zip(together, alone):
        changed = [axis for axis, (a, b) in enumerate(zip(whole.shape, own.shape)) if a > b]
        rows.append(whole.narrow(changed[0], -own.size(changed[0]), own.size(changed[0])) if changed else own)
    return rows


def by_argument(sizes: Mapping[str, InputAxes], graph: CapturedGraph) -> dict[str, Axes]:
    """The same by the names of the graph's arguments. A size that reaches none of them is left out."""
    named = {
        name: {argument: axes[position] for argument, position in graph.input_positions.items() if position in axes}
        for name, axes in sizes.items()
    }
    return {name: axes for name, axes in named.items() if axes}
