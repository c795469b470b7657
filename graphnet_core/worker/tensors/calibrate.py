"""Setting batch-norm statistics from real activations.

Recorded statistics belong to the trained weights. With drawn weights they scale each layer wrongly, and over
dozens of layers the input's effect vanishes or overflows.
"""

from __future__ import annotations

from collections import Counter
from contextlib import contextmanager
from typing import Any, Iterable, Iterator, Tuple

import torch

SHIFT = 0.5
"""Normalised values are centred this many deviations above 0. Centred exactly, a deep network with drawn
weights is chaotic: each layer magnifies rounding errors, until they are as large as the output."""
VARIANCE_FLOOR = 0.1
"""Each channel's variance is raised by this share of the layer's mean square. A channel that barely moves, or
that has one value per input, would otherwise amplify rounding errors."""

Layer = Tuple[int, int]
"""The addresses of a batch norm's mean and variance."""


@contextmanager
def calibrating(weights: Iterable[torch.Tensor], non_finite_inputs: bool) -> Iterator[Counter[Layer]]:
    """Within it, each batch norm first updates its statistics to all that it has seen in the block.

    Only tensors among `weights` are written, and their versions stay. Yields a count of each layer's calls.
    """
    ours = {tensor.data_ptr() for tensor in weights}
    seen: dict[Layer, list[tuple[torch.Tensor, torch.Tensor]]] = {}
    layers: Counter[Layer] = Counter()
    original = torch.nn.functional.batch_norm

    def batch_norm(input: torch.Tensor, running_mean: Any, running_var: Any, *rest: Any, **named: Any) -> Any:
        training = rest[2] if len(rest) > 2 else named.get("training", False)
        if not training and running_mean is not None and {running_mean.data_ptr(), running_var.data_ptr()} <= ours:
            layer = running_mean.data_ptr(), running_var.data_ptr()
            layers[layer] += 1
            moments = seen.setdefault(layer, [])
            values = input.float().transpose(0, 1).reshape(input.size(1), -1)
            if non_finite_inputs:  # one NaN would spread to every element of its channel
                values = values.nan_to_num(0, 0, 0)
            moments.append((values.mean(1), torch.linalg.vector_norm(values, dim=1).square() / values.size(1)))
            mean, square = (torch.stack(parts).mean(0) for parts in zip(*moments))
            variance = (square - mean.square()).clamp(min=0) + VARIANCE_FLOOR * square.mean()
            gain = rest[0] if rest else named.get("weight")
            running_mean.data.copy_(mean - SHIFT * variance.sqrt() * (1 if gain is None else gain.sign()))
            running_var.data.copy_(torch.where(variance > 0, variance, torch.ones_like(variance)))
        return original(input, running_mean, running_var, *rest, **named)

    torch.nn.functional.batch_norm = batch_norm
    try:
        yield layers
    finally:
        torch.nn.functional.batch_norm = original
