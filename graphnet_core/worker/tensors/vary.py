"""Other input sets from a user's real input. Its meaning is unknown, so they stay close to it."""

from __future__ import annotations

import numpy as np
import torch

from graphnet_core.common.tensors import is_sorted, is_two_valued
from graphnet_core.samples.sample import Argument

from . import draw

SPREAD = 0.25
"""The standard deviation of the factor on each float."""


def vary_gently(argument: Argument, real: torch.Tensor, bits: np.random.PCG64) -> torch.Tensor:
    """Floats keep their signs, zeros, NaN and range. Integers keep their values, so unique indices stay unique."""
    in_order = argument.kind == "sorted" or is_sorted(real)
    if _is_mask_or_length(argument, real) or (in_order and argument.meta.integral):
        return real
    if argument.meta.integral:
        return _reordered(real, bits)
    varied = scaled(real, bits)
    finite = real[torch.isfinite(real)]
    if real.is_complex() or not finite.numel():
        return varied.to(real.dtype)
    low, high = float(finite.double().min()), float(finite.double().max())
    if low < high:
        varied = torch.where(torch.isfinite(real), varied.clamp(low, high), varied)
    return (_sorted_like(varied, real) if in_order else varied).to(real.dtype)


def vary_boldly(argument: Argument, real: torch.Tensor, bits: np.random.PCG64) -> torch.Tensor:
    """For a graph whose outputs the gentle changes do not move. What is sorted stays sorted."""
    if _is_mask_or_length(argument, real):
        return real
    if argument.meta.integral:
        low, high = int(real.min()), int(real.max())
        if low == high:  # such as one token. Smaller indices are valid too.
            low, high = min(low, 0), max(high, 3 if argument.kind == "token_ids" else 1)
        varied = torch.from_numpy(draw.integers(bits, real.numel(), low, high)).reshape(real.shape)
    else:
        varied = scaled(_reordered(real, bits), bits)
    if argument.kind == "sorted" or is_sorted(real):
        varied = _sorted_like(varied, real)
    return varied.to(real.dtype)


def nudged(tensor: torch.Tensor, step: int) -> torch.Tensor:
    """Other bytes for nearly the same input: floats move by a few rounding errors, and integers are rotated."""
    if tensor.is_floating_point() or tensor.is_complex():
        return tensor * (1 - 2 * step * torch.finfo(tensor.dtype).eps)
    return tensor.roll(step, _longest_dimension(tensor)) if tensor.dim() else tensor


def scaled(real: torch.Tensor, bits: np.random.PCG64) -> torch.Tensor:
    """In float64, where nothing overflows. All zeros, as in a fresh state, would hide what multiplies them."""
    noise = torch.from_numpy(draw.normal(bits, real.numel(), 0.0, 1.0)).reshape(real.shape).double()
    return real * (1 + SPREAD * noise.clamp(-3, 3)) if bool((real != 0).any()) else noise


def _is_mask_or_length(argument: Argument, real: torch.Tensor) -> bool:
    """A name alone may mislead, as `masked_image` does."""
    return is_two_valued(real) if argument.kind == "mask" else argument.kind == "length"


def _reordered(real: torch.Tensor, bits: np.random.PCG64) -> torch.Tensor:
    """All rows get the same order, so tuples such as an edge's two ends stay together."""
    if not real.dim():
        return real
    dimension = _longest_dimension(real)
    order = draw.shuffled(bits, np.arange(real.size(dimension)))
    return real.index_select(dimension, torch.from_numpy(order))


def _longest_dimension(tensor: torch.Tensor) -> int:
    """The last of them."""
    return max(reversed(range(tensor.dim())), key=tensor.size)


def _sorted_like(varied: torch.Tensor, real: torch.Tensor) -> torch.Tensor:
    if real.numel() < 2:
        return real
    first, last = real.squeeze()[..., :1], real.squeeze()[..., -1:]
    rows = varied.squeeze().sort(descending=bool((last < first).any())).values
    if not real.is_floating_point() and rows.size(-1) > 2:  # offsets start at 0, and may end with the total
        rows = rows.clamp(torch.minimum(first, last).long(), torch.maximum(first, last).long())
        rows[..., :1], rows[..., -1:] = first, last
    return rows.reshape(real.shape)
