"""One side of the comparison, eager or compiled, with its own inputs and its own wait."""

from __future__ import annotations

from dataclasses import dataclass
from time import perf_counter  # bound before any plugin loads
from typing import Any, Callable

import torch

from .case import Case, to_host
from .verdict import Outputs


@dataclass(frozen=True)
class Call:
    index: int
    """Which input set."""
    seconds: float
    event_seconds: float | None
    copy_seconds: float
    """How long it then took to get the outputs to the host."""
    returned: Any
    outputs: Outputs | None
    """On the host. None if what was returned is not a sequence of tensors."""


class Side:
    def __init__(self, case: Case, device: torch.device, wait: Callable[[Any], None]) -> None:
        self.device = device
        self.function: Callable[..., Any] = _not_compiled_yet
        self.inspect: Callable[[Call], None] = lambda call: None
        """Sees every call, after the clock has stopped."""
        self.total_seconds = 0.0
        self._case = case
        self._wait = wait
        self._written = [(i, name) for i, name in enumerate(case.free) if name in case.written]
        self._sets: dict[int, tuple[Outputs, Outputs]] = {}
        self._copies: dict[int, torch.Tensor] = {}
        self._events = (_ready_event(), _ready_event()) if device.type == "cuda" else None

    def copy(self, tensor: torch.Tensor) -> torch.Tensor:
        return tensor.to(self.device, copy=True)

    def _arrived(self, tensor: torch.Tensor) -> torch.Tensor:
        """A plugin's device may put off a transfer until the tensor is used, which would be inside the clock."""
        if tensor.device != self._case.device:
            tensor.cpu()
        return tensor

    def inputs(self, index: int) -> Outputs:
        """This side's copy of an input set. Weights that several sets pass are copied once."""
        if index not in self._sets:
            originals = self._case.inputs(index)
            for tensor in originals:
                if id(tensor) not in self._copies:
                    self._copies[id(tensor)] = self._arrived(self.copy(tensor))
            self._sets[index] = originals, tuple(self._copies[id(tensor)] for tensor in originals)
            self._wait(self._sets[index][1])
        originals, copies = self._sets[index]
        if self._written:
            for position, _ in self._written:
                self._arrived(copies[position].copy_(originals[position]))
            self._wait(copies)
        return copies

    def changed_input(self) -> str | None:
        """The name of an input that differs from its original, although eager leaves it alone."""
        checked = set()
        for originals, copies in self._sets.values():
            for name, original, copy in zip(self._case.free, originals, copies):
                if name not in self._case.written and id(copy) not in checked:
                    checked.add(id(copy))
                    if not _same(copy.to(original.device), original):
                        return name
        return None

    def run(self, inputs: Outputs) -> Any:
        returned = self.function(*inputs)
        self._wait(returned)
        return returned

    def call(self, index: int, inspect: bool = True) -> Call:
        inputs, function, wait = self.inputs(index), self.function, self._wait
        event_seconds = None
        if self._events:
            before, after = self._events
            before.record()
            start = perf_counter()
            returned = function(*inputs)
            after.record()
            wait(returned)
            end = perf_counter()
            event_seconds = before.elapsed_time(after) / 1000
        else:
            start = perf_counter()
            returned = function(*inputs)
            wait(returned)
            end = perf_counter()
        is_sequence = isinstance(returned, (tuple, list)) and all(isinstance(r, torch.Tensor) for r in returned)
        outputs = to_host(returned) if is_sequence else None
        call = Call(index, end - start, event_seconds, perf_counter() - end, returned, outputs)
        self.total_seconds += call.seconds
        if inspect:
            self.inspect(call)
        return call


def _ready_event() -> torch.cuda.Event:
    """CUDA creates an event when it is first recorded, which must not happen inside the clock."""
    event = torch.cuda.Event(enable_timing=True)
    event.record()
    return event


def _same(a: torch.Tensor, b: torch.Tensor) -> bool:
    if a.shape != b.shape or a.dtype != b.dtype:
        return False
    return torch.equal(a, b) or bool(((a == b) | (a.isnan() & b.isnan())).all())


def _not_compiled_yet(*inputs: torch.Tensor) -> Any:
    raise AssertionError("the side has no function")
