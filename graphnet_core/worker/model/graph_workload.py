"""A sample made runnable: its drawn tensors, split into those bound to the module and those passed in."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Collection, Mapping, Sequence

import torch

from graphnet_core.common.tensors import copy_of, has_strides
from graphnet_core.common.vocabulary import Precision
from graphnet_core.samples.kinds import STATISTICS
from graphnet_core.worker.tensors.calibrate import calibrating
from graphnet_core.worker.tensors.equality import Outputs, identical
from graphnet_core.worker.tensors.values import Values

from . import rewrite
from .edits import Edit
from .graph import Graph
from .workload import SETS, Convert, InputSet, Step, Workload, all_input_sets, unchanged


@dataclass(frozen=True)
class GraphWorkload(Workload):
    """`make_workload` makes one."""

    graph: Graph
    values: Values
    device: torch.device
    input_sets: Sequence[InputSet]
    bind_weights: bool = True
    mutated: Collection[str] = ()
    descriptions: Mapping[int, str] = field(default_factory=dict)
    batch_norms: int = 0
    """How many were calibrated."""
    known_call: tuple[int, Outputs] | None = None
    calls: list[float] = field(default_factory=list)
    gradients: Sequence[str] = ()

    @property
    def float_dtype(self) -> Precision:
        return self.graph.sample.float_dtype

    @property
    def dtypes(self) -> Collection[str]:
        return {argument.meta.dtype for argument in self.graph.sample.arguments if argument.role != "scalar"}

    @property
    def code(self) -> str:
        return self.graph.sample.source

    def module(self, device: torch.device | None = None, convert: Convert = unchanged) -> torch.nn.Module:
        passed = set(self.input_names)
        bound = {name: convert(tensor) for name, tensor in self.values.fixed.items() if name not in passed}
        for name in bound.keys() & set(self.gradients):
            bound[name] = bound[name].detach().requires_grad_()
        edits: list[Edit] = []
        if device and not has_strides(device):
            given = {**self.values.fixed, **self.input_sets[0]}
            read_only = {name: tensor for name, tensor in given.items() if name not in self.mutated}
            edits += rewrite.restore_layouts(self.graph.source, read_only)
        return self.graph.build(bound, device or self.device, edits, convert)

    def timed_eager(self, own: Convert) -> Step:
        # On the CPU, the weights are copied out of their file, as a compiler's are.
        return self.eager(own if self.device.type == "cpu" else unchanged)

    def with_gradients(self) -> GraphWorkload:
        names = [a.name for a in self.values.arguments if a.differentiable and a.name not in self.mutated]
        return replace(self, gradients=names, known_call=None)

    def with_values(self, graph: Graph, values: Values) -> GraphWorkload:
        """With the input sets of `values`, and those that are only checked."""
        sets, descriptions = all_input_sets(values, self.mutated)
        return replace(self, graph=graph, values=values, input_sets=sets, descriptions=descriptions, known_call=None)


def make_workload(graph: Graph, values: Values, device: torch.device, bind_weights: bool) -> GraphWorkload:
    """Calibrates drawn batch norms on every input set. The first of those calls also shows what the graph writes to."""
    draft = GraphWorkload(graph, values, device, values.input_sets, bind_weights)
    model = draft.module()
    statistics = {a.name: values.fixed[a.name] for a in values.arguments if a.kind in STATISTICS and a.role != "input"}
    drawn = [tensor for name, tensor in statistics.items() if name not in values.stored]
    with calibrating(drawn, values.non_finite_inputs) as layers:
        moved, changed, outputs = _first_call(draft, model, statistics)
        last_call = _calibrate_on_other_sets(draft, model) if layers else (0, outputs)
    addresses = {address for layer in layers for address in layer}
    calibrated = {name for name, tensor in statistics.items() if tensor.data_ptr() in addresses}
    mutated = moved | (changed - calibrated)
    if not outputs and not mutated:
        raise TypeError("forward must return a tuple of tensors, which may be empty only if it writes to an argument")
    values.restore(mutated)
    # A layer that a call uses twice changes between its uses.
    weights_were_final = not mutated and all(calls <= SETS for calls in layers.values())
    workload = replace(draft, mutated=mutated, batch_norms=len(layers)).with_values(graph, values)
    return replace(workload, known_call=last_call if weights_were_final else None)


def _first_call(
    draft: GraphWorkload, model: torch.nn.Module, statistics: Mapping[str, torch.Tensor]
) -> tuple[set[str], set[str], Outputs]:
    """The arguments whose version it moved, those whose values it changed, and its outputs.

    Batch norm in training writes to its statistics without moving their version.
    """
    first = draft.input_sets[0]
    inputs = {name: copy_of(tensor) for name, tensor in first.items()}
    arguments = {**draft.values.fixed, **inputs}
    originals = {**first, **{name: tensor.clone() for name, tensor in statistics.items()}}
    versions = {name: tensor._version for name, tensor in arguments.items()}
    outputs = _call_on_weights(draft, model, inputs)
    moved = {name for name, tensor in arguments.items() if tensor._version != versions[name]}
    changed = {name for name, original in originals.items() if not identical(arguments[name], original)}
    return moved, changed, outputs


def _calibrate_on_other_sets(draft: GraphWorkload, model: torch.nn.Module) -> tuple[int, Outputs]:
    """Returns the last set and its outputs."""
    for inputs in draft.input_sets[1:SETS]:
        outputs = _call_on_weights(draft, model, {name: copy_of(tensor) for name, tensor in inputs.items()})
    return SETS - 1, outputs


def _call_on_weights(draft: GraphWorkload, model: torch.nn.Module, inputs: InputSet) -> Outputs:
    """With the weights themselves, so that writes to them stay."""
    return draft.call(model, draft.arranged(inputs))
