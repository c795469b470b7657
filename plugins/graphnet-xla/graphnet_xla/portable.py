"""Exporting a model to the same plain operators on every device. `repro.py` holds this source, so it stands alone."""

from typing import Any, Optional, Sequence

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import gelu, layer_norm, linear, relu
from torch.overrides import TorchFunctionMode


def export_portably(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> torch.export.ExportedProgram:
    """Return a program of core ATen operators. Left alone, torch would pick fused ones that only it can run."""
    with _Unfusing():
        program = torch.export.export(model, tuple(tensor.detach().clone() for tensor in inputs), strict=False)
    _allow_any_strides(program)
    with sdpa_kernel(SDPBackend.MATH), torch.backends.cudnn.flags(enabled=False):
        return program.run_decompositions()


def _allow_any_strides(program: torch.export.ExportedProgram) -> None:
    """Turn views into reshapes. The graph may count on a fused operator's strides, which its parts do not have."""
    for module in program.graph_module.modules():
        for node in module.graph.find_nodes(op="call_function", target=torch.ops.aten.view.default):
            node.target = torch.ops.aten.reshape.default
        module.recompile()


class _Unfusing(TorchFunctionMode):
    """This replaces the fused operators that torch itself cannot take apart."""

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = getattr(function, "__name__", "").partition(".")[0]
        return _UNFUSED.get(name, function)(*args, **(kwargs or {}))


def _lstm_cell(x: Any, hx: Any, w_ih: Any, w_hh: Any, b_ih: Any = None, b_hh: Any = None) -> Any:
    admit, keep, candidate, show = (linear(x, w_ih, b_ih) + linear(hx[0], w_hh, b_hh)).chunk(4, -1)
    cell = keep.sigmoid() * hx[1] + admit.sigmoid() * candidate.tanh()
    return show.sigmoid() * cell.tanh(), cell


def _gru_cell(x: Any, hx: Any, w_ih: Any, w_hh: Any, b_ih: Any = None, b_hh: Any = None) -> Any:
    new, old = linear(x, w_ih, b_ih).chunk(3, -1), linear(hx, w_hh, b_hh).chunk(3, -1)
    reset, keep = (new[0] + old[0]).sigmoid(), (new[1] + old[1]).sigmoid()
    candidate = (new[2] + reset * old[2]).tanh()
    return candidate + keep * (hx - candidate)


def _attention(
    query: Any,
    key: Any,
    value: Any,
    width: int,
    heads: int,
    qkv_weight: Any,
    qkv_bias: Any,
    out_weight: Any,
    out_bias: Any,
    mask: Any = None,
    need_weights: bool = True,
    average_attn_weights: bool = True,
    mask_type: Optional[int] = None,
) -> Any:
    """Compute `nn.MultiheadAttention`'s fast path. A mask hides its nonzero places, and one of type 1 is of keys."""
    projected = map(linear, (query, key, value), qkv_weight.chunk(3), qkv_bias.chunk(3))
    query, key, value = (one.unflatten(-1, (heads, -1)).transpose(1, 2) for one in projected)
    scores = (query * (width // heads) ** -0.5) @ key.transpose(-1, -2)
    if mask is not None:
        scores = scores.masked_fill((mask[:, None, None] if mask_type == 1 else mask) != 0, -torch.inf)
    weights = scores.softmax(-1)
    result = linear((weights @ value).transpose(1, 2).flatten(2), out_weight, out_bias)
    return result, (weights.mean(1) if average_attn_weights else weights) if need_weights else None


def _encoder_layer(x: Any, width: int, heads: int, *rest: Any) -> Any:
    """Compute `nn.TransformerEncoderLayer`'s fast path."""
    projections, (use_gelu, norm_first, eps), norms, dense = rest[:4], rest[4:7], rest[7:11], rest[11:15]
    mask, mask_type = (*rest[15:], None, None)[:2]

    def attend(x: Any) -> Any:
        arguments: Any = (x, x, x, width, heads, *projections, mask, False, False, mask_type)
        return _attention(*arguments)[0]

    def feed_forward(x: Any) -> Any:
        return linear((gelu if use_gelu else relu)(linear(x, *dense[:2])), *dense[2:])

    for block, (scale, shift) in ((attend, norms[:2]), (feed_forward, norms[2:])):
        if norm_first:
            x = x + block(layer_norm(x, (width,), scale, shift, eps))
        else:
            x = layer_norm(x + block(x), (width,), scale, shift, eps)
    return x


_UNFUSED: dict[str, Any] = {
    "lstm_cell": _lstm_cell,
    "gru_cell": _gru_cell,
    "_native_multi_head_attention": _attention,
    "_transformer_encoder_layer_fwd": _encoder_layer,
}
