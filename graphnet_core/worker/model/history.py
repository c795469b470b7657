"""Bringing a module that has state to the point at which a call's right answer is known."""

from __future__ import annotations

from typing import Callable

import torch

from graphnet_core.capture.state import State, seed_generators


class History:
    """A fresh module first makes a sequence of calls. Every other call starts from the state that those leave.

    So a call is timed as it runs in the long term, after any caches are filled and any recompiling is done.
    """

    def __init__(
        self, start: State, take_state: Callable[[], State], sequence: range, random_on: torch.device | None
    ) -> None:
        """`sequence` has the input sets of those calls. `random_on` is the device of a module that draws numbers."""
        self.sequence = sequence
        self._start, self._take_state, self._random_on = start, take_state, random_on
        self._steady: State | None = None
        self._made: int | None = None
        """How many calls of the sequence the module has made, or None if its last call was another."""

    def before(self, index: int, call: Callable[[int], object]) -> None:
        """Get the module ready for one call on this input set. `call` makes any that must come before it."""
        if index in self.sequence:
            self._advance_to(self.sequence.index(index), call)
            self._made = self.sequence.index(index) + 1
        else:
            if self._steady:
                self._steady.restore()
            else:
                self._advance_to(len(self.sequence), call)
                self._steady = self._take_state()
            self._made = None
        self._seed(index)

    def _advance_to(self, calls: int, call: Callable[[int], object]) -> None:
        if self._made is None or self._made > calls:
            self._start.restore()
            self._made = 0
        for index in self.sequence[self._made : calls]:
            self._seed(index)
            call(index)

    def _seed(self, index: int) -> None:
        if self._random_on:
            seed_generators(index if index in self.sequence else 0, self._random_on)
