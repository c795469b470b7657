"""Cutting some steps out of a case, as a case of their own."""

from __future__ import annotations

import ast
from dataclasses import replace
from itertools import groupby
from typing import Any, Collection, Iterator

import torch

from .case import Case, Inputs, Step
from .graphs import dtype_of
from .layouts import copy_of


def spans_without(case: Case, operators: Collection[str]) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each run of steps that has none of these operators."""
    for is_left_out, run in groupby(enumerate(case.steps), key=lambda step: step[1].operator in operators):
        positions = [position for position, _ in run]
        if not is_left_out:
            yield positions[0], positions[-1] + 1


def part_of(case: Case, start: int, end: int) -> Case | None:
    """Return some steps as a case of their own, whose inputs are the values that reach them in the whole."""
    try:
        before, after = (_variables(case, case.inputs, count) for count in (start, end))
    except Exception:
        return None
    steps: list[Step] = []
    needed: set[str] = set()
    for position in reversed(range(end)):  # A size or a tuple cannot be an input, so the step that makes it stays.
        step = case.steps[position]
        is_missing = [name in needed and not torch.is_tensor(before.get(name)) for name in step.names(ast.Store)]
        if position >= start or any(is_missing):
            steps.insert(0, step)
            needed = needed - set(step.names(ast.Store)) | set(step.names(ast.Load))
    read_later = {name for step in case.steps[end:] for name in step.names(ast.Load)}
    read_later.update(name.lstrip("*") for name in case.outputs)
    made = [name for step in case.steps[start:end] for name in step.names(ast.Store) if name in read_later]
    outputs = [name if torch.is_tensor(after[name]) else f"*{name}" for name in made if _holds_tensors(after[name])]
    names = [name for name, one in before.items() if name in needed - set(case.weights) and torch.is_tensor(one)]
    if not outputs or not names:
        return None
    reached = (_variables(case, call, start) for call in case.calls)
    calls = [{name: copy_of(variables[name]) for name in names} for variables in reached]
    if not case.shapes:  # A shape that depends on the values would need a compilation of its own.
        calls = [call for call in calls if all(call[name].shape == before[name].shape for name in names)]
    weights = {name: weight for name, weight in case.weights.items() if name in needed}
    dtype = dtype_of(calls[0]) if case.subject not in case.operators else case.dtype
    outputs = list(dict.fromkeys(outputs))
    return replace(case, steps=steps, outputs=outputs, calls=calls, varied=(), weights=weights, dtype=dtype)


def _variables(case: Case, inputs: Inputs, steps: int) -> dict[str, Any]:
    """Return all variables as they are after that many steps in eager."""
    variables = {**case.namespace(), **case.weights, **{name: copy_of(one) for name, one in inputs.items()}}
    exec("\n".join(step.code for step in case.steps[:steps]), variables)
    return variables


def _holds_tensors(value: Any) -> bool:
    return torch.is_tensor(value) or (isinstance(value, (tuple, list)) and all(map(torch.is_tensor, value)))
