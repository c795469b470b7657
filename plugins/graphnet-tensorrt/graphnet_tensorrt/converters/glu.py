"""The gated linear unit, which splits a Conformer into an engine for each layer."""

from __future__ import annotations

from typing import Any

import torch

from ..registry import converter
from .arguments import named_arguments


def _has_fixed_width(node: torch.fx.Node) -> bool:
    given = named_arguments(node.target, node.args, node.kwargs)
    value = given["self"].meta.get("val")
    return value is not None and isinstance(value.shape[given["dim"]], int)


@converter("aten.glu.default", tensorrt=">=8.0", accepts=_has_fixed_width, dynamic=True)
def glu(ctx: Any, target: Any, args: Any, kwargs: Any, name: str) -> Any:
    from torch_tensorrt.dynamo.conversion import impl
    from torch_tensorrt.dynamo.conversion.converter_utils import get_trt_tensor

    given = named_arguments(target, args, kwargs)
    tensor = get_trt_tensor(ctx, given["self"], f"{name}_input")
    dim = given["dim"] % len(tensor.shape)
    half = tensor.shape[dim] // 2
    value = impl.slice.slice_op(ctx, target, None, f"{name}_value", tensor, dim, 0, half, 1)
    gate = impl.slice.slice_op(ctx, target, None, f"{name}_gate", tensor, dim, half, 2 * half, 1)
    opened = impl.activation.sigmoid(ctx, target, None, f"{name}_sigmoid", gate)
    return impl.elementwise.mul(ctx, target, None, name, value, opened)
