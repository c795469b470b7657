"""One side of the comparison, eager or compiled, and the clock around a call of it."""

from __future__ import annotations

from dataclasses import dataclass
from time import perf_counter, process_time  # bound before any plugin loads
from typing import Any, Callable

import torch

from graphnet_core.worker.model.workload import to_host
from graphnet_core.worker.tensors.equality import Outputs

from .device_inputs import DeviceInputs


@dataclass(frozen=True)
class Call:
    index: int
    """Which input set."""
    seconds: float
    event_seconds: float | None
    copy_seconds: float
    """How long it then took to get the outputs to the host."""
    inputs: Outputs
    returned: Any
    results: Outputs | None
    """The outputs and the written arguments, on the host. None if what was returned is not a sequence of tensors."""


class TimedModel:
    def __init__(self, function: Callable[..., Any], inputs: DeviceInputs, inspect: Callable[[Call], None]) -> None:
        """`inspect` sees every call, after the clock has stopped."""
        self.function = function
        self.inputs = inputs
        self.seconds: list[float] = []
        """Of every call so far."""
        self.cpu_seconds: list[float] = []
        """What all threads of this process spent meanwhile."""
        self._inspect = inspect
        self._events = (_ready_event(), _ready_event()) if inputs.device.type == "cuda" else None

    def call(self, index: int, inspect: bool = True) -> Call:
        inputs, function, wait = self.inputs.get(index), self.function, self.inputs.wait
        written = [inputs[position] for position in self.inputs.written]
        event_seconds = None
        cpu_start = process_time()
        if self._events:
            before, after = self._events
            before.record()
            start = perf_counter()
            returned = function(*inputs)
            after.record()
            wait(_with_written(returned, written))
            end = perf_counter()
            event_seconds = before.elapsed_time(after) / 1000
        else:
            start = perf_counter()
            returned = function(*inputs)
            wait(_with_written(returned, written))
            end = perf_counter()
        self.cpu_seconds.append(process_time() - cpu_start)
        self.seconds.append(end - start)
        is_sequence = isinstance(returned, (tuple, list)) and all(isinstance(r, torch.Tensor) for r in returned)
        results = to_host([*returned, *written]) if is_sequence else None
        call = Call(index, end - start, event_seconds, perf_counter() - end, inputs, returned, results)
        if inspect:
            self._inspect(call)
        return call


def _with_written(returned: Any, written: list[torch.Tensor]) -> Any:
    """A lazy device computes only what it is asked for."""
    return (*returned, *written) if written and isinstance(returned, (tuple, list)) else returned


def _ready_event() -> torch.cuda.Event:
    """CUDA creates an event when it is first recorded, which must not happen inside the clock."""
    event = torch.cuda.Event(enable_timing=True)
    event.record()
    return event
