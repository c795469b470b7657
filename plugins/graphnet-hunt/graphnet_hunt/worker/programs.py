"""Making a case of one call of an operator, or of two in a row."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any, Sequence

import torch

from .case import Case, Step
from .layouts import copy_of
from .opinfo import Call

_COUNTS = re.compile(r"bincount|one_hot|unravel_index|(lin|log)space|repeat_interleave")
"""The integers that these operators take are sizes, so a large one would exhaust the memory."""
_DEGREES = re.compile(r"_polynomial_|polygamma")
"""Eager loops as often as the second tensor of these operators says."""
_NEEDS_STRUCTURE = re.compile(r"linalg_(?!vector_norm|cross)|cholesky|triangular_solve|lu_|ormqr|geqrf|ctc_loss")
"""These ATen operators need a matrix of some kind, or logarithms of probabilities, so they keep OpInfo's values."""


def case_of(calls: Sequence[Call], dtype: str) -> Case | None:
    """Each call's result is the first tensor of the next. Return None unless eager takes the program."""
    inputs: dict[str, torch.Tensor] = {}
    steps: list[Step] = []
    main, results = [], ["h", "y"][-len(calls) :]
    for call, result in zip(calls, results):
        names = ["h"] if steps else []
        for position, tensor in list(enumerate(call.tensors))[len(names) :]:
            names.append(f"x{len(inputs) or ''}")
            inputs[names[-1]] = tensor
            main += names[-1:] if position in call.main else []
        steps.append(Step(call.operator, f"{result} = {call.template.format(*names)}"))
    outputs = ["y"]
    if not inputs:  # Not every runtime takes a model that has no input.
        inputs, outputs = {"x": torch.ones(2)}, ["y", "-x"]
    for first in ("y", "*y"):
        case = Case(steps, [first, *outputs[1:]], [inputs], dtype)
        if case.is_valid():
            return _with_varied(case, main)
    return None


def _with_varied(case: Case, main: Sequence[str]) -> Case:
    """Choose the inputs that get unusual values: all of a pointwise program, and otherwise the main ones and masks."""
    operators = " ".join(case.operators)
    if "dropout" in operators:  # A dropped NaN may stay one, or become 0.
        return case
    if _COUNTS.search(operators) or any(map(_NEEDS_STRUCTURE.search, case.habits.atens)):
        return case
    takes_all = case.habits.is_pointwise and not _DEGREES.search(operators)
    varied = [name for name, one in case.inputs.items() if takes_all or name in main or one.dtype == torch.bool]
    return replace(case, varied=varied)


def result_of(call: Call) -> Any:
    """Return what eager gives for the call, or None if it raises."""
    names = {f"x{position}": copy_of(tensor) for position, tensor in enumerate(call.tensors)}
    try:
        return eval(call.template.format(*names), {"torch": torch, **names})
    except Exception:
        return None
