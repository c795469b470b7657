"""Telling `torch.export` which sizes change. `repro.py` holds this source, so it stands alone."""

from typing import Any, Mapping, Sequence

import torch


def dynamic_shapes(model: torch.nn.Module, inputs: Sequence[torch.Tensor], dynamic: Sequence[Mapping[int, Any]]) -> Any:
    """The argument of that name for `torch.export.export(model, inputs)`. `dynamic` is the hook's."""
    if not dynamic:
        return None
    shapes: Any = torch.export.ShapesCollection()
    hint: Any = torch.export.Dim.DYNAMIC
    for tensor, axes in zip(inputs, dynamic):
        if axes:
            bounded = callable(hint)  # an older torch takes no range
            shapes[tensor] = {axis: hint(min=s.low, max=s.high) if bounded else hint for axis, s in axes.items()}
    return shapes.dynamic_shapes(model, tuple(inputs))
