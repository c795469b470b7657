"""Parsing and writing `weight_meta.py`. It looks like Python, and is never executed."""

from __future__ import annotations

import json
import math
import re
from pathlib import Path
from typing import Any, Iterable

from graphnet_core.common.errors import SampleError

from .meta import FIELDS, ITEM_BYTES, TensorMeta, tensor_meta
from .meta_syntax import classes_in
from .text import read_text

MAX_ARGUMENTS = 50_000

_OPTIONAL = ("min_val", "max_val", "kind", "stride")
_SHAPE_AND_DTYPE = re.compile(r'\n    shape = \[([\d, ]{0,400})\]\n    dtype = "(?:torch\.)?(\w+)"\n', re.ASCII)


def read_metas(path: Path) -> list[TensorMeta]:
    return parse_metas(read_text(path), path)


def parse_metas(text: str, path: Path) -> list[TensorMeta]:
    if text.count("\nclass ") >= MAX_ARGUMENTS:
        raise SampleError(f"{path}: over the limit of {MAX_ARGUMENTS} arguments")
    metas: dict[str, TensorMeta] = {}
    for label, fields in classes_in(text, path):
        try:
            meta = tensor_meta(fields)
            if metas.setdefault(meta.name, meta) is not meta:
                raise ValueError(f"'{meta.name}' is described twice")
        except ValueError as error:
            raise SampleError(f"{path}, class {label}: {error}") from None
    return list(metas.values())


def tensor_bytes(path: Path) -> int:
    """The total size of the tensors that the file describes, without reading their values."""
    text = read_text(path)
    found = _SHAPE_AND_DTYPE.findall(text)
    # The shortcut holds only where nothing is disabled by quotes, or set twice.
    plain = "'''" not in text and '"""' not in text and len(found) == text.count("shape =") == text.count("dtype =")
    if plain and "shape=" not in text and "dtype=" not in text and len(found) == text.count("class ") > 0:
        try:
            return sum(math.prod(json.loads(f"[{shape}]")) * ITEM_BYTES[dtype] for shape, dtype in found)
        except (KeyError, ValueError):
            pass  # the full parser accepts it, or says what is wrong
    return sum(meta.nbytes for meta in parse_metas(text, path))


def format_metas(metas: Iterable[TensorMeta]) -> str:
    """The text of a `weight_meta.py`. Every number keeps all its digits."""
    classes = []
    for meta in metas:
        fields = {key: getattr(meta, key) for key in FIELDS}
        fields["dtype"] = f"torch.{meta.dtype}"
        lines = [f"class Program_weight_tensor_meta_{meta.name}:"]
        lines += [f"    {k} = {_format(v)}" for k, v in fields.items() if v is not None or k not in _OPTIONAL]
        classes.append("\n".join(lines) + "\n")
    return "\n\n".join(classes)


def _format(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_format, value)) + "]"
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    return json.dumps(value) if isinstance(value, str) else repr(value)
