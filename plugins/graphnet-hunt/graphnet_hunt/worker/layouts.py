"""Giving tensors other strides and other sizes."""

from __future__ import annotations

from typing import Callable, Mapping

import torch

WIDTHS = (17, 33, 7, 9, 15, 16, 31, 65)
"""These sizes lie around the widths of vector registers, where a kernel's main loop hands over to its tail."""


def with_values(template: torch.Tensor, values: torch.Tensor) -> torch.Tensor:
    """Return a new tensor with these values and the strides of `template`, unless its elements overlap."""
    if template.is_contiguous() or 0 in template.stride():
        return values.clone(memory_format=torch.contiguous_format)
    span = 1 + sum((size - 1) * stride for size, stride in zip(template.shape, template.stride()))
    return values.new_zeros(span).as_strided(template.shape, template.stride()).copy_(values)


def copy_of(tensor: torch.Tensor) -> torch.Tensor:
    return with_values(tensor, tensor.detach())


def transposed(tensor: torch.Tensor) -> torch.Tensor:
    """Store the last two dimensions the other way round."""
    return tensor.mT.contiguous().mT if tensor.dim() > 1 else with_gaps(tensor)


def channels_last(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.movedim(1, -1).contiguous().movedim(-1, 1) if tensor.dim() > 2 else with_gaps(tensor)


def with_gaps(tensor: torch.Tensor) -> torch.Tensor:
    """Store the values in every second place."""
    return torch.stack([tensor, torch.zeros_like(tensor)], -1)[..., 0] if tensor.dim() else tensor


STRIDES: tuple[Callable[[torch.Tensor], torch.Tensor], ...] = (transposed, channels_last, with_gaps)


def resized(tensor: torch.Tensor, sizes: Mapping[int, int]) -> torch.Tensor:
    """Change each dimension whose size is a key of `sizes`."""
    return reshaped(tensor, [sizes.get(size, size) for size in tensor.shape])


def reshaped(tensor: torch.Tensor, shape: list[int]) -> torch.Tensor:
    """Cut dimensions short, or fill them by repeating. Repeated floats are made a little smaller, to differ."""
    made = tensor
    for axis, size in enumerate(shape):
        if size != tensor.size(axis) > 0:
            made = made.index_select(axis, torch.arange(size) % tensor.size(axis))
    if made.numel() > tensor.numel() and made.is_floating_point():
        made = (made * (1 - torch.rand(made.shape) / 4)).to(made.dtype)
    return made
