"""A sample made runnable: its drawn tensors, split into those bound to the module and those passed in."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from time import perf_counter
from typing import Any, Callable, Collection, Iterable, Mapping, Sequence

import torch

from graphnet_core.common.tensors import copy_of, has_strides
from graphnet_core.plugin.backend import wait_for
from graphnet_core.samples.kinds import STATISTICS
from graphnet_core.worker.process.asserts import surviving_asserts
from graphnet_core.worker.tensors.calibrate import calibrating
from graphnet_core.worker.tensors.check_only import check_only_sets
from graphnet_core.worker.tensors.equality import Outputs, identical
from graphnet_core.worker.tensors.values import Values

from . import rewrite
from .edits import Edit
from .gradients import WithGradients
from .graph import Graph

TIMED_SETS = (0, 1)
UNSEEN_SET = 2
SETS = 3
"""Every workload has these. Any further ones are only checked."""

InputSet = Mapping[str, torch.Tensor]
Convert = Callable[[torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class Workload:
    """`make_workload` makes one."""

    graph: Graph
    values: Values
    device: torch.device
    bind_weights: bool
    input_sets: Sequence[InputSet]
    mutated: Collection[str] = ()
    """Arguments that the graph writes to. They are never bound, and are restored before every call."""
    descriptions: Mapping[int, str] = field(default_factory=dict)
    """Of the check-only sets, by index."""
    batch_norms: int = 0
    """How many were calibrated."""
    known_call: tuple[int, Outputs] | None = None
    """An input set and its results from calibration, if every weight was final by then."""
    calls: list[float] = field(default_factory=list)
    """The seconds that each call of the model took."""
    gradients: Sequence[str] = ()
    """For `--backward`: the arguments whose gradients follow the outputs."""

    @cached_property
    def input_names(self) -> list[str]:
        """Of the module's arguments."""
        roles = ("input",) if self.bind_weights else ("input", "weight", "scalar")
        return [a.name for a in self.values.arguments if a.role in roles or a.name in self.mutated]

    @cached_property
    def written(self) -> tuple[int, ...]:
        """The positions of the mutated ones among them."""
        return tuple(position for position, name in enumerate(self.input_names) if name in self.mutated)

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
        for name in bound.keys() & set(self.gradients):
            bound[name] = bound[name].detach().requires_grad_()
        if device and not has_strides(device):
            given = {**self.values.fixed, **self.input_sets[0]}
            read_only = {name: tensor for name, tensor in given.items() if name not in self.mutated}
            edits = [*edits, *rewrite.restore_layouts(self.graph.source, read_only)]
        return self.graph.build(bound, device or self.device, edits, names, convert)

    def eager(
        self,
        convert: Convert = lambda tensor: tensor,
        edits: Iterable[Edit] = (),
        names: Mapping[str, Any] | None = None,
    ) -> Callable[..., Any]:
        """What eager does in one call."""
        module = self.module(None, convert, edits, names)
        return self.step(module, weights_of(module))

    def step(self, forward: Callable[..., Any], weights: Mapping[str, torch.Tensor]) -> Callable[..., Any]:
        """`forward`, and with `--backward` the backward pass after it. `weights` are those that it holds."""
        if not self.gradients:
            return forward
        return WithGradients(forward, weights, self.input_names, self.gradients, self.values.seed)

    def with_gradients(self) -> Workload:
        names = [a.name for a in self.values.arguments if a.differentiable and a.name not in self.mutated]
        return replace(self, gradients=names, known_call=None)

    def with_values(self, graph: Graph, values: Values) -> Workload:
        """With the input sets of `values`, and those that are only checked."""
        further = list(check_only_sets(values, self.mutated))
        sets = [*values.input_sets, *(one.inputs for one in further)]
        return replace(
            self,
            graph=graph,
            values=values,
            input_sets=[{**values.stored_states(self.mutated, index), **inputs} for index, inputs in enumerate(sets)],
            descriptions={index: one.description for index, one in enumerate(further, SETS)},
            known_call=None,
        )

    def describe_set(self, index: int) -> str:
        """Name an input set in words that complete a message about a wrong answer."""
        real_sets = self.values.real_sets
        if index < real_sets:
            return "on your own input" if real_sets == 1 else f"on stored input set {index}"
        if index >= SETS:
            return f"on a variation of {'your' if real_sets else 'the drawn'} input {self.descriptions[index]}"
        if index == 0:
            return "on the first drawn input"
        other = "on a variation of your input" if real_sets else "on another drawn input"
        return f"{other}, which it had not seen before" if index == UNSEEN_SET else other

    def inputs(self, index: int) -> Outputs:
        """The originals of an input set. Copy what may be written."""
        return self.arranged(self.input_sets[index], vary_weights=index == UNSEEN_SET)

    def arranged(self, inputs: InputSet, vary_weights: bool = False) -> Outputs:
        """The module's arguments in order: `inputs`, and the weights that are passed."""
        return tuple(inputs[n] if n in inputs else self._passed_weight(n, vary_weights) for n in self.input_names)

    def _passed_weight(self, name: str, vary: bool) -> torch.Tensor:
        tensor = self.values.fixed[name]
        # A backend must not bake in weights that it was given as inputs, so the unseen set changes some.
        if vary and tensor.dim() == 1 and tensor.is_floating_point() and name in self._learned:
            return tensor * 1.03125
        return tensor

    def copies(self, index: int, convert: Convert = lambda tensor: tensor) -> list[torch.Tensor]:
        """An input set that a call may write to."""
        inputs = zip(self.input_names, map(convert, self.inputs(index)))
        return [t if n in self.values.fixed and n not in self.mutated else copy_of(t) for n, t in inputs]

    def run(self, model: Callable[..., Any], index: int, convert: Convert = lambda tensor: tensor) -> Outputs:
        """The results of one eager call on an input set."""
        return self.call(model, self.copies(index, convert))

    def call(self, model: Callable[..., Any], inputs: Sequence[torch.Tensor]) -> Outputs:
        """A call's results are its outputs, any gradients, and then the arguments that it wrote, copied to the host."""
        start = perf_counter()
        with surviving_asserts(self.device):
            outputs = model(*inputs)
            wait_for(self.device)(outputs)
        self.calls.append(perf_counter() - start)
        if not isinstance(outputs, tuple) or not all(isinstance(output, torch.Tensor) for output in outputs):
            raise TypeError("forward must return a tuple of tensors")
        return to_host([*outputs, *(inputs[position] for position in self.written)])


