"""What each argument of a sample means. This is the one place that decides it.

A sample's own `kind` counts first, then how the graph uses the argument, and last the words in its name.
"""

from __future__ import annotations

import ast
import re
from typing import Iterator, Mapping, Sequence

from .meta import Kind, TensorMeta

STATISTICS = ("running_mean", "running_var")

# By operator: the position, the keyword and the kind of each operand that shows a meaning.
_STATISTICS_OPERANDS: list[tuple[int, str, Kind]] = [
    (1, "running_mean", "running_mean"),
    (2, "running_var", "running_var"),
]
_OPERANDS: Mapping[str, Sequence[tuple[int, str, Kind]]] = {
    "functional.batch_norm": _STATISTICS_OPERANDS,
    "functional.instance_norm": _STATISTICS_OPERANDS,
    "scaled_dot_product_attention": [(3, "attn_mask", "mask")],
    "pack_padded_sequence": [(1, "lengths", "length")],
    "functional.embedding": [(0, "input", "token_ids")],
}
_USES = re.compile("|".join(re.escape(f"{name}(") for name in _OPERANDS))
_WORDS: Mapping[Kind, str] = {
    "running_mean": "running_mean",
    "running_var": "running_var",
    "mask": "masks?",
    "length": "lengths?",
    "token_ids": "input_ids",
}


def kind_by_name(name: str) -> Kind:
    """By whole words, so that a `wavelength` is no length."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
    for kind, word in _WORDS.items():
        if re.search(rf"(?<![a-z]){word}(?![a-z])", words):
            return kind
    return "plain"


def is_learned(name: str) -> bool:
    """Dynamo names a tensor by its path in the module."""
    return "_parameters_" in name


def is_buffer(name: str) -> bool:
    return "_buffers_" in name


def argument_kinds(source: str, forward: ast.FunctionDef, metas: Sequence[TensorMeta]) -> dict[str, Kind]:
    named = {meta.name: kind_by_name(meta.name) for meta in metas}
    used = dict(_uses(source, forward))
    # Positions and token types are looked up in tables too. Only an integer argument that is alone must be the tokens.
    if sum(meta.integral for meta in metas) > 1:
        used = {name: kind for name, kind in used.items() if kind != "token_ids"}
    return {meta.name: meta.kind or used.get(meta.name) or named[meta.name] for meta in metas}


def _uses(source: str, forward: ast.FunctionDef) -> Iterator[tuple[str, Kind]]:
    """The arguments that reach a telling operand unchanged, under their own names or others."""
    telling = {number for number, line in enumerate(source.split("\n"), 1) if _USES.search(line)}
    if not telling:
        return
    arguments = {argument.arg: argument.arg for argument in forward.args.args}
    for statement in forward.body:
        if not telling.isdisjoint(range(statement.lineno, (statement.end_lineno or 0) + 1)):
            for name, kind in _telling_operands(statement):
                if name in arguments:
                    yield arguments[name], kind
        if isinstance(statement, ast.Assign):
            origin = arguments.get(getattr(statement.value, "id", ""))
            for target in statement.targets:
                if isinstance(target, ast.Name) and origin:
                    arguments[target.id] = origin
                else:
                    arguments.pop(getattr(target, "id", ""), None)


def _telling_operands(statement: ast.stmt) -> Iterator[tuple[str, Kind]]:
    for call in ast.walk(statement):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)):
            continue
        qualified = f"{getattr(call.func.value, 'attr', '')}.{call.func.attr}"
        for position, keyword, kind in _OPERANDS.get(qualified) or _OPERANDS.get(call.func.attr, ()):
            given = [*call.args[position : position + 1], *(k.value for k in call.keywords if k.arg == keyword)]
            if given and isinstance(given[0], ast.Name):
                yield given[0].id, kind
