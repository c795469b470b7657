"""Small questions about tensors that every part of a worker asks."""

from __future__ import annotations

from typing import Tuple

import numpy as np
import torch

Outputs = Tuple[torch.Tensor, ...]
_INTEGERS = {1: torch.uint8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


def is_float(tensor: torch.Tensor) -> bool:
    return tensor.is_floating_point() or tensor.is_complex()


def dtype_name(tensor: torch.Tensor) -> str:
    return str(tensor.dtype).rpartition(".")[2]


def identical(a: torch.Tensor, b: torch.Tensor) -> bool:
    """Say whether two tensors have the same shape, dtype and values. Unlike in `torch.equal`, NaN equals NaN."""
    if a.shape != b.shape or a.dtype != b.dtype:
        return False
    return torch.equal(a, b) or (is_float(a) and bool(same_elements(a, b).all()))


def same_bits(a: torch.Tensor, b: torch.Tensor) -> bool:
    """Compare two tensors on the host without torch's threads, which would then spin on a runtime's cores."""
    if a.shape != b.shape or a.dtype != b.dtype:
        return False
    as_integers = _INTEGERS.get(a.element_size(), a.dtype)
    first, second = (tensor.resolve_conj().resolve_neg().view(as_integers).numpy() for tensor in (a, b))
    return np.array_equal(first, second)


def same_elements(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    return (a == b) | (a.isnan() & b.isnan())
