"""Casting to a narrower float format, so that masks do not overflow."""

from __future__ import annotations

import torch

from graphnet_core.common.tensors import with_strides


def largest_mask(dtype: torch.dtype) -> float:
    """What a number becomes that `dtype` cannot hold. A score or another mask can still be added to it."""
    return torch.finfo(dtype).max / 2


def narrowed(tensor: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """With its strides. What is finite stays so."""
    cast = tensor.to(dtype)
    overflowed = cast.isinf() & tensor.isfinite()
    if overflowed.any():
        cast = torch.where(overflowed, cast.sign() * largest_mask(dtype), cast)
    return cast if cast.stride() == tensor.stride() else with_strides(cast, tensor.stride())
