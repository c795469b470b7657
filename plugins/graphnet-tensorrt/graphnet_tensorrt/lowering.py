"""Where we lower an operator otherwise than Torch-TensorRT does."""

from __future__ import annotations

from typing import Any, Callable, Collection, Mapping

import torch
from torch._decomp import get_decompositions

MAX_ONE_HOT = 1 << 24
"""Elements. Beyond it the dense product would cost more than leaving the engine does."""


def scatter_add(base: torch.Tensor, dim: int, index: torch.Tensor, source: torch.Tensor) -> Any:
    """TensorRT's scatter cannot accumulate. Summing whole rows, as graph networks do, is a product with a one-hot
    matrix. Any other use is left to PyTorch."""
    if not base.dim() or not all(isinstance(size, int) for size in (*base.shape, *index.shape, *source.shape)):
        return NotImplemented
    rows, picks, added = base.movedim(dim, 0), index.movedim(dim, 0), source.movedim(dim, 0)
    whole_rows = picks.shape == added.shape and picks.shape[1:] == rows.shape[1:]
    one_index_each = all(size == 1 or not step for size, step in zip(picks.shape[1:], picks.stride()[1:]))
    fits = index.numel() and len(rows) * len(picks) <= MAX_ONE_HOT
    if not (whole_rows and one_index_each and fits and base.is_floating_point()):
        return NotImplemented
    targets = picks
    while targets.dim() > 1:
        targets = targets.select(1, 0)
    one_hot = torch.arange(len(rows), device=index.device).unsqueeze(1) == targets.unsqueeze(0)
    sums = one_hot.to(base.dtype) @ added.reshape(len(added), -1)
    return base + sums.reshape(rows.shape).movedim(0, dim)


def adjusted(table: Mapping[Any, Callable[..., Any]], converted: Collection[Any]) -> dict[Any, Callable[..., Any]]:
    """Torch-TensorRT's decompositions with ours, and without those of custom operators that have a converter."""
    aten = torch.ops.aten
    # Its own rules for both scatters copy the graph for each index, which for thousands of edges does not finish.
    whole = [aten.scatter_reduce.two, *(op for op in converted if op.namespace != "aten")]
    kept = {op: rule for op, rule in table.items() if op not in whole}
    # What torch.compile makes of attention on the CPU, so only in a build without a GPU. None has a converter.
    on_cpu = get_decompositions([aten._scaled_dot_product_flash_attention_for_cpu, aten._safe_softmax, aten.all])
    return {**kept, **on_cpu, aten.scatter_add.default: scatter_add}
