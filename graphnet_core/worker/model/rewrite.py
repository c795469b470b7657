"""The rewrites of a sample's `forward`. Each one looks at the syntax tree and returns edits."""

from __future__ import annotations

import ast
import math
import re
from typing import Any, Callable, Iterator, Mapping

import torch

from .edits import Edit, Source, dotted

_DEVICE_NAME = re.compile(r"(cpu|cuda)(:\d+)?")
# Left behind by the capture. They compute nothing, and each would split the graph under Dynamo.
_BOOKKEEPING = (
    "torch._C._set_grad_enabled",
    "torch._C._log_api_usage_once",
    "torch.autograd.function.FunctionCtx",
)


def move_to(source: Source, device: torch.device) -> Iterator[Edit]:
    """Points every hard-coded device at `device`."""
    literal = f'torch.device("{device}")'
    for call in source.nodes_with("cpu", "cuda"):
        if not isinstance(call, ast.Call):
            continue
        function = dotted(call.func)
        method = call.func.attr if isinstance(call.func, ast.Attribute) else function
        given = [*call.args[:1], *(k.value for k in call.keywords if k.arg in ("type", "device_type"))]
        if function in ("device", "torch.device"):
            if any(map(_names_device, given)):
                yield source.replace(call, literal)
        elif method.endswith("autocast"):
            yield from (source.replace(node, f'"{device.type}"') for node in given if _names_device(node))
        elif isinstance(call.func, ast.Attribute) and method in ("cpu", "cuda"):
            yield Edit(source.end(call.func) - len(method), source.end(call), f"to({literal})")
        else:
            given = [k.value for k in call.keywords if k.arg == "device"]
            if method == "to":
                given += call.args
            yield from (source.replace(node, literal) for node in given if _names_device(node))
    yield from (source.replace(node, f'"{device.type}"') for node in _passed_device_names(source))


def _passed_device_names(source: Source) -> Iterator[ast.expr]:
    """Names of devices that reach an operator by way of a variable, a default or a helper's argument."""
    nodes = list(source.nodes_with(*(f"{quote}{name}" for quote in "'\"" for name in ("cpu", "cuda"))))
    kept: set[ast.AST] = set()
    for node in nodes:
        if isinstance(node, ast.Compare):
            kept.update(ast.walk(node))
        elif isinstance(node, ast.Dict):
            kept.update(filter(None, node.keys))
        elif isinstance(node, ast.Assign) and _names_device(node.value) and not _is_read(node.targets[0], source):
            kept.add(node.value)
    yield from (node for node in nodes if isinstance(node, ast.Constant) and _names_device(node) and node not in kept)


def _is_read(target: ast.expr, source: Source) -> bool:
    return not isinstance(target, ast.Name) or source.mentions(target.id) > 1


def _names_device(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and bool(_DEVICE_NAME.fullmatch(str(node.value)))


def return_tuples(source: Source, function: str) -> Iterator[Edit]:
    """Passes what each `return` gives through `function`, unless it is a tuple already."""
    waiting: list[ast.AST] = [*source.statements_with("return")]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Return):
            if node.value and not isinstance(node.value, ast.Tuple):
                yield from source.wrap(node.value, function)
        elif not isinstance(node, (ast.FunctionDef, ast.expr)):
            waiting += ast.iter_child_nodes(node)


def drop_bookkeeping(source: Source) -> Iterator[Edit]:
    for call in source.nodes_with(*_BOOKKEEPING):
        if isinstance(call, ast.Call) and dotted(call.func) in _BOOKKEEPING:
            yield source.replace(call, "(None)")


def fold_items(
    source: Source, constants: Mapping[str, torch.Tensor], folded_as: Callable[[float], float] = float
) -> Iterator[Edit]:
    """Replaces `.item()` on a bound tensor, or on an element of one, with its value."""
    readers = set(source.statements_with("item()", "_local_scalar_dense("))
    if not readers:
        return
    known = dict(constants)
    for statement in source.statements:
        if not isinstance(statement, (ast.Assign, ast.Expr, ast.Return)):
            for name in _bound_names(statement):  # `+=`, a loop or a branch: what it sets is no longer known
                known.pop(name, None)
        if statement in readers:
            for call in ast.walk(statement):
                tensor = _constant(_item_operand(call), known)
                if isinstance(call, ast.Call) and tensor is not None and tensor.numel() == 1:
                    item = tensor.item()
                    yield source.replace(call, number(folded_as(item) if isinstance(item, float) else item))
        if not isinstance(statement, ast.Assign):
            continue
        value = _constant(statement.value, known)
        for target in statement.targets:
            if isinstance(target, ast.Name) and value is not None:
                known[target.id] = value
            else:
                for part in ast.walk(target):
                    known.pop(getattr(part, "id", ""), None)


def _bound_names(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg


def _item_operand(node: ast.AST) -> ast.expr | None:
    if isinstance(node, ast.Call):
        if isinstance(node.func, ast.Attribute) and node.func.attr == "item":
            return node.func.value
        if "aten._local_scalar_dense" in dotted(node.func) and node.args:
            return node.args[0]
    return None


def _constant(node: ast.expr | None, known: Mapping[str, torch.Tensor]) -> torch.Tensor | None:
    if isinstance(node, ast.Name):
        return known.get(node.id)
    if isinstance(node, ast.Subscript):
        index = node.slice if isinstance(node.slice, ast.Constant) else getattr(node.slice, "value", None)
        tensor = _constant(node.value, known)
        if tensor is not None and isinstance(index, ast.Constant) and type(index.value) is int:
            return tensor[index.value]
    return None


def number(value: Any) -> str:
    return f"({value!r})" if isinstance(value, complex) or math.isfinite(value) else f'(float("{value}"))'


def restore_layouts(source: Source, arguments: Mapping[str, torch.Tensor]) -> Iterator[Edit]:
    """Transposes again each transposed argument, for a device on which it arrives contiguous. `view` may need that."""
    first = source.statements[0]
    for name, tensor in arguments.items():
        order = sorted(range(tensor.dim()), key=tensor.stride, reverse=True)
        if not tensor.is_contiguous() and tensor.permute(order).is_contiguous():
            back = [order.index(dimension) for dimension in range(tensor.dim())]
            line = f"{name} = {name}.permute({order}).contiguous().permute({back})\n{' ' * first.col_offset}"
            yield Edit(source.start(first), source.start(first), line)
