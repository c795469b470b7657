"""The table that maps torch's core ATen operators to Paddle. `repro.py` holds this source, after importing `paddle`."""

import math
from functools import partial
from typing import Any, Callable, Sequence

import torch

from .library import paddle

ATEN: dict[str, Callable[..., Any]] = {}
"""An entry takes `out`, a tensor with the result's shape and dtype, and then the operator's own arguments.

It stands for all overloads of its name. Its result is cast to the right dtype afterwards.
"""
KEPT_WHOLE = [
    getattr(torch.ops.aten, name).default for name in ("linear", "hardswish", "hardsigmoid", "silu", "matmul", "col2im")
]
"""These are not broken down into core operators, since Paddle has a kernel for each, or a pass looks for it."""
FORWARD_NORMS = ("backward", "ortho", "forward")
"""These are Paddle's names for torch's three ways to scale a forward Fourier transform."""
PF, OPS = paddle.nn.functional, paddle._C_ops


def paddle_dtype(dtype: torch.dtype) -> str:
    """Paddle has few kernels for 16-bit floats on a CPU, so those are computed in float32."""
    return "float32" if dtype in (torch.float16, torch.bfloat16) else str(dtype).rpartition(".")[2]


def aten(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add a function to the table under its own name, without any prefix `op_`."""
    ATEN[function.__name__.removeprefix("op_")] = function
    return function


def dtype_of(x: Any) -> str:
    return x.dtype.name.lower()


def typed(x: Any, dtype: str) -> Any:
    """Return a tensor or a number as a tensor of this dtype. Paddle promotes few dtypes by itself."""
    if not hasattr(x, "dtype"):
        return paddle.full([], x, dtype)
    return x if dtype_of(x) == dtype else paddle.cast(x, dtype)


def like(out: torch.Tensor, *values: Any) -> list[Any]:
    return [typed(value, paddle_dtype(out.dtype)) for value in values]


def shape_of(out: torch.Tensor) -> list[int]:
    require(all(isinstance(size, int) for size in out.shape), "a size that depends on the data")
    return list(out.shape)


def require(condition: Any, what: str) -> None:
    if not condition:
        raise NotImplementedError(f"graphnet-paddle does not map {what}")


def reshaped(out: torch.Tensor, x: Any, sizes_or_axes: Any = None) -> Any:
    require(not isinstance(sizes_or_axes, torch.dtype), "aten.view to another dtype")
    return paddle.reshape(x, shape_of(out))


def compared(function: Callable[..., Any], out: torch.Tensor, x: Any, y: Any) -> Any:
    examples = [
        torch.empty(v.ndim * [1], dtype=getattr(torch, dtype_of(v))) if hasattr(v, "dtype") else v for v in (x, y)
    ]
    common = paddle_dtype(torch.result_type(*examples))
    return function(typed(x, common), typed(y, common))


def plain(function: Callable[..., Any], out: torch.Tensor, *values: Any) -> Any:
    return function(*like(out, *values))


def reduced(
    function: Callable[..., Any], out: torch.Tensor, x: Any, dims: Any = None, keep: bool = False, **_: Any
) -> Any:
    return function(*like(out, x), axis=None if dims == [] else dims, keepdim=keep)


SAME_NAMES = "abs asin atan ceil cos erf exp expm1 floor log log1p maximum minimum reciprocal rsqrt sign sin sqrt tanh"
for name in SAME_NAMES.split():
    ATEN[name] = partial(plain, getattr(paddle, name))
for name in ("bitwise_and", "bitwise_or", "bitwise_not", "logical_and", "logical_or", "logical_not", "remainder"):
    ATEN[name] = partial(plain, getattr(paddle, name))
for name in ("relu", "sigmoid", "silu", "hardswish"):
    ATEN[name] = partial(plain, getattr(PF, name))
for name, own in {"eq": "equal", "ne": "not_equal", "lt": "less_than", "le": "less_equal"}.items():
    ATEN[name] = partial(compared, getattr(paddle, own))
for name, own in {"sum": "sum", "mean": "mean", "amax": "max", "amin": "min", "any": "any"}.items():
    ATEN[name] = partial(reduced, getattr(paddle, own))
for name in ("view", "squeeze", "unsqueeze"):
    ATEN[name] = reshaped
for name in ("clone", "alias", "_to_copy"):
    ATEN[name] = lambda out, x, **_: x
for name in ("mm", "bmm", "matmul"):
    ATEN[name] = partial(plain, paddle.matmul)
ATEN.update(
    gt=partial(compared, paddle.greater_than),
    ge=partial(compared, paddle.greater_equal),
    neg=partial(plain, paddle.neg),
    isnan=lambda out, x: paddle.isnan(x),
    isinf=lambda out, x: paddle.isinf(x),
    sub=lambda out, x, y, alpha=1: add(out, x, y, -alpha),
    where=lambda out, mask, x, y: paddle.where(*(spread(out, one) for one in (mask, *like(out, x, y)))),
    hardsigmoid=lambda out, x: PF.hardsigmoid(x, 1 / 6, 0.5),
    hardtanh=lambda out, x, low=-1, high=1: PF.relu6(x) if (low, high) == (0, 6) else paddle.clip(x, low, high),
    leaky_relu=lambda out, x, slope=0.01: PF.leaky_relu(x, slope),
    gelu=lambda out, x, approximate="none": PF.gelu(x, approximate == "tanh"),
    elu=lambda out, x, alpha=1.0, scale=1: mul(out, PF.elu(x, alpha), scale),
    linalg_vector_norm=lambda out, x, order=2, dim=None, keep=False, **_: paddle.linalg.vector_norm(
        x, order, dim, keep
    ),
    view_as_real=lambda out, x: paddle.as_real(x),
    _fft_r2c=lambda out, x, dims, norm, is_half: OPS.fft_r2c(x, dims, FORWARD_NORMS[norm], True, is_half),
    _fft_c2c=lambda out, x, dims, norm, ahead: OPS.fft_c2c(x, dims, FORWARD_NORMS[norm if ahead else 2 - norm], ahead),
    _fft_c2r=lambda out, x, dims, norm, length: OPS.fft_c2r(x, dims, FORWARD_NORMS[2 - norm], False, length),
    _softmax=lambda out, x, dim, widen: PF.softmax(x, dim),
    _log_softmax=lambda out, x, dim, widen: PF.log_softmax(x, dim),
    cumsum=lambda out, x, dim, dtype=None: paddle.cumsum(*like(out, x), dim),
    argmax=lambda out, x, dim=None, keep=False: paddle.argmax(x, dim, keep),
    embedding=lambda out, table, ids, *_: PF.embedding(ids, table),
    permute=lambda out, x, dims: paddle.transpose(x, [dim % x.ndim for dim in dims]) if dims else x,
    expand=lambda out, x, *_, **__: spread(out, x),
    copy=lambda out, x, source, *_: spread(out, *like(out, source)),
    repeat=lambda out, x, times: paddle.tile(x, times),
    flip=lambda out, x, dims: paddle.flip(x, dims),
    full_like=lambda out, x, value, **_: paddle.full(shape_of(out), value, paddle_dtype(out.dtype)),
    cat=lambda out, tensors, dim=0: paddle.concat(like(out, *(x for x in tensors if 0 not in x.shape)), dim),
    split_with_sizes=lambda out, x, sizes, dim=0: paddle.split(x, sizes, dim),
    index_select=lambda out, x, dim, index: paddle.index_select(x, index, dim),
    gather=lambda out, x, dim, index, **_: paddle.take_along_axis(x, index, dim % x.ndim, broadcast=False),
    select=lambda out, x, dim, at: paddle.reshape(op_slice(out, x, dim, at, at + 1 or None), shape_of(out)),
    _adaptive_avg_pool2d=lambda out, x, size: PF.adaptive_avg_pool2d(x, size),
    adaptive_max_pool2d=lambda out, x, size: [PF.adaptive_max_pool2d(x, size)],
    upsample_nearest2d=lambda out, x, size, factors: resampled(out, x, factors, "nearest", False),
    upsample_bilinear2d=lambda out, x, size, corners, factors: resampled(out, x, factors, "bilinear", corners),
    col2im=lambda out, x, size, kernel, dilation, padding, stride: PF.fold(x, size, kernel, stride, padding, dilation),
)


def spread(out: torch.Tensor, x: Any) -> Any:
    return x if list(x.shape) == shape_of(out) else OPS.expand(x, shape_of(out))


def resampled(out: torch.Tensor, x: Any, factors: Any, mode: str, align_corners: bool) -> Any:
    """In Paddle 3.3, every interpolation that goes to oneDNN raises. One in float64 keeps Paddle's own kernel."""
    is_whole = all(size * factor % 1 == 0 for size, factor in zip(x.shape[2:], factors or ()))
    require(is_whole or align_corners, "an interpolation by a factor that gives no whole size")
    require(1 not in shape_of(out)[2:] or 1 in x.shape[2:] or mode == "nearest", "an interpolation to a size of 1")
    return PF.interpolate(typed(x, "float64"), shape_of(out)[2:], None, mode, align_corners)


def is_scaled(out: torch.Tensor, value: Any) -> bool:
    """Say whether Paddle's `scale` can apply this operand. It holds a number as float32."""
    return not hasattr(value, "dtype") and paddle_dtype(out.dtype) == "float32" and math.isfinite(value)


@aten
def add(out: torch.Tensor, x: Any, y: Any, alpha: float = 1) -> Any:
    if is_scaled(out, y):
        return paddle.scale(*like(out, x), 1.0, y * alpha)
    if out.dtype == torch.bool:
        return paddle.logical_or(*like(out, x, y))
    x, y = like(out, x, y)
    if alpha == -1 or would_be_cached(x, y):
        return paddle.subtract(x, mul(out, y, -alpha))
    return paddle.add(x, mul(out, y, alpha))


def would_be_cached(product: Any, bias: Any) -> bool:
    """oneDNN fuses a product and an added bias into a layer, and keeps its first weights even if those are inputs."""
    step = product.get_defining_op()
    if step.name() != "pd_op.matmul" or step.operand_source(1).ndim != 2 or bias.ndim > 2:
        return False
    return any(one.get_defining_op().name() != "builtin.parameter" for one in (step.operand_source(1), bias))


@aten
def mul(out: torch.Tensor, x: Any, y: Any) -> Any:
    if not hasattr(y, "dtype") and y == 1:
        return like(out, x)[0]
    return paddle.scale(*like(out, x), y) if is_scaled(out, y) else paddle.multiply(*like(out, x, y))


@aten
def div(out: torch.Tensor, x: Any, y: Any, rounding_mode: str | None = None) -> Any:
    if rounding_mode == "trunc":
        return paddle.trunc(paddle.divide(typed(x, "float64"), typed(y, "float64")))
    return (paddle.floor_divide if rounding_mode else paddle.divide)(*like(out, x, y))


@aten
def op_pow(out: torch.Tensor, x: Any, y: Any) -> Any:
    return paddle.pow(*like(out, x), y) if is_scaled(out, y) else paddle.pow(*like(out, x, y))


@aten
def clamp(out: torch.Tensor, x: Any, low: Any = None, high: Any = None) -> Any:
    x = like(out, x)[0] if low is None else paddle.maximum(*like(out, x, low))
    return x if high is None else paddle.minimum(*like(out, x, high))


@aten
def addmm(out: torch.Tensor, bias: Any, x: Any, y: Any, beta: float = 1, alpha: float = 1) -> Any:
    """A `beta` of 0 ignores the bias, even if that holds a NaN."""
    product = mul(out, paddle.matmul(x, y), alpha)
    return add(out, product, bias, beta) if beta else product


@aten
def var(out: torch.Tensor, x: Any, dim: Any = None, *, correction: float | None = 1, keepdim: bool = False) -> Any:
    count = math.prod(x.shape) // out.numel()
    return mul(
        out, paddle.var(x, dim or None, False, keepdim), count / (count - (1 if correction is None else correction))
    )


@aten
def linear(out: torch.Tensor, x: Any, weight: Any, bias: Any = None) -> Any:
    product = paddle.matmul(x, weight, transpose_y=True)
    return product if bias is None else add(out, product, bias)


@aten
def convolution(out: torch.Tensor, x: Any, weight: Any, bias: Any, stride: Any, padding: Any, *rest: Any) -> Any:
    dilation, is_transposed, extra, groups = rest
    rank = x.ndim - 2
    stride, padding, dilation, extra = (list(one) * (rank // len(one)) for one in (stride, padding, dilation, extra))
    settings = {"stride": stride, "padding": padding, "dilation": dilation, "groups": groups}
    if is_transposed:
        return getattr(PF, f"conv{rank}d_transpose")(x, weight, bias, output_padding=extra, **settings)
    return getattr(PF, f"conv{rank}d")(x, weight, bias, **settings)


@aten
def _native_batch_norm_legit_no_training(out: Any, x: Any, gain: Any, bias: Any, mean: Any, *rest: Any) -> Any:
    variance, momentum, epsilon = rest
    gain, bias = (
        paddle.full(mean.shape, fill, x.dtype) if one is None else one for one, fill in ((gain, 1), (bias, 0))
    )
    return OPS.batch_norm_(x, mean, variance, gain, bias, True, 1 - momentum, epsilon, "NCHW", True, False)[:1]


@aten
def native_layer_norm(out: Any, x: Any, shape: Sequence[int], gain: Any, bias: Any, epsilon: float) -> Any:
    if len(shape) == 1:
        return [PF.layer_norm(x, list(shape), gain, bias, epsilon)]
    # oneDNN normalizes only the last axis.
    rows, gain, bias = (one if one is None else paddle.flatten(one, -len(shape)) for one in (x, gain, bias))
    return [paddle.reshape(PF.layer_norm(rows, [math.prod(shape)], gain, bias, epsilon), x.shape)]


@aten
def native_group_norm(out: Any, x: Any, gain: Any, bias: Any, *rest: Any) -> Any:
    *_, groups, epsilon = rest
    return [OPS.group_norm(x, gain, bias, epsilon, groups, "NCHW")]


@aten
def max_pool2d_with_indices(
    out: Any, x: Any, size: Any, stride: Any = (), padding: Any = 0, dilation: Any = (1,), ceil_mode: bool = False
) -> Any:
    """The indices are left out, so a graph that reads them fails to build."""
    require(set(dilation) == {1}, "aten.max_pool2d_with_indices with a dilation")
    return [cropped(out[0], PF.max_pool2d(x, size, stride or size, padding, ceil_mode=ceil_mode))]


@aten
def avg_pool2d(
    out: Any,
    x: Any,
    size: Any,
    stride: Any = (),
    padding: Any = 0,
    ceil_mode: bool = False,
    counts_padding: bool = True,
) -> Any:
    return cropped(out, PF.avg_pool2d(x, size, stride or size, padding, ceil_mode, not counts_padding))


def cropped(out: torch.Tensor, pooled: Any) -> Any:
    """With `ceil_mode`, Paddle keeps a last window that starts in the padding, and torch does not."""
    return pooled if list(pooled.shape) == shape_of(out) else paddle.slice(pooled, [2, 3], [0, 0], shape_of(out)[2:])


@aten
def constant_pad_nd(out: torch.Tensor, x: Any, pads: Sequence[int], value: float = 0) -> Any:
    """A negative padding is a cut. This joins tensors, since Paddle 3.3's `pad` corrupts memory under oneDNN."""
    for axis, before, after in zip(reversed(range(x.ndim)), pads[::2], pads[1::2]):
        x = op_slice(out, x, axis, max(-before, 0), min(after, 0) or None)
        first, last = (
            [paddle.full([*x.shape[:axis], size, *x.shape[axis + 1 :]], value, x.dtype)] if size > 0 else []
            for size in (before, after)
        )
        x = paddle.concat([*first, x, *last], axis) if first or last else x
    return x


@aten
def op_slice(out: torch.Tensor, x: Any, dim: int = 0, start: Any = None, end: Any = None, step: int = 1) -> Any:
    axis, length = dim % x.ndim, x.shape[dim]
    start, end, _ = slice(start, end).indices(length)
    if step > 1:
        return paddle.strided_slice(x, [axis], [start], [end], [step])
    return x if (start, end) == (0, length) else paddle.slice(x, [axis], [start], [end])


@aten
def slice_scatter(
    out: torch.Tensor, x: Any, source: Any, dim: int = 0, start: Any = None, end: Any = None, step: int = 1
) -> Any:
    start, end, _ = slice(start, end).indices(x.shape[dim])
    return OPS.set_value_with_tensor(x, *like(out, source), [start], [end], [step], [dim % x.ndim], [], [])


@aten
def index(out: torch.Tensor, x: Any, indices: Sequence[Any]) -> Any:
    axes = [axis for axis, one in enumerate(indices) if one is not None]
    require(all(dtype_of(indices[axis]) != "bool" for axis in axes), "aten.index with a mask")
    wrapped = [paddle.remainder(typed(indices[axis], "int64"), typed(x.shape[axis], "int64")) for axis in axes]
    stacked = paddle.stack(paddle.broadcast_tensors(wrapped) if len(axes) > 1 else wrapped, -1)
    others = [axis for axis in range(x.ndim) if axis not in axes]
    picked, rank = paddle.gather_nd(paddle.transpose(x, axes + others), stacked), stacked.ndim - 1
    # The indices' axes come first, unless the indexed ones are neighbours. Then they take the place of those.
    before = axes[0] if axes[-1] - axes[0] == len(axes) - 1 else 0
    return paddle.transpose(picked, [*range(rank, rank + before), *range(rank), *range(rank + before, picked.ndim)])


@aten
def index_put(out: torch.Tensor, x: Any, indices: Sequence[Any], values: Any, accumulate: bool = False) -> Any:
    require(all(one is not None for one in indices), "aten.index_put that skips an axis")
    return OPS.index_put(x, list(indices), *like(out, values), accumulate)


@aten
def scatter_add(out: torch.Tensor, x: Any, dim: int, positions: Any, source: Any) -> Any:
    return paddle.put_along_axis(x, positions, source, dim % x.ndim, "add", broadcast=False)


@aten
def scatter_reduce(out: torch.Tensor, x: Any, dim: int, positions: Any, source: Any, kind: str, **named: Any) -> Any:
    kind, includes_self = {"sum": "add", "prod": "mul"}.get(kind, kind), named.get("include_self", True)
    return paddle.put_along_axis(x, positions, source, dim % x.ndim, kind, includes_self, broadcast=False)
