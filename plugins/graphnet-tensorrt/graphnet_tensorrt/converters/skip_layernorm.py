"""The fused operator of the core's `skip_layernorm` pass."""

from __future__ import annotations

from typing import Any

from graphnet_core import load_pass

from ..registry import converter

load_pass("skip_layernorm")  # defines the operator


@converter("graphnet.skip_layernorm.default", tensorrt=">=8.6", dynamic=True)
def skip_layernorm(ctx: Any, target: Any, args: Any, kwargs: Any, name: str) -> Any:
    """A sum feeding a normalization layer, which the builder may fuse. The plugin of that name is not in RTX."""
    from torch_tensorrt.dynamo.conversion import impl

    tensor, residual, shape, weight, bias, eps = args
    total = impl.elementwise.add(ctx, target, None, f"{name}_sum", tensor, residual)
    return impl.normalization.native_layer_norm(ctx, target, None, name, total, shape, weight, bias, eps)[0]
