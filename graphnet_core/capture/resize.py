"""A model's inputs at other sizes."""

from __future__ import annotations

import inspect
from contextlib import suppress
from typing import Mapping, Sequence

import torch

from graphnet_core.common.errors import GraphNetError, InputsRejected, UsageError, describe
from graphnet_core.common.tensors import in_order_of, is_two_valued, stretched
from graphnet_core.plugin.types import Model

from .inputs import Inputs
from .original import original_results

Axes = Sequence[int]


class Resizer:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._axes: dict[str, Axes] = {}

    def inputs(self, sizes: Mapping[str, int]) -> Inputs:
        """Raises `InputsRejected` for a size that they do not have."""
        if callable(self._model.inputs):
            return self._made(sizes)
        given = Inputs.of(self._model.inputs)
        return _resized(given, sizes, {name: self._leaders_axes(given, name) for name in sizes})

    def extent(self, name: str) -> int:
        """That size in the examples."""
        given = self.inputs({})
        return _leader(given, name).size(self._leaders_axes(given, name)[0])

    def _leaders_axes(self, inputs: Inputs, name: str) -> Axes:
        if name not in self._axes:
            self._axes[name] = self._find_axes(inputs, name)
        return self._axes[name]

    def _made(self, sizes: Mapping[str, int]) -> Inputs:
        parameters = inspect.signature(self._model.inputs).parameters
        takes_any = any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters.values())
        for name in sizes:
            if name not in parameters and not takes_any:
                raise InputsRejected(f"its inputs have no {name}")
        try:
            return Inputs.of(self._model.inputs(**sizes))
        except GraphNetError:
            raise
        except Exception as error:
            raise InputsRejected(f"making its inputs raised {describe(error)}") from error

    def _find_axes(self, inputs: Inputs, name: str) -> Axes:
        """Channels may come first or last. Of the two layouts, the model takes another size in only one."""
        leader = _leader(inputs, name)
        layouts = _layouts(name, leader.dim())
        if len(layouts) > 1:
            for axes in layouts:
                for size in (2 * leader.size(axes[0]), leader.size(axes[0]) // 2):
                    with suppress(UsageError):
                        if size > 1:
                            original_results(self._model.module, _resized(inputs, {name: size}, {name: axes}))
                            return axes
        return layouts[0]


def _layouts(name: str, dimensions: int) -> list[Axes]:
    """Where a tensor with that many dimensions may have this size, the more usual first."""
    if name == "batch":
        return [(0,)] if dimensions else []
    if name == "length":
        return [(axis,) for axis in range(1, dimensions)] if dimensions <= 3 else []
    return [(dimensions - 2, dimensions - 1), (dimensions - 3, dimensions - 2)] if dimensions >= 4 else []


def _leader(inputs: Inputs, name: str) -> torch.Tensor:
    """The first input that has this size. The others follow it."""
    for tensor in inputs.tensors():
        if tensor.numel() and _layouts(name, tensor.dim()):
            return tensor
    raise InputsRejected(f"its inputs ({inputs}) have no {name}")


def _resized(inputs: Inputs, sizes: Mapping[str, int], axes: Mapping[str, Axes]) -> Inputs:
    """`axes` has the leader's for each size."""

    def resize(tensor: torch.Tensor) -> torch.Tensor:
        resized = tensor.detach()
        for name, size in sizes.items():
            for axis in _following_axes(tensor, _leader(inputs, name), name, axes[name]):
                resized = stretched(resized, axis, size, scale=name == "side")
        return tensor if resized.shape == tensor.shape else in_order_of(resized, tensor)

    try:
        return inputs.converted(resize)
    except RuntimeError as error:  # too large to allocate
        raise InputsRejected(f"making its inputs raised {describe(error)}") from error


def _following_axes(tensor: torch.Tensor, leader: torch.Tensor, name: str, axes: Axes) -> Axes:
    """Those of `tensor` that change with the leader's `axes`."""
    extent = [leader.size(axis) for axis in axes]
    is_mask = tensor is not leader and tensor.dim() > 1 and is_two_valued(tensor)
    if name == "length" and is_mask and (tensor.dim() != leader.dim() or not tensor.is_floating_point()):
        # It may have the length twice, and one that all rows share has no batch.
        first = 1 if tensor.size(0) == leader.size(0) else 0
        return [axis for axis in range(first, tensor.dim()) if tensor.size(axis) == extent[0]]
    if _has_extent(tensor, axes, extent):
        return axes
    # An image's mask has no channels, so its height and width come one axis earlier.
    last = range(tensor.dim() - len(axes), tensor.dim())
    if name != "batch" and len(axes) < tensor.dim() < leader.dim() and _has_extent(tensor, last, extent):
        return last
    return ()


def _has_extent(tensor: torch.Tensor, axes: Axes, extent: Sequence[int]) -> bool:
    return max(axes) < tensor.dim() and [tensor.size(axis) for axis in axes] == extent
