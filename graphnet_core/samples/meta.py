"""What a sample says about one argument, and the limits on it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, Literal, Mapping, Sequence, get_args

from graphnet_core.common.errors import intended_key

MAX_DIMENSIONS = 32
MAX_ELEMENTS = 2**48
FIELDS = ("name", "shape", "dtype", "device", "mean", "std", "data", "min_val", "max_val", "kind", "stride")

Kind = Literal["plain", "mask", "length", "sorted", "token_ids", "running_mean", "running_var"]
"""What an argument means. `kinds.py` decides it."""

ITEM_BYTES = {
    **dict.fromkeys(("bool", "int8", "uint8"), 1),
    **dict.fromkeys(("int16", "float16", "bfloat16"), 2),
    **dict.fromkeys(("int32", "float32"), 4),
    **dict.fromkeys(("int64", "float64", "complex64"), 8),
    "complex128": 16,
}
_OTHER_WORDS = {
    "minimum": "min_val",
    "maximum": "max_val",
    "stdev": "std",
    "stddev": "std",
    "std_dev": "std",
    "size": "shape",
    "values": "data",
}
_ALIASES = {"float": "float32", "double": "float64", "half": "float16", "long": "int64", "int": "int32"}


@dataclass(frozen=True)
class TensorMeta:
    name: str
    shape: tuple[int, ...]
    dtype: str
    """Without `torch.`"""
    device: str = "cpu"
    mean: float | None = None
    std: float | None = None
    data: Sequence[float] | None = None
    min_val: float | None = None
    max_val: float | None = None
    kind: Kind | None = None
    """Only where the sample states it."""
    stride: tuple[int, ...] | None = None
    """Only where the tensor is not contiguous."""

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.numel * ITEM_BYTES[self.dtype]

    @property
    def integral(self) -> bool:
        return "int" in self.dtype or self.dtype == "bool"


def tensor_meta(fields: Mapping[str, Any]) -> TensorMeta:
    """The checked description that a metadata class's fields give. A ValueError says what is wrong."""
    for key in sorted(fields.keys() - FIELDS):
        meant = _OTHER_WORDS.get(key.lower()) or intended_key(key, FIELDS, likeness=0.8)
        meant = meant or intended_key(key, [name for name in FIELDS if name not in fields])
        if meant:
            raise ValueError(f"unknown field `{key}`. Did you mean `{meant}`?")
    for key in ("name", "shape", "dtype"):
        if fields.get(key) is None:
            raise ValueError(f"`{key}` is missing")
    name, shape, data = fields["name"], fields["shape"], fields.get("data")
    if not isinstance(name, str):
        raise ValueError("`name` must be a string")
    if not isinstance(shape, list) or any(type(size) is not int or size < 0 for size in shape):
        raise ValueError("`shape` must be a list of whole numbers, none negative")
    if len(shape) > MAX_DIMENSIONS or math.prod(size or 1 for size in shape) > MAX_ELEMENTS:
        raise ValueError(f"`shape` is over the limit of {MAX_DIMENSIONS} dimensions and 2**48 elements")
    dtype = str(fields["dtype"]).rpartition(".")[2]
    dtype = _ALIASES.get(dtype, dtype)
    if dtype not in ITEM_BYTES:
        raise ValueError(f"unknown dtype {fields['dtype']!r:.60}")
    numbers = {key: fields.get(key) for key in ("mean", "std", "min_val", "max_val")}
    for key, value in numbers.items():
        if value is not None and not _is_number(value):
            raise ValueError(f"`{key}` must be a number or None")
    if (numbers["std"] or 0) < 0:
        raise ValueError("`std` is negative")
    low, high = numbers["min_val"], numbers["max_val"]
    if low is not None and high is not None and low > high:
        raise ValueError("`min_val` is above `max_val`")
    if data is not None:
        if not isinstance(data, list) or not all(map(_is_number, data)):
            raise ValueError("`data` must be a flat list of numbers, or None")
        if len(data) != math.prod(shape):
            raise ValueError(f"`data` has {len(data)} values, but shape {shape} needs {math.prod(shape)}")
    kind = fields.get("kind")
    if kind is not None and kind not in get_args(Kind):  # another tool's field, unless it is nearly one of ours
        meant = intended_key(str(kind), get_args(Kind))
        if meant:
            raise ValueError(f"unknown kind {kind!r}. Did you mean '{meant}'?")
        kind = None
    device, stride = str(fields.get("device", "cpu")), _stride(fields.get("stride"), shape)
    return TensorMeta(name, tuple(shape), dtype, device, data=data, kind=kind, stride=stride, **numbers)


def _stride(stride: Any, shape: Sequence[int]) -> tuple[int, ...] | None:
    if stride is None:
        return None
    if not isinstance(stride, list) or len(stride) != len(shape) or any(type(n) is not int or n < 0 for n in stride):
        raise ValueError("`stride` must have a whole number for each dimension of `shape`, none negative")
    if sum(size * step for size, step in zip(shape, stride)) > MAX_ELEMENTS:
        raise ValueError("`stride` spans more than the limit of 2**48 elements")
    return tuple(stride)


def _is_number(value: Any) -> bool:
    return isinstance(value, float) or (isinstance(value, int) and -(2**63) <= value < 2**63)
