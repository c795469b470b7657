"""The two sides of a measurement, each in its own worker: eager, and one backend. With `--dynamic`, a size is a job."""

from __future__ import annotations

import gc
from functools import partial
from pathlib import Path
from typing import Callable, Iterator, Mapping, TypeVar

from graphnet_core.capture.state import reachable
from graphnet_core.plugin.backend import wait_for
from graphnet_core.plugin.discovery import load_target
from graphnet_core.protocol.blocks import Block
from graphnet_core.protocol.tasks import EagerTask, JobResult, MeasureTask
from graphnet_core.worker.compiling.routes import compile_prepared
from graphnet_core.worker.devices.memory import MemoryMeter
from graphnet_core.worker.generated_code import OnCompiled, run_and_keep_code
from graphnet_core.worker.measurement import Measurement, memory_of_a_call
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import ending_one_job, finish_job, run_to_status
from graphnet_core.worker.timing.blocks import BlockTimer
from graphnet_core.worker.timing.device_inputs import DeviceInputs
from graphnet_core.worker.timing.timed_model import TimedModel

from .references import load_references

T = TypeVar("T")


def time_eager(task: EagerTask, channel: Channel) -> JobResult:
    return run_to_status(partial(_time_eager, task, channel), "ok", channel, jobs=1)


def _time_eager(task: EagerTask, channel: Channel) -> None:
    channel.phase("eager")
    prepared = load_references(task.references, task.subject, channel)
    device, timers = prepared.workload.device, {}
    inputs = DeviceInputs(prepared.workload, device, wait_for(device))
    memory = MemoryMeter(device)
    steps = {
        position: reference.workload.timed_eager(inputs.own) for position, reference in prepared.references.items()
    }
    memory.start(reachable([step.function for step in steps.values()]), inputs.held_bytes)
    for position, reference in prepared.references.items():
        timers[position] = BlockTimer(TimedModel(steps[position], inputs.for_workload(reference.workload)))
        timers[position].warm_up(max(1, task.subject.settings.warmup))
    _time_as_ordered({position: timer.time_block for position, timer in timers.items()}, channel)
    for position, timer in _unfinished(timers, channel):
        with channel.only_for([position]):
            channel.record(eager_memory_bytes=memory_of_a_call(timer.model, memory, inputs.held_bytes))


def measure(task: MeasureTask, channel: Channel) -> JobResult:
    return run_and_keep_code(partial(_measure, task, channel), "ok", channel, len(task.subjects), task.code)


def _measure(task: MeasureTask, channel: Channel, on_compiled: OnCompiled) -> None:
    subject = task.subjects[0]
    prepared = load_references(task.references, subject, channel)
    compilation = compile_prepared(prepared, subject, channel)
    on_compiled(compilation.code)
    jobs = {n: Measurement(n, reference, compilation, subject, channel) for n, reference in prepared.references.items()}

    channel.phase("run")
    for position, job in _unfinished(jobs, channel):
        with ending_one_job(position, channel):
            job.check_first_calls(thoroughly=task.audited)
    if not subject.settings.no_timing:
        channel.phase("timing")
        _time_as_ordered({position: job.time_block for position, job in jobs.items()}, channel)
        for position, job in _unfinished(jobs, channel):
            with ending_one_job(position, channel):
                job.record_memory(list(jobs.values()))
    # The proofs come after every size is timed, since their profiler slows later calls on a GPU.
    channel.phase("verify")
    right = 0
    for position, job in _unfinished(jobs, channel):
        with ending_one_job(position, channel):
            if task.audited:
                job.verify(list(jobs.values()))
            finish_job(position, JobResult("ok"), channel)
            right += 1
    if subject.settings.epilogue and task.epilogue_folder and right == len(task.subjects):
        epilogue = load_target(subject.settings.epilogue.function)
        epilogue(Path(task.epilogue_folder), compilation, list(jobs.values()), task.subjects[next(iter(jobs))])


def _time_as_ordered(timers: Mapping[int, Callable[[], Block]], channel: Channel) -> None:
    """Time a block of the job that the manager names, until it says to finish. In between, the worker is stopped."""
    gc.collect()
    gc.freeze()  # Otherwise a collection during a call would walk all that compiling has left behind.
    block = None
    while (position := channel.pause(block)) is not None:
        block = None
        if position in channel.unfinished:
            with ending_one_job(position, channel):
                block = timers[position]()


def _unfinished(jobs: Mapping[int, T], channel: Channel) -> Iterator[tuple[int, T]]:
    return ((position, job) for position, job in jobs.items() if position in channel.unfinished)
