"""What each argument of a sample means. This is the one place that decides it.

A sample's own `kind` counts first, then how the graph uses the argument, and last the words in its name.
"""

from __future__ import annotations

import ast
import re
from typing import Iterator, Literal, Mapping, Sequence

from .meta import Kind, TensorMeta

Role = Literal["input", "weight", "scalar", "size"]
"""A scalar is a Python number stored as a 0-d tensor, and a size is a torch.SymInt."""

STATISTICS = ("running_mean", "running_var")

# By operator: the position, the keyword and the kind of each operand that shows a meaning.
_STATISTICS_OPERANDS: list[tuple[int, str, Kind]] = [
    (1, "running_mean", "running_mean"),
    (2, "running_var", "running_var"),
]
_OPERANDS: Mapping[str, Sequence[tuple[int, str, Kind]]] = {
    "batch_norm": _STATISTICS_OPERANDS,
    "instance_norm": _STATISTICS_OPERANDS,
    "scaled_dot_product_attention": [(3, "attn_mask", "mask")],
    "pack_padded_sequence": [(1, "lengths", "length")],
    "embedding": [(0, "input", "token_ids")],
    "embedding_bag": [(2, "offsets", "sorted")],
}
_OWNERS = ("functional", "F", "_nn", "rnn")
"""Functions of the same names in `torch` and `aten` order their operands otherwise."""
_USES = re.compile("|".join(re.escape(f"{name}(") for name in _OPERANDS))
_WORDS: Mapping[Kind, str] = {
    "running_mean": "running_mean",
    "running_var": "running_var",
    "mask": "mask",
    "length": r"(?<![a-z])(seq)?length",  # a wavelength is none
    "token_ids": "input_ids",
}


def kind_by_name(name: str) -> Kind:
    for kind, word in _WORDS.items():
        if re.search(word, name):
            return kind
    return "plain"


def is_learned(name: str) -> bool:
    """Dynamo names a tensor by its path in the module."""
    return "_parameters_" in name


def is_buffer(name: str) -> bool:
    return "_buffers_" in name


def is_state(name: str) -> bool:
    """A tensor kept as a plain attribute of the module is state too, not something that a caller passes."""
    return is_learned(name) or is_buffer(name) or name.startswith("L_self_")


def is_epsilon(name: str) -> bool:
    return bool(re.search(r"(eps|epsilon)_?$", name))


def is_gain(name: str) -> bool:
    """A factor, which a fresh network has near 1."""
    return bool(re.search(r"(weight|weight_g|gamma|scale|lambda|alpha)_?\d?_?$", name))


def is_bias(name: str) -> bool:
    return name.endswith("bias_")


def role_of(annotation: str | None, meta: TensorMeta) -> Role:
    """`annotation` is the last word of the argument's, such as `Parameter`."""
    if annotation == "SymInt" and meta.shape == ():
        return "size"
    if annotation == "Parameter" or is_learned(meta.name) or is_buffer(meta.name):
        return "weight"
    if meta.shape == () and meta.dtype == "float64":
        return "scalar"
    return "weight" if is_state(meta.name) else "input"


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
        owner = getattr(call.func.value, "attr", None) or getattr(call.func.value, "id", None)
        if owner not in _OWNERS:
            continue
        for position, keyword, kind in _OPERANDS.get(call.func.attr, ()):
            given = [*call.args[position : position + 1], *(k.value for k in call.keywords if k.arg == keyword)]
            if given and isinstance(given[0], ast.Name):
                yield given[0].id, kind
