"""Telling whether the compiled side runs compiled code."""

from __future__ import annotations

from functools import cached_property
from time import perf_counter
from typing import Callable, Sequence

import torch

from graphnet_core.common.operators import computes, record_operators
from graphnet_core.plugin.types import Coverage
from graphnet_core.protocol.blocks import must_have_compiled
from graphnet_core.worker.model.gradients import WithGradients
from graphnet_core.worker.model.workload import TIMED_SETS
from graphnet_core.worker.timing.timed_model import TimedModel

from .backward_proof import backward_left_to_eager

LAZY_CALLS = 32
LAZY_S = 2.0


class CompilationProof:
    """It is asked only after timing.

    It uses the profiler, and a backend's coverage hook may too. On a GPU that attaches CUPTI for good, which makes
    every launch slower, and so eager slowest.
    """

    def __init__(
        self,
        coverage: Callable[[], Coverage],
        eager: TimedModel,
        compiled: TimedModel,
        rewritten: TimedModel | None,
    ) -> None:
        """`coverage` asks the backend. It was given `rewritten`, if that differs from eager's model."""
        self._coverage, self._eager, self._compiled, self._rewritten = coverage, eager, compiled, rewritten

    @cached_property
    def _uncompiled(self) -> list[list[str]]:
        return [_operators(side) for side in (self._eager, self._rewritten) if side]

    def examine(self) -> tuple[Coverage, str | None]:
        """The coverage, and why the model does not count as compiled, if it does not."""
        compiled = self._compiled
        backward = isinstance(compiled.function, WithGradients)
        compiled.ready(TIMED_SETS[0])  # The hook may call the model.
        with torch.set_grad_enabled(backward):
            coverage = self._coverage()
        if coverage.empty:
            return coverage, coverage.explained("nothing was compiled")
        if coverage.control:
            return coverage, None
        seen = _operators(compiled)
        if any(_only_adds_idle_operators(seen, eager) for eager in self._uncompiled):
            what = "exactly eager's operators" if seen in self._uncompiled else "eager's operators, and views or copies"
            claim = ", although its coverage says otherwise" if coverage.engines or coverage.ops_compiled else ""
            return coverage, f"it runs the model eagerly: the profiler sees {what}{claim}"
        return coverage, backward_left_to_eager(self._eager, compiled) if backward else None

    def compiles_late(self, calls: list[float]) -> bool:
        """Gives a backend that compiles lazily more calls, which join `calls`."""
        deadline = perf_counter() + LAZY_S
        for number in range(LAZY_CALLS):
            calls.append(self._compiled.call(TIMED_SETS[number % 2]).seconds)
            if must_have_compiled(calls[-1], min(calls)) or perf_counter() > deadline:
                break
        return self.examine()[1] is None


def _operators(side: TimedModel) -> list[str]:
    """List the operators of the forward pass."""
    function, inputs = side.function, side.ready(TIMED_SETS[0])
    if isinstance(function, WithGradients):
        return record_operators(lambda: function.forward(inputs))
    return record_operators(lambda: function(*inputs))


def _only_adds_idle_operators(seen: Sequence[str], eager: Sequence[str]) -> bool:
    """Whether `seen` is all of `eager`, in order, with nothing between but views and copies."""
    if not any(map(computes, eager)):  # a real runtime's wrapper may make the same views
        return seen == eager
    remaining = iter(seen)
    holds_all = all(name in remaining for name in eager)
    return holds_all and sum(map(computes, seen)) == sum(map(computes, eager))
