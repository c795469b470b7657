"""The two sides of a measurement, each in its own worker: eager, and one backend. With `--dynamic`, a size is a job."""

from __future__ import annotations

import gc
import os
import shutil
import tempfile
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Callable, Iterator, Mapping, TypeVar

import torch

from graphnet_core.plugin.backend import Backend, wait_for
from graphnet_core.protocol.blocks import Block
from graphnet_core.protocol.tasks import BackendInfo, EagerTask, JobResult, MeasureTask, Subject
from graphnet_core.worker.devices import gpu
from graphnet_core.worker.fx.passes import apply_passes
from graphnet_core.worker.generated_code import OnCompiled, run_and_keep_code
from graphnet_core.worker.measurement import Compilation, Measurement
from graphnet_core.worker.model.gradients import tracked
from graphnet_core.worker.model.workload import TIMED_SETS, weights_of
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import ending_one_job, finish_job, run_to_status
from graphnet_core.worker.timing.blocks import BlockTimer
from graphnet_core.worker.timing.device_inputs import DeviceInputs
from graphnet_core.worker.timing.timed_model import TimedModel
from graphnet_core.worker.variants.jobs import Prepared

from .references import load_references

T = TypeVar("T")
LARGE_FILE_BYTES = 1_000_000


def time_eager(task: EagerTask, channel: Channel) -> JobResult:
    return run_to_status(partial(_time_eager, task, channel), "ok", channel, jobs=1)


def _time_eager(task: EagerTask, channel: Channel) -> None:
    channel.phase("eager")
    prepared = load_references(task.references, task.subject, channel)
    device, timers = prepared.workload.device, {}
    inputs = DeviceInputs(prepared.workload, device, wait_for(device))
    for position, reference in prepared.references.items():
        # On the CPU, the weights are copied out of their file, as a compiler's are.
        model = reference.workload.eager(inputs.own if device.type == "cpu" else lambda tensor: tensor)
        timers[position] = BlockTimer(TimedModel(model, inputs.for_workload(reference.workload)))
        timers[position].warm_up(max(1, task.subject.settings.warmup))
    _time_as_ordered({position: timer.time_block for position, timer in timers.items()}, channel)


def measure(task: MeasureTask, channel: Channel) -> JobResult:
    return run_and_keep_code(partial(_measure, task, channel), "ok", channel, len(task.subjects), task.code)


def _measure(task: MeasureTask, channel: Channel, on_compiled: OnCompiled) -> None:
    subject = task.subjects[0]
    prepared = load_references(task.references, subject, channel)
    compilation = _compile(prepared, subject, channel)
    on_compiled(compilation.get_code)
    jobs = {n: Measurement(reference, compilation, subject, channel) for n, reference in prepared.references.items()}

    channel.phase("run")
    for position, job in _unfinished(jobs, channel):
        with ending_one_job(position, channel):
            job.check_first_calls(thoroughly=task.audited)
    if not subject.settings.no_timing:
        channel.phase("timing")
        _time_as_ordered({position: job.time_block for position, job in jobs.items()}, channel)
    # The proofs come after every size is timed, since their profiler slows later calls on a GPU.
    channel.phase("verify")
    for position, job in _unfinished(jobs, channel):
        with ending_one_job(position, channel):
            if task.audited:
                job.verify(list(jobs.values()))
            finish_job(position, JobResult("ok"), channel)


def _time_as_ordered(timers: Mapping[int, Callable[[], Block]], channel: Channel) -> None:
    """Time a block of the job that the manager names, until it says to finish. In between, the worker is stopped."""
    gc.freeze()  # Otherwise a collection during a call would walk all that compiling has left behind.
    block = None
    while (position := channel.pause(block)) is not None:
        block = None
        if position in channel.unfinished:
            with ending_one_job(position, channel):
                block = timers[position]()


def _unfinished(jobs: Mapping[int, T], channel: Channel) -> Iterator[tuple[int, T]]:
    return ((position, job) for position, job in jobs.items() if position in channel.unfinished)


def _compile(prepared: Prepared, subject: Subject, channel: Channel) -> Compilation:
    settings, info, workload = subject.settings, subject.backend_info, prepared.workload
    memory_before = None
    if workload.device.type == "cuda":
        gpu.release_cached_memory()
        memory_before = gpu.used_memory(workload.device)

    channel.phase("plugin")
    backend, device = load_backend(subject.backend, info)
    inputs = DeviceInputs(workload, device, backend.waiter(device))

    channel.phase("passes")
    model = workload.module(device, inputs.copy)
    weights = weights_of(model)
    model, rewrites, warnings = apply_passes(info.passes, model, workload.module, workload.inputs(0), settings.passes)
    channel.record(passes=rewrites)
    examples = inputs.get(TIMED_SETS[0])
    if workload.gradients:
        examples = tracked(examples, [name in workload.gradients for name in workload.input_names])

    channel.phase("compile")
    start = perf_counter()
    with torch.set_grad_enabled(bool(workload.gradients)):
        function = backend.compile(model, examples, device, info.options, workload.written, prepared.dynamic)

    def get_code() -> Mapping[str, str | bytes]:
        with torch.set_grad_enabled(bool(workload.gradients)):
            return backend.code(function, model, examples)

    return Compilation(
        backend=backend,
        function=function,
        hook_seconds=perf_counter() - start,
        inputs=inputs,
        weights=weights,
        rewritten=model if any(rewrites.values()) and device == workload.device else None,
        warnings=warnings,
        gpu_memory_before=memory_before,
        get_code=get_code,
    )


def load_backend(name: str, info: BackendInfo) -> tuple[Backend, torch.device]:
    """Load a plugin, prepare its device, and repeat its start-up."""
    backend = Backend(name)
    device = backend.prepare_device(info.device, info.accelerator, info.options)
    if info.start_up:
        backend.start_up(_own_copy(info.start_up.folder), device, info.options)
    return backend, device


def _own_copy(folder: str) -> Path:
    """Copy the start-up's folder into the worker's scratch folder, so that what one job adds never reaches the next."""

    def copy_or_link(source: str, target: str) -> None:
        if os.path.getsize(source) < LARGE_FILE_BYTES:
            shutil.copy2(source, target)
        else:
            os.symlink(source, target)

    return Path(shutil.copytree(folder, Path(tempfile.mkdtemp(), "start-up"), copy_function=copy_or_link))
