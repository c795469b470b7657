"""An embedding of constant positions, as in GPT-2.

Under torch.compile the table is an input, so the lookup is not folded, and Torch-TensorRT refuses int64 constants.
"""

from __future__ import annotations

from typing import Any

import torch
from torch._subclasses.fake_tensor import unset_fake_temporarily

from ..registry import converter


def _has_constant_indices(node: torch.fx.Node) -> bool:
    return getattr(node.args[1], "op", None) == "get_attr"


@converter("aten.embedding.default", tensorrt=">=8.0", accepts=_has_constant_indices)
def embedding(ctx: Any, target: Any, args: Any, kwargs: Any, name: str) -> Any:
    from torch_tensorrt.dynamo.conversion import impl

    table, indices = args[:2]
    if isinstance(indices, torch.Tensor):
        with unset_fake_temporarily():
            indices = indices.to(torch.int32)
    return impl.embedding.embedding(ctx, target, None, name, indices, table)
