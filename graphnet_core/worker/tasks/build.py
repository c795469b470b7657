"""`--build-only`: compiling one sample for a device that is not here. Nothing compiled is run."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from time import perf_counter

from graphnet_core.common.errors import MachineError, NotCompiled
from graphnet_core.plugin.backend import Backend
from graphnet_core.protocol.tasks import BuildTask, JobResult
from graphnet_core.worker.fx.passes import apply_passes
from graphnet_core.worker.generated_code import OnCompiled, run_and_keep_code
from graphnet_core.worker.process.channel import Channel

from .references import load_references


def build(task: BuildTask, channel: Channel) -> JobResult:
    return run_and_keep_code(partial(_build, task, channel), "built", channel, len(task.subjects), task.code)


def _build(task: BuildTask, channel: Channel, on_built: OnCompiled) -> None:
    subject = task.subjects[0]
    settings, info = subject.settings, subject.backend_info
    prepared = load_references(task.references, subject, channel)
    workload = prepared.workload

    channel.phase("plugin")
    backend = Backend(subject.backend)
    channel.phase("passes")
    model, rewrites, warnings = apply_passes(
        info.passes, workload.module(), workload.module, workload.inputs(0), subject.settings.passes
    )
    channel.record(passes=rewrites, warnings=warnings)

    channel.phase("compile")
    start = perf_counter()
    made = backend.build(
        model, workload.inputs(0), settings.target or "", info.options, workload.written, prepared.dynamic
    )
    channel.record(compile_s=perf_counter() - start, coverage=made.coverage.to_json())
    if made.coverage.empty or not made.artifacts:
        raise NotCompiled(made.coverage.explained("nothing was built"))
    try:
        for name, content in made.artifacts.items():
            Path(task.artifacts, Path(name).name).write_bytes(content)
    except OSError as error:
        raise MachineError(f"Cannot write in {task.artifacts}: {error.strerror}.") from None
    on_built(lambda: backend.code(made, model, workload.inputs(0)))
