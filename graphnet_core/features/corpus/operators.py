"""Which operators a graph's source names, under one spelling each."""

from __future__ import annotations

import re

_COMMENT = re.compile(r"#.*")
_CALL = re.compile(r"\.(\w+)\(")  # x.relu(
_ATEN = re.compile(r"ops\.aten\.(\w+)")  # torch.ops.aten.relu.default
_SYNTAX = {
    "getitem": re.compile(r"\[(?<=[\w)]\[)"),  # x[0]
    "setitem": re.compile(r"\] = "),  # x[0] = y
    "neg": re.compile(r"-(?<=[ (,]-)(?!inf\b|torch\.inf\b|math\.)[A-Za-z_]"),  # -x
    "invert": re.compile(r"~"),
}
_NOT_OPERATORS = {"init", "device", "default", "tensor", "forward", "parameter"}
_SYMBOLS = {
    "+": "add",
    "-": "sub",
    "*": "mul",
    "/": "div",
    "//": "floordivide",
    "%": "remainder",
    "**": "pow",
    "@": "matmul",
    "&": "and",
    "|": "or",
    "^": "xor",
    "~": "invert",
    "==": "eq",
    "!=": "ne",
    "<": "lt",
    "<=": "le",
    ">": "gt",
    ">=": "ge",
}
_SYMBOL = re.compile(r" (\*\*|//|[=!<>]=|[-+*/%@&|^<>])=? ")  # x + y, and x += y
_SYNONYMS = {
    "add": ["iadd"],
    "sub": ["subtract", "isub"],
    "mul": ["multiply", "imul"],
    "div": ["divide", "truedivide", "truediv"],
    "and": ["bitwiseand"],
    "or": ["bitwiseor"],
    "abs": ["absolute"],
    "neg": ["negative"],
    "cat": ["concat", "concatenate"],
    "clamp": ["clip"],
    "silu": ["swish"],
    "batchnorm": ["nativebatchnorm", "batchnorm1d", "batchnorm2d", "batchnorm3d"],
    "layernorm": ["nativelayernorm"],
    "groupnorm": ["nativegroupnorm"],
    "interpolate": ["upsample"],
    "scaleddotproductattention": ["sdpa"],
    "getitem": ["index", "slice"],
    "xor": ["bitwisexor"],
    "invert": ["bitwisenot"],
    "floordivide": ["floordiv"],
    "remainder": ["mod"],
    "setitem": ["indexput"],
}
_CANONICAL = {other: name for name, others in _SYNONYMS.items() for other in others}


def canonical_name(spelling: str) -> str:
    """Return an operator's one name, such as `add` for `+`.

    `GELU`, `F.gelu`, `aten::gelu_` and `torch.ops.aten.gelu.default` are all `gelu`.
    """
    name = spelling.strip()
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    in_aten = re.search(r"aten(?:\.|::)(\w+)", name)
    name = in_aten[1] if in_aten else name.rpartition(".")[2]
    name = re.sub(r"[\W_]", "", name).lower()
    return _CANONICAL.get(name, name)


def operators_in(source: str) -> list[str]:
    """List the canonical names of the operators. Search the text, since parsing the corpus would take many minutes."""
    code = _COMMENT.sub("", source)
    spellings = {*_CALL.findall(code), *_ATEN.findall(code), *_SYMBOL.findall(code)}
    spellings.update(name for name, pattern in _SYNTAX.items() if pattern.search(code))
    return sorted({canonical_name(spelling) for spelling in spellings} - _NOT_OPERATORS)
