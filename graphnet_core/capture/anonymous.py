"""Describing a user's tensors, and standing in for them, without giving their values away."""

from __future__ import annotations

import math
from dataclasses import replace
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_UP, Context
from typing import Iterable

import numpy as np
import torch

from graphnet_core.common.tensors import is_sorted, is_two_valued, with_strides
from graphnet_core.samples.kinds import is_learned, is_state, kind_by_name
from graphnet_core.samples.meta import TensorMeta

from .describe import MAX_STORED, describe_value

FEW_VALUES = 16
"""The statistics of so few values come close to the values themselves, and so keep one digit in place of two."""
MASKED = -1e4
"""An additive mask hides a position with this number or a lower one."""


def coarse(number: float, digits: int = 1, rounding: str = ROUND_HALF_EVEN) -> float:
    """Round to that many significant digits."""
    return float(Context(digits, rounding).create_decimal(repr(number))) if math.isfinite(number) else number


def longest_dimension(inputs: Iterable[torch.Tensor]) -> int:
    return max((size for tensor in inputs for size in tensor.shape), default=0)


def steers_the_graph(name: str, value: torch.Tensor, longest: int) -> bool:
    """Say whether this is a small mask, or lengths or offsets, without which the graph's inputs would not be valid.

    `longest` is the longest dimension of the graph's inputs. An integer beyond that is no length or offset.
    """
    kind = kind_by_name(name)
    is_parameter = isinstance(value, torch.nn.Parameter) or is_learned(name)
    if is_parameter or value.is_complex() or not 0 < value.numel() <= MAX_STORED or kind == "token_ids":
        return False
    numbers = value.detach().cpu().double()
    if kind == "mask" or value.dtype == torch.bool or bool((numbers < -1e30).any()):
        is_switch = (numbers == 0) | (numbers == 1) | ((numbers <= MASKED) & value.is_floating_point())
        if is_two_valued(numbers) and bool(is_switch.all()):
            return True
    within = bool(((numbers >= 0) & (numbers <= max(longest, longest_dimension([value])))).all())
    return not value.is_floating_point() and within and (kind == "length" or _are_offsets_or_positions(numbers))


def _are_offsets_or_positions(integers: torch.Tensor) -> bool:
    """Offsets start at 0, and positions go up one at a time. Other integers may be in order by chance."""
    rows = integers.squeeze()
    return is_sorted(rows) and bool((rows[..., 0] == 0).all() or (rows.diff().abs() <= 1).all())


def anonymous_meta(exact: TensorMeta, value: torch.Tensor, longest: int) -> TensorMeta:
    """Describe a tensor by rounded statistics. Only one that steers the graph keeps its values."""
    name = exact.name
    if steers_the_graph(name, value, longest):
        return describe_value(name, value, MAX_STORED)
    meta, flat = replace(exact, data=None), value.detach().cpu().flatten()
    if not meta.numel:
        return meta
    if meta.integral:
        first, last = _index_range(flat)
        return replace(meta, min_val=first, max_val=last)
    digits = 2 if meta.numel > FEW_VALUES and meta.std else 1
    mean, std = (None if number is None else coarse(number, digits) for number in (meta.mean, meta.std))
    meta = replace(meta, mean=mean, std=std)
    if value.is_complex() or is_learned(name) or isinstance(value, torch.nn.Parameter) or meta.min_val is not None:
        return meta
    least, most = flat.min().item(), flat.max().item()
    if 0 <= least < most < 1e30 or (0 < least == most < 1e30 and is_state(name)):
        # Probabilities, scales and sizes must stay in their range.
        low, high = coarse(least, 1, ROUND_UP), coarse(most, 1, ROUND_DOWN)
        if low >= high:  # The range is too narrow to be rounded inwards.
            low, high = coarse(least, 1, ROUND_DOWN), coarse(most, 1, ROUND_UP)
        return replace(meta, min_val=low, max_val=high)
    return meta


def stand_in(name: str, value: torch.Tensor, longest: int) -> torch.Tensor:
    """Return other values that are likely to provoke the same fault of a compiler.

    The strides, the zeros, NaN and infinities stay in place. The other elements are shuffled and changed, but keep
    their signs, their ties and about their magnitudes. No seed is kept, so this cannot be undone.
    """
    if not value.numel() or steers_the_graph(name, value, longest):
        return value
    random = np.random.default_rng()
    if value.is_complex():
        made = torch.complex(*(stand_in("", part.contiguous(), 0) for part in (value.real, value.imag)))
    elif value.is_floating_point():
        numbers = value.double().numpy().flatten()
        ordinary = np.isfinite(numbers) & (numbers != 0)
        distinct, which = np.unique(numbers[ordinary], return_inverse=True)
        numbers[ordinary] = random.permutation((distinct * random.uniform(0.5, 0.95, len(distinct)))[which])
        made = torch.from_numpy(numbers)
    else:
        distinct, which = np.unique(value.long().numpy().flatten(), return_inverse=True)
        low, high = _index_range(value.flatten())
        span = min(high - low + 1, 2**63 - 1)
        # Indices that were unique stay so. Integers that fill their range can only trade places.
        others = low + random.choice(span, len(distinct), replace=False) if span >= len(distinct) else distinct
        made = torch.from_numpy(random.permutation(random.permutation(others)[which]))
    return with_strides(made.reshape(value.shape).to(value.dtype), value.stride())


def _index_range(integers: torch.Tensor) -> tuple[int, int]:
    """Return round limits for integers that are as valid as these, since a smaller index is valid too."""
    low, high = int(integers.min()), int(integers.max())
    # An index or a divisor above 0 stays above 0, and one below 0 stays below.
    least = min(low, 1) if low >= 0 else _round_towards_zero(low)
    return least, max(high, -1) if high <= 0 else _round_towards_zero(high)


def _round_towards_zero(number: int) -> int:
    return int(Context(1, ROUND_DOWN).create_decimal(number))
