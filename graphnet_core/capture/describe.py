"""Describing what was captured as a sample's metadata."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch

from graphnet_core import __version__
from graphnet_core.samples.kinds import STATISTICS, kind_by_name
from graphnet_core.samples.meta import TensorMeta

FEW_FLOATS = 64
MAX_STORED = 65_536
PIECE = 2**18


def describe_sample(name: str, task: str | None = None) -> dict[str, Any]:
    """The `graph_net.json` of a sample whose metadata comes from real tensors."""
    return {
        "framework": "torch",
        "num_devices_required": 1,
        "num_nodes_required": 1,
        "model_name": name,
        **({"heuristic_tag": task} if task else {}),
        "torch_version": str(torch.__version__),
        "generated_by": f"graphnet-core {__version__}",
        "exact_metadata": True,
    }


def describe_value(name: str, value: Any, store_up_to: int = FEW_FLOATS) -> TensorMeta:
    """Stores the values where statistics cannot stand for them: scalars, indices and masks."""
    if not isinstance(value, torch.Tensor):
        value = torch.tensor(value, dtype=torch.float64 if isinstance(value, float) else torch.int64)
    flat = value.detach().cpu().flatten()
    fields: dict[str, Any] = {}
    if not (flat.is_floating_point() or flat.is_complex()):
        if flat.numel() <= max(MAX_STORED, store_up_to):
            fields["data"] = flat.tolist()
        else:
            fields.update(min_val=int(flat.min()), max_val=int(flat.max()))
    else:
        ordinary, moments = _moments(flat.real if flat.is_complex() else flat)
        fields.update(moments)
        is_mask = ordinary < flat.numel() <= MAX_STORED
        is_learned = isinstance(value, torch.nn.Parameter) or kind_by_name(name) in STATISTICS
        if not flat.is_complex() and (is_mask or flat.numel() <= (1 if is_learned else store_up_to)):
            fields["data"] = flat.double().tolist()
        elif kind_by_name(name) == "running_var":
            fields["min_val"] = 0
    dtype = str(value.dtype).rpartition(".")[2]
    stride = None if value.is_contiguous() else value.stride()
    return TensorMeta(name, tuple(value.shape), dtype, str(value.device), stride=stride, **fields)


def _moments(flat: torch.Tensor) -> tuple[int, dict[str, float]]:
    """The number of values that are not huge or NaN, and their mean and std. In pieces, since float64 is large."""
    # numpy makes the temporaries. glibc often fails to reuse torch's aligned blocks, and so holds every piece at once.
    buffer = np.empty(min(PIECE, flat.numel()))
    pieces = []
    for piece in flat.split(PIECE):
        wide = buffer[: piece.numel()]
        torch.from_numpy(wide).copy_(piece)
        ordinary = wide[np.abs(wide) < 1e30]
        if ordinary.size:
            pieces.append((ordinary.size, float(ordinary.mean()), float(ordinary.std())))
    if not pieces:
        return 0, {}
    total = sum(count for count, _, _ in pieces)
    centre = sum(count / total * mean for count, mean, _ in pieces)
    variance = sum(count / total * (std**2 + (mean - centre) ** 2) for count, mean, std in pieces)
    return total, {"mean": centre, "std": variance**0.5}
