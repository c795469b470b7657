"""Seeing which PyTorch operators a call runs, and where Dynamo splits a model."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import Any, Callable

import torch

COMPILED_REGION = "graphnet::compiled"

_VIEWS = """
    alias as_strided broadcast_to chunk detach detach_ expand expand_as flatten lift_fresh moveaxis movedim mT narrow
    numpy_T permute ravel reshape reshape_as resolve_conj resolve_neg select slice split squeeze squeeze_ swapaxes t
    diagonal real split_with_sizes tensor_split unfold view_as_complex view_as_real
    transpose unbind unflatten unsqueeze unsqueeze_ view view_as _unsafe_view _reshape_alias
"""
_COPIES = "clone contiguous copy_ to _to_copy type_as"
_BOOKKEEPING = "empty empty_like empty_strided new_empty item _local_scalar_dense is_nonzero"
_IDLE = frozenset(f"aten::{name}" for name in f"{_VIEWS} {_COPIES} {_BOOKKEEPING}".split())


def computes(operator: str) -> bool:
    """Say whether the operator does more than view, copy, allocate or read a number."""
    return operator not in _IDLE


def all_libraries() -> tuple[str, ...]:
    """Return every library that has operators, such as `aten::` and `quantized::`, but for the profiler's own."""
    names = {name.partition("::")[0] for name in torch._C._dispatch_get_all_op_names()}
    return tuple(f"{name}::" for name in names - {"profiler", "prim"})


def operators_left(call: Callable[[], Any]) -> Counter[str]:
    """Run `call`, and count its operators outside compiled regions. Reading a number, as a break does, is no work."""
    reading = ("aten::item", "aten::_local_scalar_dense", "aten::detach", "aten::is_nonzero")
    return Counter(name for name in record_operators(call, all_libraries()) if name not in reading)


def record_operators(call: Callable[[], Any], libraries: tuple[str, ...] = ("aten::",)) -> list[str]:
    """Run `call`, and list the outermost operators of `libraries` in order, except those in a `COMPILED_REGION`."""
    with torch.autograd.profiler.profile(use_kineto=True) as profile:
        call()
    spans = []
    for event in profile.kineto_results.events():
        name = event.name()
        if name.startswith(libraries) or name == COMPILED_REGION:
            if hasattr(event, "start_ns"):
                start, duration = event.start_ns(), event.duration_ns()
            else:
                start, duration = 1000 * event.start_us(), 1000 * event.duration_us()
            spans.append((start, start + duration, name))
    operators, busy_until = [], 0
    for start, end, name in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= busy_until:
            busy_until = end
            if name != COMPILED_REGION:
                operators.append(name)
    return operators


def loops_with_breaks() -> list[str]:
    """Return the functions that Dynamo has left to Python in this process, because it cannot split inside a loop."""
    skipped = r"graph break in loop.*frame skipped: (\S+) \((.+?) line (\d+)\)"
    found = [re.search(skipped, text, re.DOTALL) for text in torch._dynamo.utils.counters["unimplemented"]]
    return [f"Inside a loop of {one[1]}() at {Path(one[2]).name}, line {one[3]}" for one in found if one]


def break_after(graph: torch.fx.GraphModule) -> list[str]:
    """Return why and where Dynamo ended this graph, if it did so before the model's end."""
    ending: Any = getattr(graph, "compile_subgraph_reason", None)
    if not ending or not ending.graph_break:
        return []
    reason = ending.reason.strip().partition("\n")[0][:200]
    if reason.startswith("generic_jump"):
        reason = "A branch on a tensor's value"
    places = [f" at {Path(frame.filename).name}, line {frame.lineno}" for frame in ending.user_stack[-1:]]
    return [reason + "".join(places)]
