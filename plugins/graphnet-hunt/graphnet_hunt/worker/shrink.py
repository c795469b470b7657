"""Making a failing case small, by keeping each simplification with which it still fails."""

from __future__ import annotations

from bisect import bisect_left
from typing import Callable

from .case import Case
from .judge import Failure
from .parts import part_of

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
        bisect_left(range(1, len(whole.steps)), True, key=lambda end: self.keep(part_of(whole, 0, end)))
        start = self.case
        count = len(start.steps)
        bisect_left(range(1, count), True, key=lambda kept: self.keep(part_of(start, count - kept, count)))
