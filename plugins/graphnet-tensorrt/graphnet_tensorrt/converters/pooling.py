"""Pooling with `ceil_mode`.

TensorRT's own rounding up keeps a last window that starts in the padding, and PyTorch drops it. So the layer
rounds down, and the padding at the end is exactly what PyTorch's last window needs.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Mapping, Sequence

import torch
from torch._subclasses.fake_tensor import unset_fake_temporarily

from .. import api
from ..registry import converter
from .arguments import named_arguments


@dataclass(frozen=True)
class Windows:
    kernel: list[int]
    stride: list[int]
    before: list[int]
    after: list[int]


def plan_windows(sizes: Sequence[int], given: Mapping[str, Any]) -> Windows:
    """`sizes` are those of the pooled dimensions, and `given` the operator's arguments by name."""
    kernel = _each(given["kernel_size"], len(sizes))
    stride, before = _each(given["stride"] or kernel, len(sizes)), _each(given["padding"], len(sizes))
    after = []
    for size, width, step, pad in zip(sizes, kernel, stride, before):
        steps, rest = divmod(size + 2 * pad - width, step)
        if given["ceil_mode"]:
            steps += rest > 0
            steps -= steps * step >= size + pad
        after.append(max(0, steps * step + width - size - pad))
    return Windows(kernel, stride, before, after)


def average_correction(target: Any, sizes: Sequence[int], given: Mapping[str, Any]) -> torch.Tensor:
    """What turns each window's mean over real elements into PyTorch's result: its result for all ones."""
    return target(torch.ones(1, 1, *sizes), **{key: value for key, value in given.items() if key != "self"})


def _each(value: Any, count: int) -> list[int]:
    values = [value] if isinstance(value, int) else list(value)
    return values * count if len(values) == 1 else values


def _rank(target: Any) -> int:
    return int(target.__name__.partition("d.")[0][-1])


def _is_batched_ceil(node: torch.fx.Node) -> bool:
    given = named_arguments(node.target, node.args, node.kwargs)
    value = given["self"].meta.get("val")
    undilated = set(_each(given.get("dilation", 1), 1)) == {1}
    if not (given["ceil_mode"] and undilated and value is not None and value.dim() == _rank(node.target) + 2):
        return False
    return all(isinstance(size, int) for size in value.shape[2:])  # the padding depends on them


@converter(
    "aten.max_pool2d.default",
    "aten.max_pool3d.default",
    "aten.avg_pool2d.default",
    "aten.avg_pool3d.default",
    tensorrt=">=8.0",
    accepts=_is_batched_ceil,
    dynamic=True,
)
def pool_with_ceil_mode(ctx: Any, target: Any, args: Any, kwargs: Any, name: str) -> Any:
    """PyTorch lowers the 1-d operators to these."""
    from torch_tensorrt.dynamo.conversion import impl
    from torch_tensorrt.dynamo.conversion.converter_utils import get_trt_tensor

    given = named_arguments(target, args, kwargs)
    tensor = get_trt_tensor(ctx, given["self"], f"{name}_input")
    sizes = list(tensor.shape)[2:]
    windows = plan_windows(sizes, given)
    kind = "MAX" if "max" in target.__name__ else "AVERAGE"
    pooled = api.pool(ctx.net, tensor, kind, windows.kernel, windows.stride, windows.before, windows.after)
    if kind == "MAX":
        return pooled
    with unset_fake_temporarily():  # under torch.compile, converters run where tensors have no values
        correction = average_correction(target, sizes, given)
        if (correction == 1).all():
            return pooled
        factor = api.cast(ctx.net, get_trt_tensor(ctx, correction, f"{name}_correction"), pooled.dtype)
    return impl.elementwise.mul(ctx, target, None, f"{name}_corrected", pooled, factor)
