"""`--build-only`: compiling one sample for a device that is not here. Nothing compiled is run."""

from __future__ import annotations

import shutil
from pathlib import Path
from time import perf_counter
from typing import Any, Mapping

import torch

from ..errors import NotCompiled, UsageError
from ..protocol import Settings
from .backend import Backend
from .channel import Channel
from .outcome import conclude
from .passes import apply_passes
from .prepare import load, prepare_case


def build(job: Mapping[str, Any], channel: Channel) -> dict[str, Any]:
    return conclude(lambda: _build(job, channel), "built", channel)


def _build(job: Mapping[str, Any], channel: Channel) -> None:
    settings, host = Settings(**job["settings"]), torch.device("cpu")
    channel.phase("load")
    case = prepare_case(load(Path(job["path"]), host, job["memory_limit"], channel), host, settings, channel)

    channel.phase("plugin")
    backend = Backend(job["backend"])
    channel.phase("passes")
    model, rewrites = apply_passes(job["passes"], case.module(), case.module, case.inputs(0))
    channel.facts(passes=rewrites)

    channel.phase("compile")
    start = perf_counter()
    made = backend.build(model, case.inputs(0), settings.target or "", job["options"])
    channel.facts(compile_s=perf_counter() - start, coverage=made.coverage.to_json())
    if made.coverage.empty or not made.artifacts:
        raise NotCompiled("nothing was built" + "".join(f": {reason}" for reason in list(made.coverage.reasons)[:1]))
    folder = Path(job["folder"], job["artifacts"])
    try:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name, content in made.artifacts.items():
            (folder / Path(name).name).write_bytes(content)
    except OSError as error:
        raise UsageError(f"Cannot write {folder}: {error.strerror}. Continue with --resume.") from None
    channel.facts(
        artifacts=[f"{job['artifacts']}/{Path(name).name}" for name in made.artifacts],
        artifact_bytes=sum(map(len, made.artifacts.values())),
    )
