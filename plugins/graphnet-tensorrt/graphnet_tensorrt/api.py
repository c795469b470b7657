"""The one place that knows how TensorRT 8, 10 and 11 differ. Converters call these, not the network."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Sequence

import numpy as np

from .library import installed_tensorrt

# Narrowest first, as PyTorch promotes them.
_DTYPE_ORDER = ("BOOL", "UINT8", "INT8", "INT32", "INT64", "HALF", "BF16", "FLOAT")


@lru_cache(maxsize=None)
def major() -> int:
    return installed_tensorrt().api.major


def shape_dtype() -> type[np.integer[Any]]:
    """The dtype of what the shape layer returns, which a constant must have to stand beside it."""
    return np.int64 if major() >= 10 else np.int32


def cast(network: Any, tensor: Any, dtype: Any) -> Any:
    if tensor.dtype == dtype:
        return tensor
    if hasattr(network, "add_cast"):  # from 8.6. From 11 networks are strongly typed, and it is the only way.
        return network.add_cast(tensor, dtype).get_output(0)
    layer = network.add_identity(tensor)
    layer.set_output_type(0, dtype)
    return layer.get_output(0)


def concatenate(network: Any, tensors: Sequence[Any], axis: int) -> Any:
    """Operands must have one dtype. In 8 every shape was int32; from 10 int64 shapes meet int32 constants."""
    widest = max((tensor.dtype for tensor in tensors), key=lambda dtype: _DTYPE_ORDER.index(dtype.name))
    layer = network.add_concatenation([cast(network, tensor, widest) for tensor in tensors])
    layer.axis = axis
    return layer.get_output(0)


def pool(
    network: Any,
    tensor: Any,
    kind: str,
    window: Sequence[int],
    stride: Sequence[int],
    before: Sequence[int],
    after: Sequence[int],
) -> Any:
    """`kind` is MAX or AVERAGE, and padding counts in neither. Only the `_nd` calls remain in 10."""
    import tensorrt

    layer = network.add_pooling_nd(tensor, getattr(tensorrt.PoolingType, kind), tuple(window))
    layer.stride_nd = tuple(stride)
    layer.pre_padding, layer.post_padding = tuple(before), tuple(after)
    layer.average_count_excludes_padding = True
    return layer.get_output(0)


def serialize(builder: Any, network: Any, config: Any) -> bytes:
    """`build_engine` is gone from 10. What replaces it is there from 8.0, and fails by returning None."""
    plan = builder.build_serialized_network(network, config)
    if plan is None:
        raise RuntimeError("TensorRT could not build the engine. Its reasons are in the log.")
    return bytes(plan)
