"""A workload with the same weights and inputs of another size, and the proof that it is still the same model."""

from __future__ import annotations

from dataclasses import replace
from typing import Mapping, Sequence

import torch

from graphnet_core.common.tensors import copy_of, stretched
from graphnet_core.samples.sample import Argument
from graphnet_core.samples.symbols import Axes
from graphnet_core.worker.checks.reference import Reference
from graphnet_core.worker.checks.verdict import judge, structure_mismatch
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.model.workload import SETS, InputSet
from graphnet_core.worker.tensors.equality import Outputs

from .editable import edited_graph
from .flexible import flexible_graph


def resized_shapes(arguments: Sequence[Argument], axes: Axes, size: int) -> list[Argument]:
    """Without their recorded data, which at a large size may not fit in memory."""
    resized = []
    for argument in arguments:
        meta = argument.meta
        if argument.role == "input" and argument.name in axes:
            shape = tuple(size if axis in axes[argument.name] else old for axis, old in enumerate(meta.shape))
            meta = replace(meta, shape=shape, stride=None, data=None)
        resized.append(replace(argument, meta=meta))
    return resized


def resized(reference: Reference, name: str, axes: Axes, size: int) -> GraphWorkload:
    """Raises `Inflexible`."""
    recorded = reference.workload
    draft = _with_resized_inputs(recorded, name, axes, size)

    def fault_in(graph: Graph) -> str | None:
        rewritten = replace(draft, graph=graph)
        rewritten.run(rewritten.eager(), 0)
        if gives_other_results(rewritten, reference):
            return "with its sizes rewritten, it no longer gives its own outputs at the recorded size"
        if name == "batch" and not _rows_are_as_alone(reference, rewritten, axes, size):
            return "a row of the batch does not give what it gives alone"
        return None

    return replace(draft, graph=flexible_graph(recorded, draft, fault_in))


def gives_other_results(other: GraphWorkload, reference: Reference) -> bool:
    """Whether the model of `other` gives other results on the inputs of `reference`."""
    results = reference.workload.run(other.eager(), 0)
    wanted = [expected.value for expected in reference.expected[0]]
    return bool(structure_mismatch(results, wanted) or reference.judge(0, results).mismatch)


def extent(arguments: Sequence[Argument], axes: Axes) -> set[int]:
    """The sizes that those axes have now."""
    return {a.meta.shape[axis] for a in arguments if a.role == "input" for axis in axes.get(a.name, ())}


def _with_resized_inputs(workload: GraphWorkload, name: str, axes: Axes, size: int) -> GraphWorkload:
    values = workload.values
    old_size = max(extent(values.arguments, axes))

    def resize(argument: Argument, tensor: torch.Tensor) -> torch.Tensor:
        for axis in axes.get(argument.name, ()):
            tensor = stretched(tensor, axis, size, scale=name == "side")
        if name == "length" and argument.kind == "length" and argument.meta.integral:
            return ((tensor.double() * size / old_size).ceil()).to(tensor.dtype)
        return tensor

    arguments, stored = resized_shapes(values.arguments, axes, size), dict(values.stored)
    for position, old in enumerate(values.arguments):
        if old.role == "input" and old.meta.data is not None:
            data = torch.tensor(old.meta.data, dtype=torch.int64 if old.meta.integral else torch.float64)
            meta = replace(arguments[position].meta, data=resize(old, data.reshape(old.meta.shape)).flatten().tolist())
            arguments[position] = replace(old, meta=meta)
        if old.role == "input" and old.name in stored:
            stored[old.name] = [resize(old, tensor) for tensor in stored[old.name]]
    graph = edited_graph(workload.graph, resized_shapes(workload.graph.sample.arguments, axes, size))
    return workload.with_values(graph, values.with_inputs(arguments, stored))


def _rows_are_as_alone(reference: Reference, batched: GraphWorkload, axes: Axes, size: int) -> bool:
    """The batch is made of the rows of several input sets. What has no batch is shared, and so the same for all."""
    alone, first = reference.workload, reference.workload.input_sets[0]
    own = {name: own_axes[0] for name, own_axes in axes.items() if name in first}
    sets = [{**first, **{name: inputs[name] for name in own}} for inputs in alone.input_sets[:SETS]]
    together = {name: stretched(torch.cat([one[name] for one in sets], axis), axis, size) for name, axis in own.items()}
    separate = [_results(alone, inputs) for inputs in sets]
    for got, expected, *parts in zip(_results(batched, {**first, **together}), reference.expected[0], *separate):
        axis = _changed_axis(got.shape, parts[0].shape)
        # A result without a batch must not depend on the rows.
        wanted = parts if axis is None else [stretched(torch.cat(parts, axis), axis, got.size(axis))]
        for value in wanted:
            if value.shape != got.shape or judge((got,), [replace(expected, value=value, tied=None)]).mismatch:
                return False
    return True


def _results(workload: GraphWorkload, inputs: InputSet) -> Outputs:
    arguments: Mapping[str, torch.Tensor] = dict(zip(workload.input_names, workload.arranged(inputs)))
    return workload.call(workload.module(), [copy_of(t) if n in workload.mutated else t for n, t in arguments.items()])


def _changed_axis(new: Sequence[int], old: Sequence[int]) -> int | None:
    return next((axis for axis, (one, other) in enumerate(zip(new, old)) if one != other), None)
