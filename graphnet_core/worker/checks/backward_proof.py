"""Telling whether the backward pass runs compiled code."""

from __future__ import annotations

from typing import Any, Callable, NamedTuple, Sequence

import torch

from graphnet_core.common.operators import computes, record_operators
from graphnet_core.worker.model.gradients import WithGradients
from graphnet_core.worker.model.workload import TIMED_SETS
from graphnet_core.worker.timing.timed_model import TimedModel

ONLY_TRACED = 0.9
"""A pass that was only traced runs at least this share of eager's number of operators, though under other names."""
_LIBRARY_KERNELS = ("mm", "matmul", "linear", "conv", "scaled_dot_product", "rnn", "lstm")
"""Compilers call these too, so they are not counted."""


class _Counts(NamedTuple):
    forward: int
    backward: int
    by_autograd_alone: bool


def backward_left_to_eager(eager: TimedModel, compiled: TimedModel) -> str | None:
    """The evidence, if there is any. A backend that only traces both passes, as `aot_eager` does, treats them alike."""
    usual, seen = _count_operators(eager), _count_operators(compiled)
    if seen.by_autograd_alone:
        return "its backward pass is left to eager: autograd runs it one operator after the other"
    forward_is_fused = seen.forward < ONLY_TRACED * usual.forward
    if forward_is_fused and usual.backward and seen.backward >= ONLY_TRACED * usual.backward:
        return f"its backward pass is left to eager: it runs {seen.backward} operators, and eager's {usual.backward}"
    return None


def _count_operators(side: TimedModel) -> _Counts:
    step, inputs = side.function, side.ready(TIMED_SETS[0])
    assert isinstance(step, WithGradients)
    made: list[Any] = []
    forward = _operators_in(lambda: made.extend(step.forward(inputs)))
    outputs, leaves = made
    by_autograd_alone = _has_only_torchs_own_steps(outputs)
    return _Counts(forward, _operators_in(lambda: step.backward(outputs, leaves)), by_autograd_alone)


def _operators_in(call: Callable[[], Any]) -> int:
    names = filter(computes, record_operators(call))
    return sum(not any(word in name for word in _LIBRARY_KERNELS) for name in names)


def _has_only_torchs_own_steps(outputs: Sequence[torch.Tensor]) -> bool:
    """A compiled backward pass enters autograd's graph as a step of another kind."""
    waiting: list[Any] = [output.grad_fn for output in outputs]
    seen = set()
    while waiting:
        step = waiting.pop()
        if step is None or step in seen:
            continue
        if not hasattr(torch._C._functions, type(step).__name__):
            return False
        seen.add(step)
        waiting += [earlier for earlier, _ in step.next_functions]
    return True
