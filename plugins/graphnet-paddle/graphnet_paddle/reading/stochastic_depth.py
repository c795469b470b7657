"""Switching off stochastic depth, which drops random rows of a batch in graphs that were recorded during training."""

from __future__ import annotations

from typing import Any

import torch

from .shapes import uniform
from .table import integers, number

KEEPING_DRAW = 0.99
"""Stochastic depth keeps a row if its draw and the share to keep add up to at least 1. This draw keeps every row."""


class Draws:
    """This stands for Paddle's `uniform` during one translation."""

    def __init__(self) -> None:
        self.switched_off: list[bool] = []
        """For each call so far, whether it was taken for stochastic depth: one number from 0 to 1 for each row."""

    def __call__(self, shape: Any, dtype: torch.dtype, low: Any, high: Any, *rest: Any) -> torch.Tensor:
        sizes = integers(shape)
        drops_rows = len(sizes) > 2 and set(sizes[1:]) == {1} and (number(low), number(high)) == (0, 1)
        self.switched_off.append(drops_rows)
        return torch.full(sizes, KEEPING_DRAW, dtype=dtype) if drops_rows else uniform(shape, dtype, low, high, *rest)
