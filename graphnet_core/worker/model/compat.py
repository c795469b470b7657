"""Exact equivalents of operators that a sample uses and an older torch lacks."""

import math
import re
from typing import Any, Callable, Dict, List, Optional, Tuple

import torch

from graphnet_core.worker.devices.machine import torch_release

from .edits import Edit, Source, dotted

# These carry TorchScript's annotations, so that a graph that calls them can still be scripted.


def scaled_dot_product_attention(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: Optional[torch.Tensor] = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: Optional[float] = None,
    enable_gqa: bool = False,
) -> torch.Tensor:
    if enable_gqa:
        key = key.repeat_interleave(query.size(-3) // key.size(-3), -3)
        value = value.repeat_interleave(query.size(-3) // value.size(-3), -3)
    factor = 1 / math.sqrt(query.size(-1)) if scale is None else scale
    scores = (query.float() if query.element_size() == 2 else query) * factor
    scores = scores @ key.to(scores.dtype).transpose(-2, -1)
    if is_causal:
        rows = torch.arange(query.size(-2), device=query.device).unsqueeze(1)
        scores = scores.masked_fill(torch.arange(key.size(-2), device=query.device) > rows, -math.inf)
    if attn_mask is None:
        weights = scores.softmax(-1)
    else:
        is_bool = attn_mask.dtype == torch.bool
        scores = scores.masked_fill(~attn_mask, -math.inf) if is_bool else scores + attn_mask
        # A query that may attend to nothing gives zeros, not NaN.
        weights = scores.softmax(-1).masked_fill(scores.amax(-1, keepdim=True) == -math.inf, 0.0)
    if dropout_p > 0:
        weights = torch.dropout(weights, dropout_p, True)
    return (weights @ value.to(weights.dtype)).to(query.dtype)


def rms_norm(
    input: torch.Tensor,
    normalized_shape: List[int],
    weight: Optional[torch.Tensor] = None,
    eps: Optional[float] = None,
) -> torch.Tensor:
    wide = input.float() if input.element_size() == 2 else input
    epsilon = (2.0**-52 if wide.element_size() == 8 else 2.0**-23) if eps is None else eps
    dims = [-1 - i for i in range(len(normalized_shape))]
    normed = wide * torch.rsqrt(wide.square().mean(dims, keepdim=True) + epsilon)
    return (normed if weight is None else normed * weight).to(input.dtype)


def sym_sum(args: List[int]) -> int:
    return sum(args)


def sym_size(tensor: torch.Tensor, dim: int) -> int:
    return tensor.size(dim)


def assert_scalar(condition: bool, message: str) -> None:
    if not condition:
        raise RuntimeError(message)


def check_is_size(size: int) -> None:
    assert_scalar(size >= 0, "a size is negative")


# Sizes are bound as plain numbers, and Dynamo breaks the graph at a symbolic function of those.
ALWAYS = (99, 0)

# The operator, the release from which torch's own does all that samples ask of it, and its stand-in.
EQUIVALENTS: Dict[str, Tuple[Tuple[int, int], Callable[..., Any]]] = {
    "torch._C._nn.scaled_dot_product_attention": ((2, 5), scaled_dot_product_attention),
    "torch.nn.functional.scaled_dot_product_attention": ((2, 5), scaled_dot_product_attention),
    "torch.rms_norm": ((2, 4), rms_norm),
    "torch.sym_sum": (ALWAYS, sym_sum),
    "torch.sym_int": (ALWAYS, int),
    "torch.sym_float": (ALWAYS, float),
    "torch.concatenate": ((1, 13), torch.cat),
    "torch.ops.aten.sym_size.int": ((2, 1), sym_size),
    "torch.ops.aten._assert_scalar.default": ((2, 3), assert_scalar),
    "torch._check_is_size": ((2, 1), check_is_size),
}
REAL_NAMES = {function: name for name, (_, function) in EQUIVALENTS.items()}
"""For printing a graph that calls the stand-ins."""


def substitute(source: Source) -> Tuple[List[Edit], Dict[str, Any], List[str]]:
    """The edits that this torch needs, the functions that they call, and a line on each."""
    needed = {
        name: function for name, (since, function) in EQUIVALENTS.items() if torch_release() < since or not exists(name)
    }
    edits, functions, notes = [], {}, set()
    for node in source.nodes_with(*needed):
        name = dotted(node)
        if name in needed:
            alias = "_graphnet_" + re.sub(r"\W", "_", name)
            edits.append(source.replace(node, alias))  # type: ignore[arg-type]
            functions[alias] = needed[name]
            notes.add(f"{name} replaced by an exact equivalent")
    return edits, functions, sorted(notes)


def exists(name: str) -> bool:
    found: Any = torch
    try:
        for part in name.split(".")[1:]:
            found = getattr(found, part)
    except (AttributeError, RuntimeError):  # an old torch.ops raises the latter
        return False
    return True
