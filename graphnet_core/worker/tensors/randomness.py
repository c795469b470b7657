"""Telling whether a model's inputs are random numbers, on which a lowered model's error says little about real data."""

from __future__ import annotations

import math
from typing import Iterable

import torch

from graphnet_core.common.tensors import is_sorted, is_two_valued

FEWEST, MOST = 16, 4096
CRITICAL = 1.95
"""Numbers that are really drawn exceed this in the Kolmogorov-Smirnov test once in 1,000 times."""


def look_random(inputs: Iterable[torch.Tensor]) -> bool:
    """Say whether all inputs but masks and positions look as if `randn`, `rand` or `randint` had made them."""
    telling = [one for one in inputs if one.numel() >= FEWEST and not one.is_complex()]
    telling = [one.cpu().flatten()[:MOST] for one in telling if not (is_two_valued(one) or is_sorted(one))]
    return bool(telling) and all(map(_looks_drawn, telling))


def _looks_drawn(tensor: torch.Tensor) -> bool:
    values = tensor.double().sort().values
    shares = (torch.arange(len(values)) + 0.5) / len(values)
    if tensor.is_floating_point():
        candidates, steps = [(1 + torch.erf(values / math.sqrt(2))) / 2, values.clamp(0, 1)], 0.0
    else:
        candidates, steps = [(values + 0.5) / (values[-1] + 1)], 0.5 / (abs(float(values[-1])) + 1)
    return any(float((one - shares).abs().max()) < CRITICAL / math.sqrt(len(values)) + steps for one in candidates)
