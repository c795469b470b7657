"""A sample made runnable: its drawn tensors, split into those bound to the module and those passed in."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from time import perf_counter
from typing import Any, Callable, Collection, Iterable, Mapping

import torch

from graphnet_core.samples.kinds import STATISTICS
from graphnet_core.worker.checks.verdict import Outputs
from graphnet_core.worker.devices.machine import wait_for
from graphnet_core.worker.tensors.calibrate import calibrating
from graphnet_core.worker.tensors.values import Values

from .edits import Edit
from .graph import Graph

TIMED_SETS = (0, 1)
UNSEEN_SET = 2
SETS = 3

Convert = Callable[[torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class Workload:
    """`make_workload` makes one."""

    graph: Graph
    values: Values
    device: torch.device
    bind_weights: bool
    mutated: Collection[str] = ()
    """Arguments that the graph writes to. They are never bound, and are restored before every call."""
    batch_norms: int = 0
    """How many were calibrated."""
    known_call: tuple[int, Outputs] | None = None
    """An input set and its outputs from calibration, if every weight was final by then."""
    calls: list[float] = field(default_factory=list)
    """The seconds that each call of the model took."""

    @cached_property
    def input_names(self) -> list[str]:
        """Of the module's arguments."""
        roles = ("input",) if self.bind_weights else ("input", "weight", "scalar")
        return [a.name for a in self.values.arguments if a.role in roles or a.name in self.mutated]

    @cached_property
    def _learned(self) -> set[str]:
        return {argument.name for argument in self.values.arguments if argument.learned}

    def module(
        self,
        device: torch.device | None = None,
        convert: Convert = lambda tensor: tensor,
        edits: Iterable[Edit] = (),
        names: Mapping[str, Any] | None = None,
    ) -> torch.nn.Module:
        passed = set(self.input_names)
        bound = {name: convert(tensor) for name, tensor in self.values.fixed.items() if name not in passed}
        return self.graph.build(bound, device or self.device, edits, names, convert)

    def inputs(self, index: int) -> Outputs:
        """The originals of an input set. Copy what may be written."""
        drawn = self.values.input_sets[index] if index < SETS else self.values.inputs(index)
        return tuple(drawn[name] if name in drawn else self._passed_weight(name, index) for name in self.input_names)

    def _passed_weight(self, name: str, index: int) -> torch.Tensor:
        tensor = self.values.fixed[name]
        # A backend must not bake in weights that it was given as inputs, so the unseen set changes some.
        vary = index == UNSEEN_SET and tensor.dim() == 1 and tensor.is_floating_point() and name in self._learned
        return tensor * 1.03125 if vary else tensor

    def run(self, model: Callable[..., Any], index: int, convert: Convert = lambda tensor: tensor) -> Outputs:
        """The outputs of one eager call on an input set, copied to the host."""
        inputs = zip(self.input_names, map(convert, self.inputs(index)))
        copies = [t if n in self.values.fixed and n not in self.mutated else t.clone() for n, t in inputs]
        return self.call(model, copies)

    def call(self, model: Callable[..., Any], inputs: Iterable[torch.Tensor]) -> Outputs:
        start = perf_counter()
        outputs = model(*inputs)
        wait_for(self.device)(outputs)
        self.calls.append(perf_counter() - start)
        if not outputs or not all(isinstance(output, torch.Tensor) for output in outputs):
            raise TypeError("forward must return a tuple of tensors")
        return to_host(outputs)


def make_workload(graph: Graph, values: Values, device: torch.device, bind_weights: bool) -> Workload:
    """Calibrates batch norms on every input set. The first of those calls also shows what the graph writes to."""
    draft = Workload(graph, values, device, bind_weights)
    model = draft.module()
    statistics = {a.name: values.fixed[a.name] for a in values.arguments if a.kind in STATISTICS and a.role != "input"}
    with calibrating(() if values.stored else statistics.values()) as layers:
        mutated, outputs = _find_mutated(draft, model, statistics)
        last_call = _calibrate_on_other_sets(draft, model) if layers else (0, outputs)
    return replace(draft, mutated=mutated, batch_norms=len(layers), known_call=None if mutated else last_call)


def _find_mutated(
    draft: Workload, model: torch.nn.Module, statistics: Mapping[str, torch.Tensor]
) -> tuple[set[str], Outputs]:
    fixed = draft.values.fixed
    originals = {name: tensor.clone() for name, tensor in statistics.items()}
    versions = {name: tensor._version for name, tensor in fixed.items()}
    inputs, outputs = _call_on_weights(draft, model, 0)
    moved = {name for name, tensor in fixed.items() if tensor._version != versions[name]}
    # Calibration moves the version of what it writes. Batch norm in training writes without doing so.
    trained = {name for name in statistics.keys() - moved if not torch.equal(fixed[name], originals[name])}
    return (moved - statistics.keys()) | trained | {name for name, t in inputs.items() if t._version}, outputs


def _calibrate_on_other_sets(draft: Workload, model: torch.nn.Module) -> tuple[int, Outputs]:
    """Returns the last set and its outputs."""
    for index in range(1, SETS):
        outputs = _call_on_weights(draft, model, index)[1]
    return SETS - 1, outputs


def _call_on_weights(draft: Workload, model: torch.nn.Module, index: int) -> tuple[dict[str, torch.Tensor], Outputs]:
    """With copies of the inputs, which it returns, and the weights themselves, so that writes to them stay."""
    inputs = {name: tensor.clone() for name, tensor in draft.values.input_sets[index].items()}
    everything = {**draft.values.fixed, **inputs}
    return inputs, draft.call(model, [everything[name] for name in draft.input_names])


def to_host(outputs: Iterable[torch.Tensor]) -> Outputs:
    """Copies, since a runtime may reuse its buffers in the next call."""
    return tuple(output.detach().to("cpu", copy=True) for output in outputs)
