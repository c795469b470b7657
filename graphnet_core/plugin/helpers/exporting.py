"""Telling `torch.export` which sizes change. `repro.py` holds this source, so it stands alone."""

from typing import Any, Mapping, Sequence

import torch


def dynamic_shapes(model: torch.nn.Module, inputs: Sequence[torch.Tensor], dynamic: Sequence[Mapping[int, Any]]) -> Any:
    """Return the `dynamic_shapes` for `torch.export.export(model, inputs)`, given the compile hook's `dynamic`."""
    if not dynamic:
        return None
    shapes: Any = torch.export.ShapesCollection()
    hint: Any = torch.export.Dim.DYNAMIC
    for tensor, axes in zip(inputs, dynamic):
        if axes:
            bounded = callable(hint)  # An older torch takes no range.
            shapes[tensor] = {axis: hint(min=s.low, max=s.high) if bounded else hint for axis, s in axes.items()}
    return shapes.dynamic_shapes(model, tuple(inputs))
