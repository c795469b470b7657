"""Static checks of a sample. Nothing is executed, and torch is not needed."""

from __future__ import annotations

import ast
import builtins
import symtable
from pathlib import Path
from typing import Iterator

from graphnet_core.common.errors import SampleError

from .find import PathLike
from .sample import Sample, find_forward, read_info, read_sample, unsupported
from .symbols import read_size_axes, require_inputs
from .text import TOO_COMPLEX


def validate_sample(path: PathLike) -> list[str]:
    """What is wrong with the sample in the folder `path`: nothing, if the list is empty."""
    folder = Path(path)
    try:
        reason = unsupported(read_info(folder))
        if reason:
            return [f"{folder / 'graph_net.json'}: {reason}"]
        sample = read_sample(folder)
        for axes in read_size_axes(folder).values():
            require_inputs(axes, [argument.meta for argument in sample.arguments], folder)
        return list(_code_problems(sample))
    except SampleError as error:
        return [str(error)]


def _code_problems(sample: Sample) -> Iterator[str]:
    path = sample.path / "model.py"
    body = find_forward(sample.tree, path).body
    nodes = (node for statement in reversed(body) for node in ast.walk(statement))
    if not any(isinstance(node, ast.Return) and node.value for node in nodes):
        yield f"{path}, line {body[-1].lineno}: forward must end by returning its outputs"
    try:
        module = symtable.symtable(sample.source, str(path), "exec")
    except SyntaxError as error:
        yield f"{path}, line {error.lineno}: {error.msg}"
        return
    except (RecursionError, MemoryError):
        yield f"{path}: {TOO_COMPLEX}"
        return
    if any(isinstance(node, ast.ImportFrom) and node.names[0].name == "*" for node in sample.tree.body):
        return
    defined = {s.get_name() for s in module.get_symbols() if s.is_assigned() or s.is_imported()}
    defined.update(dir(builtins))
    scopes = [scope for table in module.get_children() for scope in (table, *table.get_children())]
    if "global " in sample.source:
        defined.update(s.get_name() for scope in scopes for s in scope.get_symbols() if s.is_declared_global())
    for scope in scopes:
        # A function whose name stands only once is never called, and cannot fail a run.
        runs = scope.get_name() in ("forward", "__init__") or sample.source.count(scope.get_name()) > 1
        if isinstance(scope, symtable.Function) and runs:
            for name in sorted(set(scope.get_globals()) - defined):
                yield f"{path}: {scope.get_name()} uses '{name}', which is never defined or imported"
