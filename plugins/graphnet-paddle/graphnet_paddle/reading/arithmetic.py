"""Paddle's elementwise operators, reductions and losses."""

from __future__ import annotations

from functools import partial, reduce
from typing import Any, Callable, Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from .table import OPERATORS, in_dtype_of, integers, mapped, number, require

_SAME_NAMES = """
    abs bitwise_and bitwise_not bitwise_or bmm ceil cos exp floor isnan log logical_and logical_not logical_or maximum
    minimum real reciprocal relu rsqrt sigmoid sin sqrt square tanh tril triu where
"""
_BINARY: dict[str, Callable[..., Tensor]] = {
    "add": torch.add,
    "subtract": torch.sub,
    "multiply": torch.mul,
    "divide": torch.div,
    "floor_divide": partial(torch.div, rounding_mode="floor"),
    "remainder": torch.remainder,
    "elementwise_pow": torch.pow,
    "equal": torch.eq,
    "not_equal": torch.ne,
    "greater_than": torch.gt,
    "greater_equal": torch.ge,
    "less_than": torch.lt,
    "less_equal": torch.le,
}


def _binary(function: Callable[..., Tensor], x: Tensor, y: Tensor) -> Tensor:
    """Write a known scalar as a number, where that keeps the result's dtype."""
    return function(x, y.item() if y.dim() == 0 and not y.is_meta and y.dtype == x.dtype != torch.bool else y)


def _reduction(function: Callable[..., Tensor], x: Tensor, axes: Any, keepdim: bool) -> Tensor:
    """No axes mean all."""
    return function(x, integers(axes) or list(range(x.dim())), keepdim)


OPERATORS.update({name: getattr(torch, name) for name in _SAME_NAMES.split()})
OPERATORS.update({name: partial(_binary, function) for name, function in _BINARY.items()})
OPERATORS.update(
    max=partial(_reduction, torch.amax),
    min=partial(_reduction, torch.amin),
    mean=partial(_reduction, torch.mean),
    any=partial(_reduction, torch.any),
    all=partial(_reduction, torch.all),
    sum=lambda x, axes, dtype, keepdim: _reduction(partial(torch.sum, dtype=dtype), x, axes, keepdim),
    mean_all=torch.mean,
    add_n=partial(reduce, torch.add),
    pow=lambda x, exponent: torch.pow(x, in_dtype_of(x, exponent)),
    softmax=torch.softmax,
    relu6=F.relu6,
    hardswish=F.hardswish,
    silu=F.silu,
    swish=F.silu,
    elu=F.elu,
    leaky_relu=F.leaky_relu,
    gelu=lambda x, approximate: F.gelu(x, approximate="tanh" if approximate else "none"),
    hardsigmoid=lambda x, slope, offset: torch.clamp(torch.add(torch.mul(x, slope), offset), 0, 1),
    swiglu=lambda x, y: torch.mul(F.silu(x), y),
    # Paddle's einsum also gives two lists, which only its backward pass reads.
    einsum=lambda operands, equation: (torch.einsum(equation, *operands), *[[None] * len(operands)] * 2),
    topk=lambda x, k, axis, largest, is_sorted: tuple(torch.topk(x, int(number(k)), axis, largest)),
    argsort=lambda x, axis, descending, stable: tuple(torch.sort(x, stable=True, dim=axis, descending=descending)),
    bce_loss=lambda x, label: F.binary_cross_entropy(x, label, reduction="none"),
    huber_loss=lambda x, label, delta: F.huber_loss(x, label, reduction="none", delta=delta),
)


@mapped
def scale(x: Tensor, factor: Any, bias: Any, bias_after_scale: bool) -> Tensor:
    factor = factor.reshape(()) if torch.is_tensor(factor) and factor.is_meta else in_dtype_of(x, factor)
    bias = in_dtype_of(x, bias)
    x = torch.add(x, bias) if bias and not bias_after_scale else x
    x = torch.mul(x, factor) if torch.is_tensor(factor) or factor != 1 else x
    return torch.add(x, bias) if bias and bias_after_scale else x


@mapped
def clip(x: Tensor, low: Any, high: Any) -> Tensor:
    if any(torch.is_tensor(bound) and bound.is_meta for bound in (low, high)):
        return torch.clamp(x, *(torch.as_tensor(bound).reshape(()).to(x.dtype) for bound in (low, high)))
    limits = torch.finfo(x.dtype) if x.is_floating_point() else torch.iinfo(x.dtype)
    return torch.clamp(x, max(in_dtype_of(x, low), limits.min), min(in_dtype_of(x, high), limits.max))


@mapped
def matmul(x: Tensor, y: Tensor, transpose_x: bool, transpose_y: bool) -> Tensor:
    x = x.transpose(-1, -2) if transpose_x and x.dim() > 1 else x
    return torch.matmul(x, y.transpose(-1, -2) if transpose_y and y.dim() > 1 else y)


@mapped
def cumsum(x: Tensor, axis: Any, flatten: bool, exclusive: bool, reverse: bool) -> Tensor:
    require(not (exclusive or reverse), "an exclusive or reversed cumsum")
    return torch.cumsum(x.flatten() if flatten else x, 0 if flatten else int(number(axis)), dtype=x.dtype)


@mapped
def prod(x: Tensor, axes: Any, keepdim: bool, reduce_all: bool) -> Tensor:
    chosen = [] if reduce_all else [axis % x.dim() for axis in integers(axes)]
    for axis in sorted(chosen or range(x.dim()), reverse=True):
        x = torch.prod(x, axis, keepdim, dtype=x.dtype)
    return x


@mapped
def p_norm(x: Tensor, order: float, axis: int, epsilon: float, keepdim: bool, as_vector: bool) -> Tensor:
    return torch.linalg.vector_norm(x, order, None if as_vector else axis, keepdim)


@mapped
def fft_r2c(x: Tensor, axes: Sequence[int], norm: str, forward: bool, onesided: bool) -> Tensor:
    require(forward, "an inverse fft_r2c")
    return (torch.fft.rfftn if onesided else torch.fft.fftn)(x, dim=axes, norm=norm)


@mapped
def sigmoid_cross_entropy_with_logits(x: Tensor, label: Tensor, weight: Any, normalize: bool, ignored: int) -> Tensor:
    require(weight is None and not normalize, "a weighted or normalized sigmoid_cross_entropy_with_logits")
    loss = F.binary_cross_entropy_with_logits(x, label, reduction="none")
    return loss.masked_fill(torch.eq(label, ignored), 0.0)


@mapped
def cross_entropy_with_softmax(
    x: Tensor, label: Tensor, is_soft: bool, use_softmax: bool, is_stable: bool, ignored: int, axis: int
) -> tuple[Tensor, Tensor]:
    require(use_softmax and not is_soft, "cross_entropy_with_softmax on soft labels or on probabilities")
    is_ignored = torch.eq(label, ignored)
    picked = torch.gather(torch.log_softmax(x, axis), axis, label.masked_fill(is_ignored, 0).to(torch.int64))
    return torch.softmax(x, axis), torch.neg(picked).masked_fill(is_ignored, 0.0)
