"""From a sample's source to an FX graph that can be edited, and back."""

from __future__ import annotations

import ast
import traceback
from dataclasses import replace
from typing import Any, Sequence

from torch import fx

from graphnet_core.capture.source import model_source
from graphnet_core.common.tensors import copy_of
from graphnet_core.samples.sample import Argument
from graphnet_core.worker.fx.tracing import trace
from graphnet_core.worker.model.compat import REAL_NAMES
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.model.graph_workload import GraphWorkload


def as_fx(workload: GraphWorkload) -> fx.GraphModule | None:
    """It takes every argument of the sample. None for code that branches on its arguments or has layers of its own."""
    sample = workload.graph.sample
    unbound = tuple(replace(argument, role="input") for argument in sample.arguments)
    try:
        module = trace(Graph(replace(sample, arguments=unbound)).build({}, workload.device))
    except Exception:
        print("The graph cannot be traced, so its code stays as it is:", traceback.format_exc(limit=-1))
        return None
    if any(node.op in ("get_attr", "call_module") for node in module.graph.nodes):
        return None
    return module


def fx_arguments(workload: GraphWorkload) -> list[Any]:
    """For one call of that module, on the first input set."""
    tensors = {**workload.values.fixed, **workload.input_sets[0]}
    arguments: list[Any] = []
    for argument in workload.graph.sample.arguments:
        tensor = tensors[argument.name]
        if argument.role == "size":
            arguments.append(int(tensor))
        else:
            arguments.append(copy_of(tensor) if argument.name in workload.mutated else tensor)
    return arguments


def edited_graph(original: Graph, arguments: Sequence[Argument], code: fx.Graph | None = None) -> Graph:
    """`original` with other arguments, and with other code if that is given."""
    sample = replace(original.sample, arguments=tuple(arguments))
    if code is None:
        return Graph(sample)
    source = model_source(code, dict.fromkeys(argument.name for argument in arguments), REAL_NAMES)
    return Graph(replace(sample, source=source, tree=ast.parse(source)))


def operator_name(node: fx.Node) -> str:
    """`view` for the method, for `torch.ops.aten.view.default`, and so on."""
    return str(getattr(node.target, "__name__", node.target)).partition(".")[0]


def interpreter_of(module: fx.GraphModule, kind: Any, *arguments: Any) -> Any:
    """One whose errors are the operator's own."""
    interpreter = kind(module, *arguments)
    interpreter.extra_traceback = False
    return interpreter
