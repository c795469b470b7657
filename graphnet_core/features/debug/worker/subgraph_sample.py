"""Writing some operators of a graph as a sample, with the real values that reach them."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Mapping, Sequence

import torch

from graphnet_core.capture.describe import describe_sample, describe_value
from graphnet_core.capture.extract import write_values
from graphnet_core.capture.source import model_source, print_graph
from graphnet_core.common.errors import UsageError, describe
from graphnet_core.common.tensors import with_strides
from graphnet_core.common.variants import is_dynamic
from graphnet_core.common.vocabulary import Variant
from graphnet_core.features.debug.tasks import ModelCode
from graphnet_core.protocol.tasks import Subject
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.sample import read_sample
from graphnet_core.samples.symbols import Axes
from graphnet_core.samples.write import write_sample
from graphnet_core.worker.model.compat import REAL_NAMES
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import JobEnded
from graphnet_core.worker.variants.jobs import prepare_jobs

from .subgraph import NumberedGraph, Subgraph, Uncuttable

SPELLED_OUT = 4096
"""Tensors up to this size are in the metadata too, for harnesses that read nothing else."""


def write_subgraph(
    made: Subgraph, folder: Path, name: str, subject: Subject, variants: Sequence[Variant | None], channel: Channel
) -> ModelCode:
    """Write `made` as a sample that will be measured as `subject` is, at `variants`, and return its code.

    With `--dynamic`, `made` has the sizes of the last variant.
    """
    last = variants[-1] or {}
    _write(made, folder, name, last.get("sizes", {}))
    if is_dynamic(last):
        code = _code_for_all_sizes([replace(subject, path=str(folder), variant=one) for one in variants], channel)
    else:
        code = _code(made, subject)
    if not last.get("backward"):
        return code
    differentiable = {argument.name for argument in read_sample(folder).arguments if argument.differentiable}
    read_only = [argument for position, argument in enumerate(code.inputs) if position not in code.written]
    return replace(code, gradients=[argument for argument in (*read_only, *code.bound) if argument in differentiable])


def _write(made: Subgraph, folder: Path, name: str, sizes: Mapping[str, int]) -> None:
    values = {
        argument: [_on_host(tensor) for tensor in (tensors[:1] if argument in made.weights else tensors)]
        for argument, tensors in made.values.items()
    }
    # The annotation is what marks a weight whose name does not.
    arguments = {
        argument: torch.nn.Parameter(first, requires_grad=False) if argument in made.weights and first.dim() else first
        for argument, (first, *_) in values.items()
    }
    metas = [describe_value(argument, tensors[0], SPELLED_OUT) for argument, tensors in values.items()]
    axes = _likely_axes([meta for meta in metas if meta.name not in made.weights], sizes)
    try:
        write_sample(folder, model_source(made.graph, arguments, REAL_NAMES), metas, describe_sample(name), axes)
        write_values(folder, values)
    except OSError as error:
        raise UsageError(f"Cannot write {folder}: {describe(error)}") from error


def _on_host(tensor: torch.Tensor) -> torch.Tensor:
    return with_strides(tensor.detach().cpu(), tensor.stride())


def _likely_axes(inputs: Sequence[TensorMeta], sizes: Mapping[str, int]) -> dict[str, Axes]:
    """Guess that a size's axes are those equal to it. A wrong guess only costs a trial, as no other size then works."""
    found: dict[str, dict[str, tuple[int, ...]]] = {name: {} for name in sizes}
    for meta in inputs:
        free = list(range(len(meta.shape)))
        for name, size in sizes.items():
            equal = [axis for axis in free if meta.shape[axis] == size]
            axes = tuple(equal[:1] if name == "batch" else equal)
            free = [axis for axis in free if axis not in axes]
            if axes:
                found[name][meta.name] = axes
    return {name: axes for name, axes in found.items() if axes}


def _code(made: Subgraph, subject: Subject) -> ModelCode:
    imports, body = print_graph(made.graph, REAL_NAMES)
    written = made.written()
    bindable = made.weights if subject.settings.weights == "constants" else set()
    bound = [argument for argument in made.values if argument in bindable and argument not in written]
    inputs = [argument for argument in made.values if argument not in bound]
    strided = [argument for argument, values in made.values.items() if not values[0].is_contiguous()]
    calls = max(map(len, made.values.values()), default=1)
    positions = [inputs.index(argument) for argument in written]
    return ModelCode(imports, body, bound, inputs, positions, calls=calls, strided=strided)


def _code_for_all_sizes(subjects: Sequence[Subject], channel: Channel) -> ModelCode:
    """Return the code of the graph that the backend gets with `--dynamic`, which asks its tensors for their sizes."""
    channel.unfinished = list(range(len(subjects)))
    try:
        prepared = prepare_jobs(subjects, channel)
    except JobEnded as ended:
        raise Uncuttable(str(ended)) from None
    assert isinstance(prepared.workload, GraphWorkload)
    workload = replace(prepared.workload, gradients=())
    code = _code(NumberedGraph(workload, sets=[0]).whole(), subjects[0])
    by_name = [dict(zip(workload.input_names, shapes)) for shapes in prepared.shapes]
    return replace(code, shapes=[[shapes[name] for name in code.inputs] for shapes in by_name])
