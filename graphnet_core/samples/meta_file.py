"""Parsing and writing `weight_meta.py`. It looks like Python, and is never executed."""

from __future__ import annotations

import ast
import json
import math
import re
from pathlib import Path
from typing import Any, Iterable, Iterator

from graphnet_core.errors import SampleError

from .meta import FIELDS, ITEM_BYTES, TensorMeta, tensor_meta
from .text import parse_python, read_text

MAX_ARGUMENTS = 50_000

_OPTIONAL = ("min_val", "max_val", "kind", "stride")
_NAMED_NUMBERS = {"inf": math.inf, "nan": math.nan, "pi": math.pi}

# The layout of generated files. Matching it is several times faster than building a syntax tree.
_PLAIN_CLASS = re.compile(r"\n*class (\w+):\n((?:    \w+ = (?:\[\n[-+.\w,\s]*\]|[^\n]+)\n)+)\n*", re.ASCII)
_PLAIN_FIELD = re.compile(r"    (\w+) = (\[\n[^\]]*\]|[^\n]+)\n")
_PLAIN_VALUE = re.compile(r'"[\w.:]*"|[-+.\de]+|\[[-+.\de,\s]*\]', re.ASCII)
_SHAPE_AND_DTYPE = re.compile(r'\n    shape = \[([\d, ]{0,400})\]\n    dtype = "torch\.(\w+)"\n', re.ASCII)


def read_metas(path: Path) -> list[TensorMeta]:
    return parse_metas(read_text(path), path)


def parse_metas(text: str, path: Path) -> list[TensorMeta]:
    if text.count("\nclass ") >= MAX_ARGUMENTS:
        raise SampleError(f"{path}: over the limit of {MAX_ARGUMENTS} arguments")
    try:
        classes = list(_plain_classes(text))
    except ValueError:
        classes = list(_any_classes(text, path))
    metas: dict[str, TensorMeta] = {}
    for label, fields in classes:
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
    if plain and len(found) == text.count("class ") > 0:
        try:
            return sum(math.prod(json.loads(f"[{shape}]")) * ITEM_BYTES[dtype] for shape, dtype in found)
        except (KeyError, ValueError):
            pass  # the full parser accepts it, or says what is wrong
    return sum(meta.nbytes for meta in parse_metas(text, path))


def _plain_classes(text: str) -> Iterator[tuple[str, dict[str, Any]]]:
    position = 0
    while position < len(text):
        match = _PLAIN_CLASS.match(text, position)
        if not match:
            raise ValueError("not the generated layout")
        yield match[1], {key: _plain_value(value) for key, value in _PLAIN_FIELD.findall(match[2])}
        position = match.end()


def _plain_value(text: str) -> Any:
    if text == "None":
        return None
    if not _PLAIN_VALUE.fullmatch(text):
        raise ValueError("not the generated layout")
    return json.loads(text.replace(",\n    ]", "]"))


def _any_classes(text: str, path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    for node in parse_python(text, path).body:
        if isinstance(node, (ast.Import, ast.ImportFrom)) or _is_filler(node):
            continue
        if not isinstance(node, ast.ClassDef):
            raise SampleError(f"{path}, line {node.lineno}: expected a class. Metadata is data, and is not run.")
        fields = {}
        for line in node.body:
            if _is_filler(line):
                continue
            try:
                key, value = _assignment(line)
                fields[key] = _literal(value)
            except (ValueError, RecursionError):
                raise SampleError(
                    f"{path}, line {line.lineno}: expected `field = literal`. Metadata is data, and is not run."
                ) from None
        yield node.name, fields


def _is_filler(node: ast.stmt) -> bool:
    return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))


def _assignment(node: ast.stmt) -> tuple[str, ast.expr]:
    if isinstance(node, ast.Assign) and len(node.targets) == 1 and isinstance(node.targets[0], ast.Name):
        return node.targets[0].id, node.value
    if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name) and node.value:
        return node.target.id, node.value
    raise ValueError("not an assignment")


def _literal(node: ast.expr) -> Any:
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, (ast.List, ast.Tuple)):
        return [_literal(item) for item in node.elts]
    if isinstance(node, ast.Name) and node.id in _NAMED_NUMBERS:
        return _NAMED_NUMBERS[node.id]
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, (ast.USub, ast.UAdd)):
        value = _literal(node.operand)
        if isinstance(value, (int, float)):
            return -value if isinstance(node.op, ast.USub) else value
    if name := _name_in_torch(node):
        return _NAMED_NUMBERS.get(name, f"torch.{name}")
    if isinstance(node, ast.Call) and len(node.args) == 1 and _name_in_torch(node.func) in ("Size", "device"):
        return _literal(node.args[0])
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "float" and len(node.args) == 1:
        return float(str(_literal(node.args[0])))
    raise ValueError("not a literal")


def _name_in_torch(node: ast.expr) -> str | None:
    """`Size` for `torch.Size`."""
    return node.attr if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "torch" else None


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
