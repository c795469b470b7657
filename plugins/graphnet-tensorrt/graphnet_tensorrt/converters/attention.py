"""Attention whose mask is a constant, as a decoder's causal mask is once it has been folded.

On CUDA, torch.compile gives Torch-TensorRT these two operators, and its converters fail on a constant.
"""

from __future__ import annotations

from typing import Any

import torch

from ..precision import MASK_POSITION
from ..registry import converter


def _has_constant_mask(node: torch.fx.Node) -> bool:
    from torch_tensorrt.dynamo.conversion.aten_ops_converters import scaled_dot_product_cudnn_attention_validator

    is_constant = getattr(node.args[MASK_POSITION], "op", None) == "get_attr"
    return is_constant and scaled_dot_product_cudnn_attention_validator(node)


@converter(
    "aten._scaled_dot_product_efficient_attention.default",
    "aten._scaled_dot_product_cudnn_attention.default",
    tensorrt=">=10",
    accepts=_has_constant_mask,
)
def attention(ctx: Any, target: Any, args: Any, kwargs: Any, name: str) -> Any:
    from torch_tensorrt.dynamo.conversion.aten_ops_converters import aten_ops_scaled_dot_product_efficient_attention
    from torch_tensorrt.dynamo.conversion.converter_utils import get_trt_tensor

    mask = get_trt_tensor(ctx, args[MASK_POSITION], f"{name}_mask")
    arguments = (*args[:MASK_POSITION], mask, *args[MASK_POSITION + 1 :])
    return aten_ops_scaled_dot_product_efficient_attention(ctx, target, arguments, kwargs, name)
