"""What a real tensor's values say about its meaning, which neither its name nor its use may show."""

from __future__ import annotations

import torch


def is_sorted(tensor: torch.Tensor) -> bool:
    """Whether every row rises, or every row falls, as offsets and boundaries do. A constant is not sorted."""
    rows = tensor.squeeze()
    if rows.numel() < 2 or rows.is_complex() or rows.isnan().any():
        return False
    rises, falls = (rows[..., 1:] > rows[..., :-1]).any(), (rows[..., 1:] < rows[..., :-1]).any()
    return bool(rises != falls)


def is_two_valued(tensor: torch.Tensor) -> bool:
    """As a mask is. One value counts too."""
    flat = tensor.flatten()
    others = flat[flat != flat[:1]]
    return bool((others == others[:1]).all())
