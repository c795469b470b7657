"""Capturing a `torch.nn.Module` as one sample, or as one for each graph that it splits into."""

from __future__ import annotations

import os
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Mapping, Sequence, get_args

import torch

from graphnet_core.errors import UsageError, describe
from graphnet_core.samples.publish import publish, require_room
from graphnet_core.samples.sample import VALUES
from graphnet_core.samples.write import write_sample
from graphnet_core.vocabulary import Keep

from .describe import describe_sample
from .graphs import Capture, capture_graphs


def extract(
    model: torch.nn.Module,
    inputs: torch.Tensor | Sequence[Any] | Mapping[str, Any],
    out: str | os.PathLike[str],
    *,
    task: str | None = None,
    info: Mapping[str, Any] | None = None,
    overwrite: bool = False,
    keep: Keep = "inputs",
) -> list[Path]:
    """Runs `model` in eval mode on `inputs`, and writes what it computed to the folder `out`.

    Returns the samples: `out` itself, or `out/subgraph_0`, `out/subgraph_1` and so on.
    `info` adds keys to `graph_net.json`. `keep` says which real values are stored: the inputs, all, or none.
    """
    folder = Path(out)
    if keep not in get_args(Keep):
        raise UsageError(f"--keep takes {', '.join(get_args(Keep))}, and not {keep!r:.60}.")
    require_room(folder, overwrite, minimized=False)
    named = dict(inputs) if isinstance(inputs, Mapping) else {}
    positional = () if isinstance(inputs, Mapping) else (inputs,) if torch.is_tensor(inputs) else tuple(inputs)
    capture = capture_graphs(model, positional, named, keep)
    _require_captured(model, capture)
    left_out = {"left_out": dict(Counter(capture.left_out))} if capture.left_out else {}
    details = {**describe_sample(folder.resolve().name, task), **left_out, **(info or {})}
    names = [f"subgraph_{number}" for number in range(len(capture.graphs))] if len(capture.graphs) > 1 else [""]
    try:
        with tempfile.TemporaryDirectory(prefix="graphnet-") as draft:
            for name, graph in zip(names, capture.graphs):
                write_sample(Path(draft, name), graph.source, graph.metas, details)
                if graph.values:
                    write_values(Path(draft, name), {argument: [value] for argument, value in graph.values.items()})
            publish(Path(draft), folder, overwrite)
    except OSError as error:
        raise UsageError(f"Cannot write in {tempfile.gettempdir()}: {error.strerror}.") from None
    return [folder / name for name in names]


def write_values(folder: Path, values: Mapping[str, Sequence[torch.Tensor]]) -> None:
    try:
        torch.save({name: list(tensors) for name, tensors in values.items()}, folder / VALUES)
    except RuntimeError as error:  # how torch reports a full disk
        raise UsageError(f"Cannot write {folder / VALUES}: {describe(error)}") from error


def _require_captured(model: torch.nn.Module, capture: Capture) -> None:
    """Dynamo leaves small things between its graphs, such as `nonzero`. Other libraries' operators are layers."""
    foreign = Counter(name for name in capture.left_out if not name.startswith("aten::"))
    if foreign:
        operators = ", ".join(f"{name} ({count})" for name, count in foreign.items())
        quantized = [name for name, layer in model.named_modules() if _is_quantized_layer(layer)]
        layers = f" Its quantized layers are {', '.join(quantized)}: capture it before quantizing." if quantized else ""
        raise UsageError(f"{type(model).__name__} cannot be captured whole, as Dynamo leaves out {operators}.{layers}")
    if not capture.graphs:
        ran = f" It left out {', '.join(dict.fromkeys(capture.left_out))}." if capture.left_out else ""
        raise UsageError(f"{type(model).__name__} ran no tensor operation that Dynamo could capture.{ran}")


def _is_quantized_layer(layer: torch.nn.Module) -> bool:
    return ".quantized." in type(layer).__module__ and "PackedParams" not in type(layer).__name__
