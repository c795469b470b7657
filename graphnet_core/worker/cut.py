"""The task that writes a sample's graph, or some of its operators, as a new sample with real values."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any, Mapping

import torch

from ..capture.describe import describe_sample, describe_value
from ..capture.source import model_source, print_graph
from ..errors import GraphNetError, UsageError, describe
from ..protocol import Settings
from ..samples.write import write_sample
from .backend import Backend
from .channel import Channel
from .compat import EQUIVALENTS
from .machine import pin_state
from .prepare import load, prepare, prepare_case
from .reference import make_reference
from .stored import write_stored
from .subgraph import Dissection, Subgraph, Uncuttable

SPELLED_OUT = 4096
"""Tensors up to this size are in the metadata too, for harnesses that read nothing else."""
_REAL_NAMES = {function: name for name, (_, function) in EQUIVALENTS.items()}


def cut(job: Mapping[str, Any], channel: Channel) -> dict[str, Any]:
    """`keep` has the numbers of the operators. Without it, the whole graph is written and described."""
    settings = Settings(**job["settings"])
    device = torch.device(settings.device)
    graph = load(Path(job["path"]), device, job["memory_limit"], channel)
    if job["keep"] is not None:
        dissection = Dissection(prepare_case(graph, device, settings, channel))
        try:
            return _write(dissection.part(set(job["keep"])), job, settings)
        except Uncuttable as reason:
            return {"uncuttable": str(reason)}

    # With the reference, since that may change how the weights are drawn.
    use_precision = partial(pin_state, device, settings.threads or 1)
    refer = partial(make_reference, precision=job["precision"], use_precision=use_precision)
    case = prepare(graph, device, settings, channel, refer)[0]
    use_precision("float32")
    try:
        written = _write(Dissection(case).whole(), job, settings)
    except GraphNetError:
        raise
    except Exception as error:
        raise UsageError(f"{job['path']}: its graph cannot be taken apart: {describe(error)}") from error
    del case
    # Numbered as the later cuts will see them.
    copy = Dissection(
        prepare_case(load(Path(job["to"]), device, job["memory_limit"], channel), device, settings, channel)
    )
    return {
        **written,
        "names": [getattr(node.target, "__name__", str(node.target)) for node in copy.operators],
        "sources": copy.sources(),
        "compiler": Backend(job["backend"]).repro(device, job["accelerator"], job["options"]),
    }


def _write(made: Subgraph, job: Mapping[str, Any], settings: Settings) -> dict[str, Any]:
    """Returns what a script needs in order to define the same model."""
    values = {
        name: [tensor.detach().cpu() for tensor in (tensors[:1] if name in made.weights else tensors)]
        for name, tensors in made.values.items()
    }
    # The annotation is what marks a weight whose name does not.
    arguments = {
        name: torch.nn.Parameter(first, requires_grad=False) if name in made.weights and first.dim() else first
        for name, (first, *_) in values.items()
    }
    info = describe_sample(job["name"])
    metas = [describe_value(name, tensors[0], SPELLED_OUT) for name, tensors in values.items()]
    try:
        write_sample(Path(job["to"]), model_source(made.graph, arguments, _REAL_NAMES), metas, info)
        write_stored(Path(job["to"]), values)
    except (OSError, RuntimeError) as error:
        raise UsageError(f"Cannot write {job['to']}: {describe(error)}") from error
    imports, body = print_graph(made.graph, _REAL_NAMES)
    bound = [name for name in values if name in made.weights and settings.weights == "constants"]
    return {"imports": imports, "body": body, "bound": bound, "free": [name for name in values if name not in bound]}
