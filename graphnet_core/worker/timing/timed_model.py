"""One side of the comparison, eager or compiled, and the clock around its calls."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from functools import partial
from time import perf_counter  # bound before any plugin loads
from typing import Any, Callable, Iterable, NamedTuple, cast

import torch

from graphnet_core.plugin.helpers.bound_model import BoundModel
from graphnet_core.plugin.helpers.flat_module import FlatModule
from graphnet_core.worker.model.workload import Step
from graphnet_core.worker.tensors.equality import Outputs

from .device_inputs import DeviceInputs


@dataclass(frozen=True)
class Call:
    number: int
    """How many calls the model has had, with this one."""
    index: int
    """The index of the input set."""
    seconds: float
    read_seconds: float
    """How long it then took to get the outputs to the host."""
    inputs: Outputs
    returned: Any
    results: Outputs | None
    """The outputs and the written arguments on the host, which the next call may overwrite.

    It is None if the model returned anything but a sequence of tensors.
    """


class _Run(NamedTuple):
    inputs: Outputs
    call: Callable[[], Any]
    outputs: Callable[[Any], Any] | None = None
    """If `call` returns a runtime's or a module's own results, this makes a tuple of tensors from them."""


class TimedModel:
    def __init__(self, step: Step, inputs: DeviceInputs, inspect: Callable[[Call], bool] = lambda call: False) -> None:
        """`inspect` checks a call after the clock has stopped, and says whether it computed with torch."""
        self.function, self.history, self.inputs, self.inspect = step.function, step.history, inputs, inspect
        self.calls, self.calls_s = 0, 0.0
        self._returned: Any = None
        self._runs: dict[int, _Run] = {}

    def call(self, index: int, inspect: bool = True) -> Call:
        _, call = self.loop([index])
        if inspect:
            self.inspect(call)
        return call

    def loop(self, indices: Iterable[int]) -> tuple[list[float], Call]:
        """Call the model on these input sets, as a user's loop would. Return each call's time, and the last call.

        Nothing of ours computes between the calls, except to restore what the model changes.
        """
        wait, written = self.inputs.wait, self.inputs.written
        returned, self._returned, times = self._returned, None, []
        for index in indices:
            inputs, run, as_tensors = self._runs.get(index) or self.prepare(index)
            start = perf_counter()
            returned = None  # A user pays for freeing the last outputs too.
            returned = run()
            wait(_with_written(returned, inputs, written) if written else returned)
            times.append(perf_counter() - start)
        self._returned, self.calls, self.calls_s = returned, self.calls + len(times), self.calls_s + sum(times)
        start, results = perf_counter(), None
        returned = as_tensors(returned) if as_tensors else returned
        if isinstance(returned, (tuple, list)) and all(isinstance(output, torch.Tensor) for output in returned):
            results = tuple(tensor.detach().to("cpu") for tensor in _with_written(returned, inputs, written))
        return times, Call(self.calls, index, times[-1], perf_counter() - start, inputs, returned, results)

    def ready(self, index: int) -> Outputs:
        """Put back the state and the inputs that earlier calls have changed, and return the inputs."""
        if self.history:
            self.history.before(index, lambda earlier: self.function(*self.inputs.get(earlier)))
        return self.inputs.get(index)

    def prepare(self, index: int) -> _Run:
        """Get a call ready. Its arguments are arranged or bound here, and only once unless a call changes something."""
        function, inputs = self.function, self.ready(index)
        flat, run = _flat_module_in(function), _Run(inputs, partial(function, *inputs))
        if flat:
            call = flat.signature.bind(flat.function, inputs)
            run = _Run(inputs, call, partial(flat.signature.outputs, call=call, inputs=inputs))
        if self.inputs.written or self.history or (flat and flat.signature.changes_arguments):
            return run  # For a runtime, writing its inputs back is part of its work.
        if type(function).__call__ is BoundModel.__call__ and all(tensor.is_contiguous() for tensor in inputs):
            bound = cast(BoundModel, function)
            with self.inputs.blanked(index):  # Binding is not timed, so it must not get to read the values.
                run = _Run(inputs, bound.bind(inputs), lambda results: bound.outputs(results, inputs))
        self._runs[index] = run
        return run

    def forget_outputs(self) -> None:
        self._returned = None

    def event_seconds(self, index: int) -> float | None:
        """Time one call with CUDA events. Return None on any other device."""
        if self.inputs.device.type != "cuda":
            return None
        run, before, after = self._runs.get(index) or self.prepare(index), _ready_event(), _ready_event()
        before.record()
        returned = run.call()
        after.record()
        self.inputs.wait(returned)
        return before.elapsed_time(after) / 1000


def _flat_module_in(function: Any) -> FlatModule | None:
    """Return the user's module that `function` is, or that it has compiled. Only the core's own wrappers count."""
    dynamo = sys.modules.get("graphnet_core.plugin.helpers.dynamo")  # Importing it would import Dynamo.
    inner = function.compiled if dynamo and type(function) is dynamo.DynamoModel else function
    return inner if type(inner) is FlatModule else None


def _with_written(returned: Any, inputs: Outputs, written: Iterable[int]) -> Any:
    """Add the written arguments to the outputs, since a lazy device computes only what it is asked for."""
    if not isinstance(returned, (tuple, list)):
        return returned
    return (*returned, *(inputs[position] for position in written))


def _ready_event() -> torch.cuda.Event:
    """CUDA creates an event when it is first recorded, which must not happen inside the clock."""
    event = torch.cuda.Event(enable_timing=True)
    event.record()
    return event
