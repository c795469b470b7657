"""Small questions about tensors that every part of a worker asks."""

from __future__ import annotations

from typing import Tuple

import torch

Outputs = Tuple[torch.Tensor, ...]


def is_float(tensor: torch.Tensor) -> bool:
    return tensor.is_floating_point() or tensor.is_complex()


def dtype_name(tensor: torch.Tensor) -> str:
    return str(tensor.dtype).rpartition(".")[2]


def identical(a: torch.Tensor, b: torch.Tensor) -> bool:
    """Say whether two tensors have the same shape, dtype and values. Unlike in `torch.equal`, NaN equals NaN."""
    if a.shape != b.shape or a.dtype != b.dtype:
        return False
    return torch.equal(a, b) or (is_float(a) and bool(same_elements(a, b).all()))


def same_elements(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    return (a == b) | (a.isnan() & b.isnan())
