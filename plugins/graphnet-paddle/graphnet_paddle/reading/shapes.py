"""Paddle's operators that make, reshape, index and pad tensors."""

from __future__ import annotations

from typing import Any, Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from .table import OPERATORS, in_dtype_of, integers, mapped, number, require
from .tracer import known_shape, with_unknown_length

Axes = Sequence[int]
_TO_THE_END = 2**31 - 1

OPERATORS.update(
    assign=torch.clone,
    cast=lambda x, dtype: x.to(dtype),
    full=lambda shape, value, dtype, place: torch.full(integers(shape), number(value), dtype=dtype),
    full_like=lambda x, value, dtype, place: torch.full_like(x, number(value), dtype=dtype),
    assign_value_=lambda x, shape, dtype, values, place: (
        torch.tensor(values, dtype=torch.float64).to(dtype).view(shape)
    ),
    randint=lambda low, high, shape, dtype, place: torch.randint(low, high, integers(shape), dtype=dtype),
    shape64=lambda x: torch.tensor(known_shape(x), dtype=torch.int64),
    numel=lambda x: torch.tensor(torch.Size(known_shape(x)).numel()),
    transpose=torch.permute,
    flatten=torch.flatten,
    flip=torch.flip,
    stack=torch.stack,
    concat=lambda tensors, axis: torch.cat(tensors, int(number(axis))),
    split_with_num=lambda x, count, axis: list(torch.chunk(x, count, int(number(axis)))),
    meshgrid=lambda tensors: list(torch.meshgrid(*tensors, indexing="ij")),
    broadcast_tensors=lambda tensors: list(torch.broadcast_tensors(*tensors)),
    tile=lambda x, times: torch.tile(x, integers(times)),
    expand=lambda x, shape: x.expand(integers(shape)),
    expand_as=lambda x, other, shape: x.expand(shape) if other is None else x.expand_as(other),
    roll=lambda x, shifts, axes: torch.roll(x, integers(shifts), axes),
    repeat_interleave=lambda x, times, axis, size: torch.repeat_interleave(x, times, axis),
    index_select=lambda x, index, axis: torch.index_select(x, axis, index),
    index_sample=lambda x, index: torch.gather(x, 1, index.to(torch.int64)),
    take_along_axis=lambda x, index, axis: torch.gather(x, axis, index.to(torch.int64)),
    index_put=lambda x, indices, values, accumulate: torch.index_put(x, indices, values, accumulate),
    gather_nd=lambda x, index: x[tuple(torch.unbind(index, -1))],
    masked_fill=lambda x, mask, value: torch.where(mask, value.to(x.dtype), x),
    one_hot=lambda x, depth: torch.eq(x.unsqueeze(-1), torch.arange(int(number(depth)))).to(torch.float32),
    nonzero=lambda x: with_unknown_length(torch.nonzero, [x], [x.dim()], torch.int64),
    masked_select=lambda x, mask: with_unknown_length(torch.masked_select, [x, mask], [], x.dtype),
)


def arange(start: Any, end: Any, step: Any, dtype: str) -> Tensor:
    """The samples call this as `paddle.arange`."""
    bounds = [number(one) if "float" in dtype else int(number(one)) for one in (start, end, step)]
    return torch.arange(*bounds, dtype=getattr(torch, dtype))


@mapped
def linspace(start: Any, stop: Any, count: Any, dtype: torch.dtype, place: Any) -> Tensor:
    start, stop, count = number(start), number(stop), int(number(count))
    if dtype.is_floating_point:
        return torch.linspace(start, stop, count, dtype=dtype)
    step, rest = divmod(stop - start, max(count - 1, 1))
    require(not rest, "linspace of integers with a step that is no integer")
    return torch.add(torch.mul(torch.arange(count, dtype=dtype), int(step)), int(start))


@mapped
def uniform(shape: Any, dtype: torch.dtype, low: Any, high: Any, seed: int, place: Any) -> Tensor:
    return torch.add(torch.mul(torch.rand(integers(shape), dtype=dtype), number(high) - number(low)), number(low))


@mapped
def full_with_tensor(value: Tensor, shape: Any, dtype: torch.dtype) -> Tensor:
    if value.is_meta:
        return value.to(dtype).reshape(()).expand(integers(shape))
    return torch.full(integers(shape), value.item(), dtype=dtype)


