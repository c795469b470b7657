"""Running a module under Dynamo, and keeping each graph that it yields with the values that reach it."""

from __future__ import annotations

import copy
import os
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Callable, Iterator, Mapping, Sequence

import torch
from torch.autograd.profiler import record_function

from graphnet_core.errors import GraphNetError, UsageError, describe
from graphnet_core.operators import COMPILED_REGION, computes, record_operators
from graphnet_core.samples.kinds import role_of
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.strides import with_strides
from graphnet_core.vocabulary import Keep

from .describe import describe_value, statistics_only
from .source import annotation_of, model_source


@dataclass(frozen=True)
class CapturedGraph:
    source: str
    metas: Sequence[TensorMeta]
    values: Mapping[str, torch.Tensor]
    """Those that are kept."""


@dataclass(frozen=True)
class Capture:
    graphs: Sequence[CapturedGraph]
    left_out: Sequence[str]
    """The operators that ran outside them, in order."""


def capture_graphs(model: torch.nn.Module, positional: Sequence[Any], named: Mapping[str, Any], keep: Keep) -> Capture:
    if torch.__version__ < "2.5":
        raise UsageError(f"Extracting needs torch 2.5 or later, and this is {torch.__version__}.")
    graphs: list[CapturedGraph] = []

    def backend(module: torch.fx.GraphModule, examples: list[Any]) -> Callable[..., Any]:
        pending = True

        def run(*values: Any) -> Any:
            nonlocal pending
            with record_function(COMPILED_REGION):
                if not pending:
                    return module(*values)
                pending = False
                # Described at the first call, where the values are real, and before the graph can write to them.
                graph, versions = _describe(module, values, keep), _versions(values)
                outputs = module(*values)
            if outputs or _versions(values) != versions:
                graphs.append(graph)
            return outputs

        return run

    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or the profiler announces itself on the user's terminal
    settings = torch._dynamo.config.patch(specialize_float=True, allow_rnn=True, suppress_errors=False)
    try:
        with _evaluating(model), _fresh_dynamo(), torch.no_grad(), settings:
            compiled = torch.compile(model, backend=backend, dynamic=False)
            outside = record_operators(lambda: compiled(*positional, **named), _libraries())
    except GraphNetError:
        raise
    except Exception as error:
        raise UsageError(f"{type(model).__name__} failed on its example inputs: {describe(error)}") from error
    return Capture(graphs, [name for name in outside if computes(name)])


@contextmanager
def _evaluating(model: torch.nn.Module) -> Iterator[None]:
    modes = [(module, module.training) for module in model.modules()]
    try:
        with suppress(NotImplementedError):  # an exported module, whose mode is part of its graph
            model.eval()
        yield
    finally:
        for module, training in modes:
            module.training = training


@contextmanager
def _fresh_dynamo() -> Iterator[None]:
    """Its tracing is marked as a compiled region, since it runs operators too, on stand-ins for the tensors."""
    regions: list[record_function] = []

    def start(*details: Any) -> None:
        regions.append(record_function(COMPILED_REGION).__enter__())

    def end(*details: Any) -> None:
        regions.pop().__exit__(None, None, None)

    torch._dynamo.reset()
    torch._dynamo.callback_handler.register_start_callback(start)
    torch._dynamo.callback_handler.register_end_callback(end)
    try:
        yield
    finally:
        torch._dynamo.reset()  # which drops the callbacks too


def _libraries() -> tuple[str, ...]:
    """Every one that has operators, such as `aten::` and `quantized::`, but for the profiler's own."""
    names = {name.partition("::")[0] for name in torch._C._dispatch_get_all_op_names()}
    return tuple(f"{name}::" for name in names - {"profiler", "prim"})


def _versions(values: Sequence[Any]) -> list[int]:
    return [value._version for value in values if torch.is_tensor(value) and not value.is_inference()]


def _describe(module: torch.fx.GraphModule, values: Sequence[Any], keep: Keep) -> CapturedGraph:
    graph, arguments = _with_constants_as_arguments(module, values)
    metas, kept = [], {}
    for name, value in arguments.items():
        meta = describe_value(name, value)
        role = role_of(annotation_of(value).rpartition(".")[2], meta)
        metas.append(statistics_only(meta, value) if keep == "none" and role == "input" else meta)
        if torch.is_tensor(value) and (keep == "all" or (keep == "inputs" and role == "input")):
            # A copy of its own: `torch.save` would store all of a larger tensor that this is a view of.
            kept[name] = with_strides(value.detach().cpu(), value.stride())
    return CapturedGraph(model_source(graph, arguments), metas, kept)


def _with_constants_as_arguments(
    module: torch.fx.GraphModule, values: Sequence[Any]
) -> tuple[torch.fx.Graph, dict[str, Any]]:
    graph = copy.deepcopy(module.graph)
    placeholders = [node for node in graph.nodes if node.op == "placeholder"]
    arguments = {str(node.target): value for node, value in zip(placeholders, values)}
    for node in list(graph.nodes):
        if node.op not in ("get_attr", "call_module"):
            continue
        value = getattr(module, str(node.target), None)
        if node.op == "call_module" or not isinstance(value, torch.Tensor):
            raise UsageError(f"The graph holds the nested graph {node.target}, which the sample format cannot store.")
        with graph.inserting_after(placeholders[-1]) if placeholders else graph.inserting_before():
            placeholders.append(graph.placeholder(f"L_self_buffers_{node.name}_"))
        node.replace_all_uses_with(placeholders[-1])
        graph.erase_node(node)
        arguments[str(placeholders[-1].target)] = value
    return graph, arguments
