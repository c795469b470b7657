"""Computing a float32 graph in a lower precision. `repro.py` holds this source, so it stands alone."""

import operator
from typing import Any

import torch
from torch.fx import GraphModule, Node
from torch.utils._pytree import tree_leaves, tree_map_only

aten = torch.ops.aten

# As under PyTorch's autocast, products are lowered, and what is safe follows them.
ATTENTIONS = {
    aten.scaled_dot_product_attention,
    aten._scaled_dot_product_efficient_attention,
    aten._scaled_dot_product_flash_attention,
    aten._scaled_dot_product_cudnn_attention,
}
PRODUCTS = {aten.mm, aten.bmm, aten.addmm, aten.baddbmm, aten.matmul, aten.linear, aten.convolution, *ATTENTIONS}
FOLLOWERS = {
    *(aten.view, aten._unsafe_view, aten.reshape, aten._reshape_copy, aten.permute, aten.transpose, aten.t),
    *(aten.expand, aten.squeeze, aten.unsqueeze, aten.slice, aten.select, aten.split, aten.split_with_sizes),
    *(aten.cat, aten.clone, aten.constant_pad_nd, aten.add, aten.sub, aten.mul),
    *(aten.relu, aten.hardtanh, aten.leaky_relu, aten.gelu, aten.silu, aten.sigmoid, aten.tanh),
    *(aten.max_pool2d, aten.max_pool2d_with_indices, aten.avg_pool2d, operator.getitem),
}
MASK_POSITION, TRANSPOSED_POSITION = 3, 6


def lower_precision(module: GraphModule, dtype: torch.dtype) -> GraphModule:
    """Inserts casts into a graph of ATen operators. Integers and the graph's outputs keep their dtypes.

    Torch-TensorRT's own autocast does neither, and only its front end for `torch.export` has it.
    """
    lowered: set[Node] = set()
    for node in list(module.graph.nodes):
        if node._erased:
            continue
        if node.target is aten._native_batch_norm_legit_no_training.default and node.args[0] in lowered:
            lowered.add(_batch_norm_as_scale_and_shift(node, dtype))
            continue
        family = getattr(node.target, "overloadpacket", node.target)
        floats = [source for source in node.all_input_nodes if source in lowered or _holds_float32(source)]
        follows = family in FOLLOWERS and lowered.issuperset(floats) and _holds_float32(node)
        if floats and (family in PRODUCTS or follows) and not _lacks_kernel(node, dtype):
            for source in floats:
                if source not in lowered:
                    node.replace_input_with(source, _cast(_in_range(source, node, dtype), dtype, node))
            node.meta["val"] = tree_map_only(torch.Tensor, lambda value: _narrowed(value, dtype), node.meta["val"])
            node.meta.pop("tensor_meta", None)
            lowered.add(node)
        elif node.target is not operator.getitem:
            for source in floats:
                if source in lowered:
                    node.replace_input_with(source, _cast(source, torch.float32, node))
    module.graph.lint()
    module.recompile()
    return module


def _lacks_kernel(node: Node, dtype: torch.dtype) -> bool:
    """TensorRT-RTX has no transposed convolution in bfloat16."""
    return dtype == torch.bfloat16 and node.target is aten.convolution.default and bool(node.args[TRANSPOSED_POSITION])


def _holds_float32(node: Node) -> bool:
    return any(getattr(value, "dtype", None) == torch.float32 for value in tree_leaves(node.meta.get("val")))


def _narrowed(value: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    return value.to(dtype) if value.dtype == torch.float32 else value


def _insert(before: Node, target: Any, *args: Any, **kwargs: Any) -> Node:
    with before.graph.inserting_before(before):
        node = before.graph.call_function(target, args, kwargs)
    node.meta["val"] = target(*(arg.meta["val"] if isinstance(arg, Node) else arg for arg in args), **kwargs)
    return node


def _cast(source: Node, dtype: torch.dtype, before: Node) -> Node:
    return _insert(before, aten._to_copy.default, source, dtype=dtype)


def _in_range(source: Node, reader: Node, dtype: torch.dtype) -> Node:
    """An attention mask of float32's lowest value would become -inf, and a row of those NaN."""
    masks = [*reader.args[MASK_POSITION : MASK_POSITION + 1], reader.kwargs.get("attn_mask")]
    if getattr(reader.target, "overloadpacket", None) in ATTENTIONS and source in masks:
        return _insert(reader, aten.clamp.default, source, torch.finfo(dtype).min / 2)
    return source


def _batch_norm_as_scale_and_shift(norm: Node, dtype: torch.dtype) -> Node:
    """Both factors are worked out in float32, and TensorRT can fuse them into the convolution before."""
    arguments: Any = norm.args
    source, weight, bias, mean, variance, _, eps = arguments
    scale = _insert(norm, aten.rsqrt.default, _insert(norm, aten.add.Tensor, variance, eps))
    if weight is not None:
        scale = _insert(norm, aten.mul.Tensor, scale, weight)
    shift = _insert(norm, aten.neg.default, _insert(norm, aten.mul.Tensor, mean, scale))
    if bias is not None:
        shift = _insert(norm, aten.add.Tensor, shift, bias)
    per_channel = [1, -1] + [1] * (source.meta["val"].dim() - 2)
    scale, shift = (_cast(_insert(norm, aten.reshape.default, x, per_channel), dtype, norm) for x in (scale, shift))
    result = _insert(norm, aten.add.Tensor, _insert(norm, aten.mul.Tensor, source, scale), shift)
    for item in list(norm.users):  # outside training, only the first of its outputs holds anything
        item.replace_all_uses_with(result)
        norm.graph.erase_node(item)
    norm.graph.erase_node(norm)
    return result
