"""`--build-only`: compiling one sample for a device that is not here. Nothing compiled is run."""

from __future__ import annotations

from pathlib import Path
from time import perf_counter
from typing import Any, Mapping

import torch

from ..errors import MachineError, NotCompiled
from ..protocol import Settings
from .backend import Backend
from .channel import Channel
from .outcome import conclude
from .passes import apply_passes
from .prepare import load, precision_label, prepare_case


def build(job: Mapping[str, Any], channel: Channel) -> dict[str, Any]:
    return conclude(lambda: _build(job, channel), "built", channel)


def _build(job: Mapping[str, Any], channel: Channel) -> None:
    settings, host = Settings(**job["settings"]), torch.device("cpu")
    channel.phase("load")
    began = perf_counter()
    graph = load(Path(job["path"]), host, job["memory_limit"], channel)
    channel.facts(precision=precision_label(job["precision"], graph))
    case = prepare_case(graph, host, settings, channel)
    channel.extend(perf_counter() - began)

    channel.phase("plugin")
    backend = Backend(job["backend"])
    channel.phase("passes")
    model, rewrites, warnings = apply_passes(job["passes"], case.module(), case.module, case.inputs(0))
    channel.facts(passes=rewrites, warnings=warnings)

    channel.phase("compile")
    start = perf_counter()
    made = backend.build(model, case.inputs(0), settings.target or "", job["options"])
    channel.facts(compile_s=perf_counter() - start, coverage=made.coverage.to_json())
    if made.coverage.empty or not made.artifacts:
        raise NotCompiled("nothing was built" + "".join(f": {reason}" for reason in list(made.coverage.reasons)[:1]))
    try:
        for name, content in made.artifacts.items():
            Path(job["artifacts"], Path(name).name).write_bytes(content)
    except OSError as error:
        raise MachineError(f"Cannot write in {job['artifacts']}: {error.strerror}.") from None
