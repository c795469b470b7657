"""Capturing a `torch.nn.Module` as one sample, or as one for each graph that it splits into."""

from __future__ import annotations

import os
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Mapping, Sequence, get_args

import torch

from graphnet_core.common.errors import MachineError, UsageError, describe
from graphnet_core.common.privacy import Mask
from graphnet_core.common.vocabulary import Keep
from graphnet_core.samples.origin import PRIVATE_CONSTANTS, SPELLED_OUT
from graphnet_core.samples.publish import publish, require_room
from graphnet_core.samples.sample import VALUES
from graphnet_core.samples.write import write_sample

from .describe import describe_sample
from .inputs import Inputs
from .read_numbers import with_private_constants
from .symbols import InputAxes, by_argument, true_sizes
from .tracing import Capture, capture_graphs


def extract(
    model: torch.nn.Module,
    inputs: torch.Tensor | Sequence[Any] | Mapping[str, Any],
    out: str | os.PathLike[str],
    *,
    task: str | None = None,
    info: Mapping[str, Any] | None = None,
    overwrite: bool = False,
    keep: Keep = "none",
) -> list[Path]:
    """Runs `model` in eval mode on `inputs`, and writes what it computed to the folder `out`.

    Returns the samples: `out` itself, or `out/subgraph_0`, `out/subgraph_1` and so on.
    `info` adds keys to `graph_net.json`. `keep` says which real values are stored: none, the inputs, or all.
    """
    folder = Path(os.path.expanduser(out))
    if keep not in get_args(Keep):
        raise UsageError(f"--keep takes {', '.join(get_args(Keep))}, and not {keep!r:.60}.")
    require_room(folder, overwrite, minimized=False)
    capture = capture_graphs(model, Inputs.of(inputs), keep)
    capture = with_private_constants(model, Inputs.of(inputs), capture, rounded=keep != "all")
    sizes = {} if capture.time_shares else true_sizes(model, Inputs.of(inputs))  # a fragment has other inputs too
    names = [f"subgraph_{number}" for number in range(len(capture.graphs))] if len(capture.graphs) > 1 else [""]
    model_name = folder.resolve().name
    try:
        with tempfile.TemporaryDirectory(prefix="graphnet-") as draft:
            for position, (name, graph) in enumerate(zip(names, capture.graphs)):
                details = {**describe_sample(model_name, task), SPELLED_OUT: graph.spelled_out, **(info or {})}
                write_graph(Path(draft, name), capture, position, details, sizes, weight_keys={})
            publish(Path(draft), folder, overwrite)
    except OSError as error:
        raise MachineError(f"Cannot write in {tempfile.gettempdir()}: {error.strerror}.") from None
    return [folder / name for name in names]


def write_graph(
    folder: Path,
    capture: Capture,
    position: int,
    info: Mapping[str, Any],
    sizes: Mapping[str, InputAxes],
    weight_keys: Mapping[str, str],
) -> None:
    """Write one graph of a capture as a sample. A weight in `weight_keys` is stored as its key in a shared file."""
    graph = capture.graphs[position]
    details = {**info, **_describe_fragment(info["model_name"], capture, position)}
    write_sample(folder, graph.source, graph.metas, details, by_argument(sizes, graph))
    if graph.values:
        save_tensors(folder / VALUES, {name: weight_keys.get(name, [value]) for name, value in graph.values.items()})


def _describe_fragment(model_name: str, capture: Capture, position: int) -> dict[str, Any]:
    """The keys of `graph_net.json` that mark a graph as less than its model, or its code as private."""
    constants = capture.graphs[position].private_constants
    private = {PRIVATE_CONSTANTS: list(constants)} if constants else {}
    if not capture.time_shares:
        return private
    return {
        **private,
        "captured_from": model_name,
        "time_share": capture.time_shares[position],
        "uncaptured": dict(capture.uncaptured),
        "left_out": dict(Counter(capture.left_out)),
        "graph_breaks": Mask().data(list(capture.breaks)),
    }


def write_values(folder: Path, values: Mapping[str, Sequence[torch.Tensor]]) -> None:
    save_tensors(folder / VALUES, {name: list(tensors) for name, tensors in values.items()})


def save_tensors(file: Path, content: Mapping[str, Any]) -> None:
    try:
        torch.save(content, file)
    except RuntimeError as error:  # how torch reports a full disk
        raise MachineError(f"Cannot write {file}: {describe(error)}") from error