@mapped
def diag(x: Tensor, offset: int, padding: float) -> Tensor:
    require(not padding, "diag with a padding value")
    return torch.diag(x, offset)


@mapped
def reshape(x: Tensor, shape: Any) -> Tensor:
    """A size of 0 keeps the input's size."""
    return x.reshape([size or (known_shape(x)[axis] if x.numel() else 0) for axis, size in enumerate(integers(shape))])


@mapped
def unsqueeze(x: Tensor, axes: Any) -> Tensor:
    for axis in integers(axes):
        x = x.unsqueeze(axis)
    return x


@mapped
def squeeze(x: Tensor, axes: Any) -> Tensor:
    chosen = [axis % max(x.dim(), 1) for axis in integers(axes)] or range(x.dim())
    for axis in reversed(range(x.dim())):
        x = x.squeeze(axis) if axis in chosen and known_shape(x)[axis] == 1 else x
    return x


@mapped
def split(x: Tensor, sections: Any, axis: Any) -> list[Tensor]:
    """A section of -1 takes the rest."""
    sizes, axis = integers(sections), int(number(axis))
    return list(torch.split(x, [size if size >= 0 else known_shape(x)[axis] - sum(sizes) - 1 for size in sizes], axis))


def _index(x: Tensor, axes: Axes, starts: Any, ends: Any, steps: Any, dropped: Axes) -> tuple[Any, ...]:
    """Return the index that slices these axes, and picks one element of those that are `dropped`."""
    index: list[Any] = [slice(None)] * (max((axis % x.dim() for axis in axes), default=-1) + 1)
    for axis, start, end, step in zip(axes, integers(starts), integers(ends), integers(steps)):
        require(step > 0, "a slice with a negative step")
        index[axis % x.dim()] = start if axis in dropped else slice(start, None if end >= _TO_THE_END else end, step)
    return tuple(index)


OPERATORS.update(
    slice=lambda x, axes, starts, ends, flags, dropped: x[_index(x, axes, starts, ends, [1] * len(axes), dropped)],
    strided_slice=lambda x, axes, starts, ends, steps: x[_index(x, axes, starts, ends, steps, ())],
)


@mapped
def set_value_with_tensor_(x: Tensor, value: Any, starts: Any, ends: Any, steps: Any, *rest: Axes) -> Tensor:
    """The graphs read only the result of such a write, so it goes to a copy."""
    axes, dropped, added = rest
    require(not added, "set_value with new axes")
    x = torch.clone(x)
    x[_index(x, axes, starts, ends, steps, dropped)] = value
    return x


@mapped
def set_value_(x: Tensor, starts: Any, ends: Any, steps: Any, *rest: Any) -> Tensor:
    *axes, shape, values = rest
    value = in_dtype_of(x, values[0]) if len(values) == 1 else torch.tensor(values).to(x.dtype).view(shape)
    return set_value_with_tensor_(x, value, starts, ends, steps, *axes)


@mapped
def gather(x: Tensor, index: Tensor, axis: Any) -> Tensor:
    rows = torch.index_select(x, int(number(axis)), index.flatten())
    return rows if index.dim() else rows.squeeze(int(number(axis)))


@mapped
def scatter(x: Tensor, index: Tensor, updates: Tensor, overwrite: bool) -> Tensor:
    require(overwrite, "a scatter that adds")
    return torch.index_put(x, [index.flatten()], updates)


@mapped
def pad(x: Tensor, pads: Axes, value: Any) -> Tensor:
    """Paddle lists the axes from the first, and torch from the last."""
    sides = [side for axis in reversed(range(x.dim())) for side in pads[2 * axis : 2 * axis + 2]]
    return F.pad(x, sides, value=in_dtype_of(x, value))


@mapped
def pad3d(x: Tensor, pads: Any, mode: str, value: float, layout: str) -> Tensor:
    if mode == "constant":
        return F.pad(x, [0, 0] * (layout == "NDHWC") + integers(pads), value=value)
    require(layout == "NCDHW", f"{mode} padding in {layout}")
    return F.pad(x, integers(pads), mode)
