"""Capturing a `torch.nn.Module` as one sample, or as one for each graph that it splits into."""

from __future__ import annotations

import copy
import os
import tempfile
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch

from graphnet_core.errors import GraphNetError, UsageError, describe
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.publish import publish, require_room
from graphnet_core.samples.write import write_sample

from .describe import describe_sample, describe_value
from .source import model_source


def extract(
    model: torch.nn.Module,
    inputs: torch.Tensor | Sequence[Any] | Mapping[str, Any],
    out: str | os.PathLike[str],
    *,
    task: str | None = None,
    info: Mapping[str, Any] | None = None,
    overwrite: bool = False,
) -> list[Path]:
    """Runs `model` in eval mode on `inputs`, and writes what it computed to the folder `out`.

    Returns the samples: `out` itself, or `out/subgraph_0`, `out/subgraph_1` and so on.
    `info` adds keys to `graph_net.json`.
    """
    folder = Path(out)
    require_room(folder, overwrite, minimized=False)
    graphs = _capture(model, inputs)
    details = {**describe_sample(folder.resolve().name, task), **(info or {})}
    names = [f"subgraph_{number}" for number in range(len(graphs))] if len(graphs) > 1 else [""]
    try:
        with tempfile.TemporaryDirectory(prefix="graphnet-") as draft:
            for name, (source, metas) in zip(names, graphs):
                write_sample(Path(draft, name), source, metas, details)
            publish(Path(draft), folder, overwrite)
    except OSError as error:
        raise UsageError(f"Cannot write in {tempfile.gettempdir()}: {error.strerror}.") from None
    return [folder / name for name in names]


def _capture(model: torch.nn.Module, inputs: Any) -> list[tuple[str, list[TensorMeta]]]:
    if torch.__version__ < "2.5":
        raise UsageError(f"Extracting needs torch 2.5 or later, and this is {torch.__version__}.")
    graphs: list[tuple[str, list[TensorMeta]]] = []

    def backend(module: torch.fx.GraphModule, examples: list[Any]) -> Callable[..., Any]:
        pending = True

        def run(*values: Any) -> Any:
            nonlocal pending
            # Described at the first call, where the values are real, and before the graph can write to them.
            if pending:
                pending = False
                graphs.extend(_describe(module, values))
            return module(*values)

        return run

    named = dict(inputs) if isinstance(inputs, Mapping) else {}
    positional = () if isinstance(inputs, Mapping) else (inputs,) if torch.is_tensor(inputs) else tuple(inputs)
    modes = [(module, module.training) for module in model.modules()]
    config = torch._dynamo.config
    torch._dynamo.reset()
    try:
        model.eval()
        with torch.no_grad(), config.patch(specialize_float=True, allow_rnn=True, suppress_errors=False):
            torch.compile(model, backend=backend, dynamic=False)(*positional, **named)
    except GraphNetError:
        raise
    except Exception as error:
        raise UsageError(f"{type(model).__name__} failed on its example inputs: {describe(error)}") from error
    finally:
        torch._dynamo.reset()
        for module, training in modes:
            module.training = training
    if not graphs:
        raise UsageError(f"{type(model).__name__} ran no tensor operation that Dynamo could capture.")
    return graphs


def _describe(module: torch.fx.GraphModule, values: Sequence[Any]) -> list[tuple[str, list[TensorMeta]]]:
    graph = copy.deepcopy(module.graph)
    placeholders = [node for node in graph.nodes if node.op == "placeholder"]
    if not next(node for node in graph.nodes if node.op == "output").all_input_nodes:
        return []  # only side effects, so nothing to check a compiler by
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
    metas = [describe_value(name, value) for name, value in arguments.items()]
    return [(model_source(graph, arguments), metas)]
