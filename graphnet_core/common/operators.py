"""Seeing which PyTorch operators a call runs."""

from __future__ import annotations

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


def record_operators(call: Callable[[], Any], libraries: tuple[str, ...] = ("aten::",)) -> list[str]:
    """Run `call`, and list the outermost operators of `libraries` in order, except those in a `COMPILED_REGION`."""
    return [name for name, _ in time_operators(call, libraries)]


def time_operators(call: Callable[[], Any], libraries: tuple[str, ...]) -> list[tuple[str, float]]:
    """Run `call`, and list the same operators as `record_operators`, each with its seconds."""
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
                operators.append((name, (end - start) / 1e9))
    return operators
