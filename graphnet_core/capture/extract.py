"""Capturing a `torch.nn.Module` as one sample, or as one for each graph that it splits into."""

from __future__ import annotations

import os
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence, get_args

import torch

from graphnet_core.common.errors import MachineError, UsageError, describe
from graphnet_core.common.privacy import Mask
from graphnet_core.common.vocabulary import Keep
from graphnet_core.samples.origin import BREAKS, LEFT_OUT, PRIVATE_CONSTANTS, SPELLED_OUT
from graphnet_core.samples.publish import publish, require_room
from graphnet_core.samples.sample import VALUES
from graphnet_core.samples.write import write_sample

from .describe import describe_sample
from .function import as_module
from .inputs import Inputs
from .read_numbers import with_private_constants
from .symbols import InputAxes, by_argument, true_sizes
from .tracing import Capture, capture_graphs


def extract(
    model: Callable[..., Any],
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
    model = as_module(model)
    capture = capture_graphs(model, Inputs.of(inputs), keep)
    capture = with_private_constants(model, Inputs.of(inputs), capture, rounded=keep != "all")
    sizes = true_sizes(model, Inputs.of(inputs)) if capture.is_whole else {}  # A piece has other inputs too.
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
    facts = {PRIVATE_CONSTANTS: list(graph.private_constants), LEFT_OUT: Counter(capture.left_out)}
    facts[BREAKS] = Mask().data(list(capture.breaks))
    details = {**info, **{key: value for key, value in facts.items() if value}}
    write_sample(folder, graph.source, graph.metas, details, by_argument(sizes, graph))
    if graph.values:
        save_tensors(folder / VALUES, {name: weight_keys.get(name, [value]) for name, value in graph.values.items()})


def write_values(folder: Path, values: Mapping[str, Sequence[torch.Tensor]]) -> None:
    save_tensors(folder / VALUES, {name: list(tensors) for name, tensors in values.items()})


def save_tensors(file: Path, content: Mapping[str, Any]) -> None:
    try:
        torch.save(content, file)
    except RuntimeError as error:  # how torch reports a full disk
        raise MachineError(f"Cannot write {file}: {describe(error)}") from error
