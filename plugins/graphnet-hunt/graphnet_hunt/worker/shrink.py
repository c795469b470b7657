"""Making a failing case small, by keeping each simplification with which it still fails."""

from __future__ import annotations

import ast
from bisect import bisect_left
from dataclasses import replace
from typing import Any, Callable

import torch

from .case import Case, Inputs, Step
from .graphs import dtype_of
from .judge import Failure
from .layouts import copy_of

VECTOR = 67
"""A kernel takes its vector path and its tail for this many elements."""


class Shrinker:
    def __init__(self, case: Case, failure: Failure, fails: Callable[[Case], Failure | None]) -> None:
        """`fails` returns a case's failure if it is of the same kind as `failure`."""
        self.case, self.failure, self._fails = case, failure, fails
        self.has_repeated = False
        """Whether any case has failed when it was compiled by itself."""

    def shrink_program(self) -> None:
        """Drop the calls, the steps and the strides that the failure does not need."""
        calls = self.case.calls
        fewest_first = [calls[-1:], (calls[0], calls[-1]), calls][: len(calls)]
        if not any(self.keep(self.case.on(*some)) for some in fewest_first):
            return
        self._drop_steps()
        if not all(tensor.is_contiguous() for tensor in self.case.calls[-1].values()):
            self.keep(self.case.on(*({n: one.contiguous() for n, one in call.items()} for call in self.case.calls)))

    def shrink_values(self) -> None:
        """Keep only the worst element of a pointwise program."""
        case = self.case
        if not (self.failure.numbers and case.habits.is_pointwise and len(case.calls) == 1):
            return
        try:
            shape = case.eager(case.inputs)[self.failure.result].shape
            elements = {name: one.expand(shape)[self.failure.place] for name, one in case.inputs.items()}
        except RuntimeError:  # An input feeds only another output.
            return
        for count in (1, VECTOR):
            inputs = {name: one.repeat(count) if case.inputs[name].dim() else one for name, one in elements.items()}
            if self.keep(case.on(inputs)):
                return

    def keep(self, case: Case | None) -> bool:
        """Go on from this case if it fails too, and say whether it does."""
        failure = case and self._fails(case)
        if case and failure:
            self.case, self.failure, self.has_repeated = case, failure, True
        return bool(failure)

    def _drop_steps(self) -> None:
        """Bisect for the shortest start of the program that fails, and then for the shortest end of that."""
        whole = self.case
        bisect_left(range(1, len(whole.steps)), True, key=lambda end: self.keep(_part(whole, 0, end)))
        start = self.case
        count = len(start.steps)
        bisect_left(range(1, count), True, key=lambda kept: self.keep(_part(start, count - kept, count)))


def _part(case: Case, start: int, end: int) -> Case | None:
    """Return some steps as a case of their own, whose inputs are the values that reach them in the whole."""
    try:
        before = [_variables(case, call, start) for call in case.calls]
        after = _variables(case, case.inputs, end)
    except Exception:
        return None
    steps: list[Step] = []
    needed: set[str] = set()
    for position in reversed(range(end)):  # A size or a tuple cannot be an input, so the step that makes it stays.
        step = case.steps[position]
        is_missing = [name in needed and not torch.is_tensor(before[0].get(name)) for name in step.names(ast.Store)]
        if position >= start or any(is_missing):
            steps.insert(0, step)
            needed = needed - set(step.names(ast.Store)) | set(step.names(ast.Load))
    read_later = {name for step in case.steps[end:] for name in step.names(ast.Load)}
    read_later.update(name.lstrip("*") for name in case.outputs)
    made = [name for step in case.steps[start:end] for name in step.names(ast.Store) if name in read_later]
    outputs = [name if torch.is_tensor(after[name]) else f"*{name}" for name in made if _holds_tensors(after[name])]
    names = [name for name, one in before[0].items() if name in needed - set(case.weights) and torch.is_tensor(one)]
    if not outputs or not names:
        return None
    calls = [{name: copy_of(variables[name]) for name in names} for variables in before]
    weights = {name: weight for name, weight in case.weights.items() if name in needed}
    dtype = dtype_of(calls[0]) if case.subject not in case.operators else case.dtype
    return replace(case, steps=steps, outputs=list(dict.fromkeys(outputs)), calls=calls, weights=weights, dtype=dtype)


def _variables(case: Case, inputs: Inputs, steps: int) -> dict[str, Any]:
    """Return all variables as they are after that many steps in eager."""
    variables = {**case.namespace(), **case.weights, **{name: copy_of(one) for name, one in inputs.items()}}
    exec("\n".join(step.code for step in case.steps[:steps]), variables)
    return variables


def _holds_tensors(value: Any) -> bool:
    return torch.is_tensor(value) or (isinstance(value, (tuple, list)) and all(map(torch.is_tensor, value)))
