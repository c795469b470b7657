"""Paddle's convolutions, pooling, normalisation and resampling."""

from __future__ import annotations

import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from .table import OPERATORS, integers, mapped, number, require
from .tracer import known_shape

Pair = Any
"""This is a number for the height and one for the width. A padding may have two for each."""


def _padded(
    x: Tensor, pads: Pair, algorithm: str, window: Pair, strides: Pair, fill: float = 0.0
) -> tuple[Tensor, list[int]]:
    """Return the image and its even padding. torch pads both sides alike, so an uneven padding is applied here."""
    if algorithm == "SAME":
        totals = [max((math.ceil(n / s) - 1) * s + k - n, 0) for n, k, s in zip(known_shape(x)[2:], window, strides)]
        pads = [side for total in totals for side in (total // 2, total - total // 2)]
    elif algorithm == "VALID":
        pads = [0, 0]
    top, bottom, left, right = pads if len(pads) == 4 else (pads[0], pads[0], pads[1], pads[1])
    return (
        (x, [top, left])
        if (top, left) == (bottom, right)
        else (F.pad(x, [left, right, top, bottom], value=fill), [0, 0])
    )


@mapped
def conv2d(
    x: Tensor, weight: Tensor, strides: Pair, pads: Pair, algorithm: str, dilations: Pair, groups: int, layout: str
) -> Tensor:
    if layout == "NHWC":
        return conv2d(x.permute(0, 3, 1, 2), weight, strides, pads, algorithm, dilations, groups, "NCHW").permute(
            0, 2, 3, 1
        )
    x, pads = _padded(x, pads, algorithm, weight.shape[2:], strides)
    return torch.conv2d(x, weight, None, strides, pads, [1, 1] if algorithm == "SAME" else dilations, groups)


@mapped
def depthwise_conv2d(
    x: Tensor, weight: Tensor, strides: Pair, pads: Pair, algorithm: str, groups: int, dilations: Pair, layout: str
) -> Tensor:
    return conv2d(x, weight, strides, pads, algorithm, dilations, groups, layout)


@mapped
def conv2d_transpose(
    x: Tensor, weight: Tensor, strides: Pair, pads: Pair, extra: Pair, size: Any, *rest: Any
) -> Tensor:
    algorithm, groups, dilations, layout = rest
    is_plain = (algorithm, layout, len(pads)) == ("EXPLICIT", "NCHW", 2) and not integers(size)
    require(is_plain, "conv2d_transpose with an output size, uneven padding or channels last")
    return torch.conv_transpose2d(x, weight, None, strides, pads, extra or [0, 0], groups, dilations)


@mapped
def pool2d(x: Tensor, size: Any, strides: Pair, pads: Pair, ceil_mode: bool, exclusive: bool, *rest: Any) -> Tensor:
    layout, kind, is_global, is_adaptive, algorithm = rest
    require(layout == "NCHW", f"pool2d in {layout}")
    size = [1, 1] if is_global else integers(size)
    if is_global or is_adaptive:
        return (F.adaptive_avg_pool2d if kind == "avg" else F.adaptive_max_pool2d)(x, size)
    padded, pads = _padded(x, pads, algorithm, size, strides, 0.0 if kind == "avg" else -math.inf)
    for length, window, stride, pad in zip(padded.shape[2:], size, strides, pads) if ceil_mode else ():
        last_start = math.ceil((length + 2 * pad - window) / stride) * stride
        require(last_start < length + pad, "pool2d whose last window starts in the padding")
    if kind == "avg":
        require(padded is x or not exclusive, "an exclusive average with uneven padding")
        return F.avg_pool2d(padded, size, strides, pads, ceil_mode, not exclusive)
    return F.max_pool2d(padded, size, strides, pads, ceil_mode=ceil_mode)


def uses_running_statistics(is_test: bool, uses_running: bool, trains_statistics: bool) -> bool:
    """Say whether a batch norm with these flags uses its running statistics, and not those of the batch."""
    return uses_running or (is_test and not trains_statistics)


@mapped
def batch_norm(x: Tensor, mean: Tensor, variance: Tensor, gain: Any, bias: Any, is_test: bool, *rest: Any) -> Tensor:
    """In training, the running statistics do not affect the result, and so they are not updated."""
    momentum, epsilon, layout, uses_running, trains_statistics = rest
    require(layout == "NCHW" or x.dim() == 2, f"batch_norm in {layout}")
    if uses_running_statistics(is_test, uses_running, trains_statistics):
        return F.batch_norm(x, mean, variance, gain, bias, False, 1 - momentum, epsilon)
    return F.batch_norm(x, None, None, gain, bias, True, 1 - momentum, epsilon)


@mapped
def layer_norm(x: Tensor, gain: Any, bias: Any, epsilon: float, first_axis: int) -> Tensor:
    shape = list(gain.shape if gain is not None and first_axis == x.dim() - 1 else known_shape(x)[first_axis:])
    gain, bias = (one if one is None or len(shape) == 1 else one.reshape(shape) for one in (gain, bias))
    return F.layer_norm(x, shape, gain, bias, epsilon)


@mapped
def group_norm(x: Tensor, gain: Any, bias: Any, epsilon: float, groups: int, layout: str) -> Tensor:
    require(layout == "NCHW", f"group_norm in {layout}")
    return F.group_norm(x, groups, gain, bias, epsilon)


@mapped
def prelu(x: Tensor, slopes: Tensor, layout: str, mode: str) -> Tensor:
    require(layout == "NCHW" and mode != "element", f"prelu for each {mode} in {layout}")
    return torch.prelu(x, slopes)


@mapped
def dropout(x: Tensor, seed: Any, share: Any, is_test: bool, mode: str, *rest: Any) -> Tensor:
    """Dropout is always off, as it is in inference."""
    return torch.mul(x, 1 - number(share)) if mode == "downgrade_in_infer" else x


@mapped
def embedding(ids: Tensor, table: Tensor, padding: int, is_sparse: bool) -> Tensor:
    rows = F.embedding(ids, table)
    return rows if padding == -1 else rows.masked_fill(torch.eq(ids, padding).unsqueeze(-1), 0.0)


@mapped
def grid_sample(x: Tensor, grid: Tensor, mode: str, padding: str, align_corners: bool) -> Tensor:
    return F.grid_sample(x, grid, mode, padding, align_corners)


def _interpolate(x: Tensor, size: Any, sizes: Any, factors: Any, layout: str, *rest: Any) -> Tensor:
    *stated, stated_factors, mode, align_corners, align_mode = rest
    is_nearest, given = mode == "nearest", sizes if sizes is not None else size
    is_plain = not align_corners if is_nearest else align_corners or not align_mode or mode == "bicubic"
    require(is_plain and layout in ("NCHW", "NCW"), f"{mode} interpolation with this alignment in {layout}")
    options = {"mode": mode} if is_nearest else {"mode": mode, "align_corners": align_corners}
    factors = stated_factors if factors is None else factors.tolist()
    if given is None and factors:
        return F.interpolate(x, scale_factor=factors, **options)
    wanted = stated[2 - x.dim() :] if given is None else integers(given)
    shrinks_to_one = any(new == 1 < old for new, old in zip(wanted, x.shape[2:]))
    require(is_nearest or not shrinks_to_one, f"{mode} interpolation to a size of 1")
    return F.interpolate(x, wanted, **options)


OPERATORS.update(depthwise_conv2d_transpose=conv2d_transpose, sync_batch_norm_=batch_norm)
OPERATORS.update({f"{mode}_interp": _interpolate for mode in ("nearest", "linear", "bilinear", "bicubic")})
