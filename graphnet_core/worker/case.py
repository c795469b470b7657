"""A sample made runnable: its drawn tensors, split into those bound to the module and those passed in."""

from __future__ import annotations

from time import perf_counter
from typing import Any, Callable, Iterable, Mapping

import torch

from .calibrate import calibrating
from .edits import Edit
from .graph import Graph
from .machine import wait_for
from .values import Values
from .verdict import Outputs

TIMED_SETS = (0, 1)
UNSEEN_SET = 2
SETS = 3

Convert = Callable[[torch.Tensor], torch.Tensor]


class Case:
    def __init__(self, graph: Graph, values: Values, device: torch.device, weights: str) -> None:
        self.graph = graph
        self.values = values
        self.device = device
        self._weights = weights
        self.written: set[str] = set()
        """Arguments that the graph writes to. They are never bound, and are restored before every call."""
        self.settled: tuple[int, Outputs] | None = None
        """An input set and its outputs from `settle`, if every weight was final by then."""
        self.calls: list[float] = []
        """The seconds that each call of the model took."""

    @property
    def free(self) -> list[str]:
        """The names of the module's arguments."""
        roles = ("input",) if self._weights == "constants" else ("input", "weight", "scalar")
        return [a.name for a in self.values.arguments if a.role in roles or a.name in self.written]

    def module(
        self,
        device: torch.device | None = None,
        convert: Convert = lambda tensor: tensor,
        edits: Iterable[Edit] = (),
        names: Mapping[str, Any] | None = None,
    ) -> torch.nn.Module:
        free = set(self.free)
        bound = {name: convert(tensor) for name, tensor in self.values.fixed.items() if name not in free}
        return self.graph.build(bound, device or self.device, edits, names, convert)

    def inputs(self, index: int) -> Outputs:
        """The originals of an input set. Copy what may be written."""
        drawn = self.values.input_sets[index] if index < SETS else self.values.inputs(index)
        return tuple(drawn[name] if name in drawn else self._passed_weight(name, index) for name in self.free)

    def _passed_weight(self, name: str, index: int) -> torch.Tensor:
        tensor = self.values.fixed[name]
        # A backend must not bake in weights that it was given as inputs, so the unseen set changes some.
        vary = index == UNSEEN_SET and tensor.dim() == 1 and tensor.is_floating_point() and "_parameters_" in name
        return tensor * 1.03125 if vary else tensor

    def run(self, model: Callable[..., Any], index: int, convert: Convert = lambda tensor: tensor) -> Outputs:
        """The outputs of one eager call, copied to the host."""
        inputs = zip(self.free, map(convert, self.inputs(index)))
        copies = [t if n in self.values.fixed and n not in self.written else t.clone() for n, t in inputs]
        return self._call(model, copies)

    def _call(self, model: Callable[..., Any], inputs: Iterable[torch.Tensor]) -> Outputs:
        start = perf_counter()
        outputs = model(*inputs)
        wait_for(self.device)(outputs)
        self.calls.append(perf_counter() - start)
        if not outputs or not all(isinstance(output, torch.Tensor) for output in outputs):
            raise TypeError("forward must return a tuple of tensors")
        return to_host(outputs)

    def settle(self) -> int:
        """Calibrates batch norms on every input set and learns what the graph writes to.

        Returns the number of batch norms.
        """
        fixed, model = self.values.fixed, self.module()
        statistics = {name: tensor for name, tensor in fixed.items() if "running_" in name}

        def call(index: int) -> tuple[dict[str, torch.Tensor], Outputs]:
            inputs = {name: tensor.clone() for name, tensor in self.values.input_sets[index].items()}
            return inputs, self._call(model, [inputs[name] if name in inputs else fixed[name] for name in self.free])

        with calibrating(() if self.values.stored else statistics.values()) as layers:
            originals = {name: tensor.clone() for name, tensor in statistics.items()}
            versions = {name: tensor._version for name, tensor in fixed.items()}
            inputs, outputs = call(0)
            moved = {name for name, tensor in fixed.items() if tensor._version != versions[name]}
            # Calibration moves the version of what it writes. Batch norm in training writes without doing so.
            trained = {name for name in statistics.keys() - moved if not torch.equal(fixed[name], originals[name])}
            written = (moved - statistics.keys()) | trained | {name for name, t in inputs.items() if t._version}
            last = 0
            for last in range(1, SETS) if layers else ():
                outputs = call(last)[1]
        self.written = written
        self.settled = None if written else (last, outputs)
        return len(layers)


def to_host(outputs: Iterable[torch.Tensor]) -> Outputs:
    """Copies, since a runtime may reuse its buffers in the next call."""
    return tuple(output.detach().to("cpu", copy=True) for output in outputs)
