"""Writing some operators of a graph as a sample, with the real values that reach them."""

from __future__ import annotations

from pathlib import Path

import torch

from graphnet_core.capture.describe import describe_sample, describe_value
from graphnet_core.capture.extract import write_values
from graphnet_core.capture.source import model_source, print_graph
from graphnet_core.errors import UsageError, describe
from graphnet_core.protocol.tasks import ModelCode
from graphnet_core.samples.write import write_sample
from graphnet_core.strides import with_strides
from graphnet_core.worker.model.compat import EQUIVALENTS

from .subgraph import Subgraph

SPELLED_OUT = 4096
"""Tensors up to this size are in the metadata too, for harnesses that read nothing else."""
_REAL_NAMES = {function: name for name, (_, function) in EQUIVALENTS.items()}


def write_subgraph(made: Subgraph, folder: Path, name: str, bind_weights: bool) -> ModelCode:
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
    try:
        write_sample(folder, model_source(made.graph, arguments, _REAL_NAMES), metas, describe_sample(name))
        write_values(folder, values)
    except OSError as error:
        raise UsageError(f"Cannot write {folder}: {describe(error)}") from error
    imports, body = print_graph(made.graph, _REAL_NAMES)
    written = made.written()
    bound = [argument for argument in values if argument in made.weights and bind_weights and argument not in written]
    inputs = [argument for argument in values if argument not in bound]
    return ModelCode(imports, body, bound, inputs, [inputs.index(argument) for argument in written])


def _on_host(tensor: torch.Tensor) -> torch.Tensor:
    return with_strides(tensor.detach().cpu(), tensor.stride())
