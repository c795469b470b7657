"""A graph pass that fuses a residual add and the layer norm after it into `torch.ops.graphnet.skip_layernorm`."""

from __future__ import annotations

import operator
from typing import Any, List, Optional

import torch
from torch.fx import GraphModule, Node

_LIBRARY = torch.library.Library("graphnet", "DEF")
_LIBRARY.define(
    "skip_layernorm(Tensor input, Tensor residual, int[] shape, Tensor? weight, Tensor? bias, float eps) -> Tensor"
)


def _native(input: torch.Tensor, residual: torch.Tensor, shape: list[int], weight: Any, bias: Any, eps: float) -> Any:
    return torch.layer_norm(input + residual, shape, weight, bias, eps)


# The kernel is composite, so a compiler that has nothing better traces through it and sees the two operators again.
_LIBRARY.impl("skip_layernorm", _native, "CompositeImplicitAutograd")

_is_capturing = getattr(getattr(torch, "compiler", None), "is_compiling", lambda: False)


def fused(
    input: torch.Tensor,
    residual: torch.Tensor,
    shape: List[int],
    weight: Optional[torch.Tensor],
    bias: Optional[torch.Tensor],
    eps: float,
) -> torch.Tensor:
    """Call the fused operator under Dynamo and export. In eager, skip the dispatcher, whose way into Python is slow."""
    if not torch.jit.is_scripting():  # noqa: SIM102 (TorchScript skips only this exact test)
        if _is_capturing():
            return torch.ops.graphnet.skip_layernorm.default(input, residual, shape, weight, bias, eps)
    return torch.layer_norm(input + residual, shape, weight, bias, eps)


_NORMS = (torch.nn.functional.layer_norm, torch.layer_norm)
_NORM_ARGUMENTS = {"input": None, "normalized_shape": None, "weight": None, "bias": None, "eps": 1e-5}
_WRITERS = (operator.iadd, operator.isub, operator.imul, operator.itruediv, operator.ipow, operator.setitem)


def skip_layernorm(module: GraphModule) -> int:
    count = 0
    for norm in list(module.graph.nodes):
        if norm.op != "call_function" or norm.target not in _NORMS:
            continue
        given: dict[str, Any] = {**_NORM_ARGUMENTS, **dict(zip(_NORM_ARGUMENTS, norm.args)), **norm.kwargs}
        add = given["input"]
        if not _is_residual_add(add) or any(given[key] is add for key in ("weight", "bias")):
            continue
        if len(add.users) > 1 or _written_between(add, norm):
            continue
        arguments = (*add.args, *(given[key] for key in ("normalized_shape", "weight", "bias", "eps")))
        with module.graph.inserting_before(norm):
            node = module.graph.call_function(fused, arguments)
        node.meta.update(norm.meta)
        norm.replace_all_uses_with(node)
        module.graph.erase_node(norm)
        module.graph.erase_node(add)
        count += 1
    return count


def _is_residual_add(node: Any) -> bool:
    """Say whether the node is a plain sum of two tensors of one shape and dtype."""
    if not isinstance(node, Node) or node.target not in (operator.add, torch.add, "add"):
        return False
    if node.kwargs or len(node.args) != 2 or not node.op.startswith("call_"):
        return False
    metas: list[Any] = [a.meta.get("tensor_meta") if isinstance(a, Node) else None for a in node.args]
    return all(metas) and (metas[0].shape, metas[0].dtype) == (metas[1].shape, metas[1].dtype)


def _written_between(add: Node, norm: Node) -> bool:
    """Say whether a node between the two may write to a tensor. That bars fusing, which moves the add to the norm."""
    node = add.next
    while node is not norm:
        name = node.target if isinstance(node.target, str) else getattr(node.target, "__name__", "")
        writes = node.target in _WRITERS or name.partition(".")[0].endswith("_")
        if node.op.startswith("call_") and (writes or node.kwargs.get("inplace") or "out" in node.kwargs):
            return True
        node = node.next
    return False
