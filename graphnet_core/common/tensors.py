"""Copying tensors with their strides, and reading what their values say about their meaning."""

from __future__ import annotations

from typing import Iterable, Sequence

import torch


def has_strides(device: torch.device) -> bool:
    """Say whether tensors on `device` have an address and a layout. On a plugin's, such as XLA's, they do not."""
    return device.type in ("cpu", "cuda")


def bytes_of(tensors: Iterable[torch.Tensor]) -> int:
    """Count the bytes of the tensors' values. A tensor of a library's own class counts as those that it holds."""
    total = 0
    for tensor in tensors:
        inner = tensor.__tensor_flatten__()[0] if hasattr(tensor, "__tensor_flatten__") else ()
        total += bytes_of(getattr(tensor, name) for name in inner) or tensor.numel() * tensor.element_size()
    return total


def span_of(shape: Sequence[int], strides: Sequence[int]) -> int:
    """Return how many elements of memory lie from a tensor's first element to its last. It must not be empty."""
    return 1 + sum((size - 1) * stride for size, stride in zip(shape, strides))


def with_strides(values: torch.Tensor, strides: Sequence[int]) -> torch.Tensor:
    """Return a copy of `values` with those strides. The memory between its elements holds zeros."""
    if not values.numel():
        return values.clone()
    copy = values.new_zeros(span_of(values.shape, strides)).as_strided(values.shape, strides)
    # An expanded dimension has one element in memory, and torch refuses to write it many times.
    stored = tuple(slice(None) if stride else slice(1) for stride in strides)
    copy[stored] = values[stored]
    return copy


def copy_of(tensor: torch.Tensor, device: torch.device | None = None) -> torch.Tensor:
    """Copy a tensor with its strides, to `device` or else on its own device."""
    copy = tensor.to(device or tensor.device, copy=True)
    if not has_strides(copy.device) or copy.stride() == tensor.stride():
        return copy
    return with_strides(copy, tensor.stride())


def stretched(tensor: torch.Tensor, axis: int, size: int, scale: bool = False) -> torch.Tensor:
    """Resize `axis` to `size` by cutting or repeating the values, or with `scale` by scaling them like an image."""
    old, positions = tensor.size(axis), torch.arange(size, device=tensor.device)
    scaled = torch.div(positions * old, size, rounding_mode="floor")
    return in_order_of(tensor.index_select(axis, scaled if scale else positions % old), tensor)


def in_order_of(tensor: torch.Tensor, original: torch.Tensor) -> torch.Tensor:
    """Lay out `tensor` with its dimensions in the memory order of `original`, so that channels-last is kept."""
    if original.is_contiguous() or 0 in original.stride():
        return tensor.contiguous()
    order = sorted(range(original.dim()), key=lambda axis: -original.stride()[axis])
    return tensor.permute(order).contiguous().permute([order.index(axis) for axis in range(original.dim())])


def is_sorted(tensor: torch.Tensor) -> bool:
    """Say whether every row rises, or every row falls, as offsets and boundaries do. A constant is not sorted."""
    rows = tensor.squeeze()
    if rows.numel() < 2 or rows.is_complex() or rows.isnan().any():
        return False
    rises, falls = (rows[..., 1:] > rows[..., :-1]).any(), (rows[..., 1:] < rows[..., :-1]).any()
    return bool(rises != falls)


def is_two_valued(tensor: torch.Tensor) -> bool:
    """Say whether the tensor has at most two distinct values, as a mask does."""
    flat = tensor.flatten()
    others = flat[flat != flat[:1]]
    return bool((others == others[:1]).all())