def make_workload(graph: Graph, values: Values, device: torch.device, bind_weights: bool) -> Workload:
    """Calibrates drawn batch norms on every input set. The first of those calls also shows what the graph writes to."""
    draft = Workload(graph, values, device, bind_weights, values.input_sets)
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
    draft: Workload, model: torch.nn.Module, statistics: Mapping[str, torch.Tensor]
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


def _calibrate_on_other_sets(draft: Workload, model: torch.nn.Module) -> tuple[int, Outputs]:
    """Returns the last set and its outputs."""
    for inputs in draft.input_sets[1:SETS]:
        outputs = _call_on_weights(draft, model, {name: copy_of(tensor) for name, tensor in inputs.items()})
    return SETS - 1, outputs


def _call_on_weights(draft: Workload, model: torch.nn.Module, inputs: InputSet) -> Outputs:
    """With the weights themselves, so that writes to them stay."""
    return draft.call(model, draft.arranged(inputs))


def weights_of(module: torch.nn.Module) -> dict[str, torch.Tensor]:
    return dict([*module.named_parameters(), *module.named_buffers()])


def to_host(outputs: Iterable[torch.Tensor]) -> Outputs:
    """Copies, since a runtime may reuse its buffers in the next call."""
    return tuple(output.detach().to("cpu", copy=True) for output in outputs)
