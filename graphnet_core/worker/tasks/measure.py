"""Measuring one sample with one backend, from top to bottom. With `--dynamic`, each of its sizes is a job."""

from __future__ import annotations

import os
import shutil
import tempfile
from functools import partial
from pathlib import Path
from typing import Iterator, Mapping, TypeVar

import psutil
import torch

from graphnet_core.plugin.backend import Backend
from graphnet_core.protocol.tasks import JobResult, MeasureTask, Subject
from graphnet_core.worker.devices import gpu
from graphnet_core.worker.devices.machine import pin_allocator
from graphnet_core.worker.fx.passes import apply_passes
from graphnet_core.worker.generated_code import OnCompiled, run_and_keep_code
from graphnet_core.worker.measurement import Baseline, Compilation, Measurement, warm_baseline
from graphnet_core.worker.model.gradients import tracked
from graphnet_core.worker.model.workload import TIMED_SETS, weights_of
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import ending_one_job, finish_job
from graphnet_core.worker.timing.device_inputs import DeviceInputs
from graphnet_core.worker.variants.jobs import Prepared, prepare_jobs

T = TypeVar("T")
LARGE_FILE_BYTES = 1_000_000


def measure(task: MeasureTask, channel: Channel) -> JobResult:
    return run_and_keep_code(partial(_measure, task, channel), "ok", channel, len(task.subjects), task.code)


def _measure(task: MeasureTask, channel: Channel, on_compiled: OnCompiled) -> None:
    subjects, subject = task.subjects, task.subjects[0]
    pin_allocator()

    began = channel.clock()
    prepared = prepare_jobs(subjects, channel)
    channel.extend(channel.clock() - began)
    baselines: dict[int, Baseline] = {}
    for position, reference in prepared.references.items():
        with ending_one_job(position, channel):
            baselines[position] = warm_baseline(reference, subject.settings.warmup, channel)

    compilation = _compile(prepared, subject, channel)
    on_compiled(compilation.get_code)
    jobs = {position: Measurement(baseline, compilation, subject, channel) for position, baseline in baselines.items()}

    # The proofs come after every size is timed, since their profiler slows later calls on a GPU.
    for step in (Measurement.warm_up, Measurement.time):
        for position, job in _unfinished(jobs, channel):
            with ending_one_job(position, channel):
                step(job)
    for position, job in _unfinished(jobs, channel):
        with ending_one_job(position, channel):
            if task.audited:
                job.verify(list(jobs.values()))
            else:
                job.record_speed([])
            finish_job(position, JobResult("ok"), channel)


def _unfinished(jobs: Mapping[int, T], channel: Channel) -> Iterator[tuple[int, T]]:
    return ((position, job) for position, job in jobs.items() if position in channel.unfinished)


def _compile(prepared: Prepared, subject: Subject, channel: Channel) -> Compilation:
    settings, info, workload = subject.settings, subject.backend_info, prepared.workload
    threads_before, memory_before = psutil.Process().num_threads(), None
    if workload.device.type == "cuda":
        gpu.release_cached_memory()
        memory_before = gpu.used_memory(workload.device)

    channel.phase("plugin")
    backend = Backend(subject.backend)
    device = backend.prepare_device(settings.device, info.accelerator, info.options)
    if info.start_up:
        backend.start_up(own_copy(info.start_up.folder), device, info.options)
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
    start = channel.clock()
    with torch.set_grad_enabled(bool(workload.gradients)):
        function = backend.compile(model, examples, device, info.options, workload.written, prepared.dynamic)

    def get_code() -> Mapping[str, str | bytes]:
        with torch.set_grad_enabled(bool(workload.gradients)):
            return backend.code(function, model, examples)

    return Compilation(
        backend=backend,
        function=function,
        hook_seconds=channel.clock() - start,
        inputs=inputs,
        weights=weights,
        rewritten=model if any(rewrites.values()) and device == workload.device else None,
        warnings=warnings,
        threads_before=threads_before,
        gpu_memory_before=memory_before,
        get_code=get_code,
    )


def own_copy(folder: str) -> Path:
    """Copy the start-up's folder into the worker's scratch folder, so that what one job adds never reaches the next."""

    def copy_or_link(source: str, target: str) -> None:
        if os.path.getsize(source) < LARGE_FILE_BYTES:
            shutil.copy2(source, target)
        else:
            os.symlink(source, target)

    return Path(shutil.copytree(folder, Path(tempfile.mkdtemp(), "start-up"), copy_function=copy_or_link))
