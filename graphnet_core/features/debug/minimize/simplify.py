"""The search for the plainest and smallest inputs that still fail. What it cannot take away is a cause."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import Callable, Collection, Optional, Sequence

from graphnet_core.features.debug.tasks import Inputs
from graphnet_core.terminal.text import listed

SMALL = 2
LARGEST_TRIVIAL = 4
"""Many faults need a few elements to show at all, so a size up to this is not called a cause."""
OTHER_DRAWS = (1, 2, 3)
"""A size is a cause only if these other random values fail at it too, and none fails just below it."""

Test = Callable[[Inputs], Optional[bool]]
"""A test returns True for the same failure, False for a right answer, and None for anything else."""


class Simplifier:
    """`inputs` always fail, and `causes` always hold, so a caller can stop the search at any time."""

    def __init__(self, inputs: Inputs, test: Test) -> None:
        self.inputs, self._test = inputs, test
        self.causes: list[str] = []
        self._needs_values = False
        self._names: Sequence[str] = ()

    def simplify(self, names: Sequence[str], strided: Sequence[str], sizes: Collection[int]) -> None:
        if strided and self._try(replace(self.inputs, contiguous=True)) is False:
            self.causes.append(
                f"The strides of {listed(strided)} are a cause: the result is right with contiguous copies."
            )
        self._names = names
        self._draw_values(names)
        for size in sorted((size for size in sizes if size > SMALL), reverse=True):
            self._shrink(size)

    def _try(self, inputs: Inputs) -> bool | None:
        fails = self._test(inputs)
        if fails:
            self.inputs = inputs
        return fails

    def _draw_values(self, names: Sequence[str]) -> None:
        if len(names) > 1 and self._try(replace(self.inputs, plain=list(names))):
            return
        needed = [name for name in names if self._try(replace(self.inputs, plain=[*self.inputs.plain, name])) is False]
        if needed:
            self._needs_values = True
            self.causes.append(f"The values of {listed(needed)} are a cause: the result is right with random ones.")

    def _shrink(self, size: int) -> None:
        """Shorten every axis of this size, and keep the elements that the failure needs."""

        def fails_on(start: int, length: int) -> bool | None:
            return self._try(replace(self.inputs, windows={**self.inputs.windows, size: (start, length)}))

        before, below = self.inputs, fails_on(0, SMALL)
        if below:
            return
        start, length = 0, size
        while self._needs_values and length > 1:
            half = (length + 1) // 2
            kept = next((begin for begin in (start, start + length - half) if fails_on(begin, half)), None)
            if kept is None:
                break
            start, length = kept, half
        shorter = SMALL
        while length - shorter > 1:
            middle = (shorter + length) // 2
            found = fails_on(start, middle)
            shorter, length, below = (shorter, middle, below) if found else (middle, length, found)
        is_all_random = set(self.inputs.plain) == set(self._names)
        if below is not False or length <= LARGEST_TRIVIAL or not is_all_random:
            return
        if self._holds_for_other_draws(size, length):
            self.causes.append(f"A size is a cause: it fails with {length}, and the result is right with {shorter}.")
        elif self._try(replace(before, plain=())):  # That length only happened to hold a value that fails.
            self._needs_values = True
            self.causes.append("The values are a cause: only some random ones fail.")
            self._shrink(size)

    def _holds_for_other_draws(self, size: int, length: int) -> bool:
        """Say whether they all fail at `length`, and are all right with one element less."""
        for draw, tried in product(OTHER_DRAWS, (length - 1, length)):
            inputs = replace(self.inputs, draw=draw, windows={**self.inputs.windows, size: (0, tried)})
            if self._test(inputs) is not (tried == length):
                return False
        return True
