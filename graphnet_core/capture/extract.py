"""Capturing a `torch.nn.Module` as one sample, or as one for each graph that it splits into."""

from __future__ import annotations

import copy
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch

from ..errors import GraphNetError, UsageError, describe
from ..samples.meta import TensorMeta
from ..samples.sample import FILES, VALUES
from ..samples.write import write_sample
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
    _require_free(folder, overwrite)
    graphs = _capture(model, inputs)
    details = {**describe_sample(folder.resolve().name, task), **(info or {})}
    names = [f"subgraph_{number}" for number in range(len(graphs))] if len(graphs) > 1 else [""]
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Written aside first, so that a failure leaves the old sample in place.
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".graphnet-") as aside:
            draft = Path(aside, "sample")
            for name, (source, metas) in zip(names, graphs):
                write_sample(draft / name, source, metas, details)
            folder.mkdir(exist_ok=True)
            for old in _sample_files(folder):
                old.rename(Path(aside, old.name))
            for new in draft.iterdir():
                shutil.move(str(new), folder / new.name)
    except OSError as error:
        raise UsageError(f"Cannot write {folder}: {error.strerror}.") from None
    return [folder / name for name in names]


def _sample_files(folder: Path) -> list[Path]:
    ours = (*FILES, VALUES, "graph_hash.txt", "input_tensor_constraints.py")
    return [path for path in folder.iterdir() if path.name in ours or path.match("subgraph_[0-9]*")]


def _require_free(folder: Path, overwrite: bool) -> None:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    if not (folder / "weight_meta.py").exists() and not (folder / "subgraph_0").exists():
        raise UsageError(f"{folder}: exists, and is not a sample. Choose a new or empty folder.")
    if not overwrite:
        raise UsageError(f"{folder}: already holds a sample. Choose another folder, or add --overwrite.")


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
