"""Measuring one sample with one backend, from top to bottom."""

from __future__ import annotations

from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

import psutil
import torch

from graphnet_core.protocol.tasks import JobResult, MeasureTask, Subject
from graphnet_core.results.stats import paired_speedup
from graphnet_core.worker.backend import Backend
from graphnet_core.worker.checks import audit
from graphnet_core.worker.checks.inspector import EagerInspector, Inspector
from graphnet_core.worker.checks.proof import CompilationProof
from graphnet_core.worker.checks.reference import Reference
from graphnet_core.worker.devices import gpu
from graphnet_core.worker.devices.machine import pin_allocator, pin_state, wait_for
from graphnet_core.worker.fx.passes import apply_passes
from graphnet_core.worker.model.prepare import precision_label, prepare_judged
from graphnet_core.worker.model.workload import SETS, TIMED_SETS
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import JobEnded, run_to_status
from graphnet_core.worker.tensors.device_inputs import DeviceInputs
from graphnet_core.worker.timing import charges, pairs
from graphnet_core.worker.timing.timed_model import TimedModel


def measure(task: MeasureTask, channel: Channel) -> JobResult:
    return run_to_status(lambda: _measure(task.subject, channel), "ok", channel)


def _measure(subject: Subject, channel: Channel) -> None:
    settings, findings = subject.settings, subject.findings
    physical = torch.device(settings.device)
    restore_state = partial(pin_state, physical, settings.threads or 1, findings.precision)
    pin_allocator()

    began = perf_counter()
    reference = prepare_judged(subject, channel)
    workload = reference.workload
    channel.record(
        baseline_precision=precision_label(reference.baseline_precision, workload.graph),
        eager_error=reference.eager_error,
        allowed_error=reference.allowed_error,
    )
    eager_inputs = DeviceInputs(workload, physical, wait_for(physical))
    eager = TimedModel(reference.baseline, eager_inputs, EagerInspector(reference, channel))
    channel.extend(perf_counter() - began)
    done = reference.baseline_calls
    eager_solo_seconds = min([*done, *pairs.warm_up(eager, settings.warmup - len(done))])
    threads_before = psutil.Process().num_threads()
    on_gpu = physical.type == "cuda"
    if on_gpu:
        gpu.release_cached_memory()
        memory_before = gpu.used_memory(physical)

    channel.phase("plugin")
    backend = Backend(subject.backend)
    device = backend.prepare_device(settings.device, findings.accelerator, findings.options)
    inputs = DeviceInputs(workload, device, backend.waiter(device))

    channel.phase("passes")
    model = workload.module(device, inputs.copy)
    weights = dict([*model.named_parameters(), *model.named_buffers()])
    model, rewrites, warnings = apply_passes(findings.passes, model, workload.module, workload.inputs(0))
    channel.record(passes=rewrites)
    examples = inputs.get(TIMED_SETS[0])

    channel.phase("compile")
    start = perf_counter()
    function = backend.compile(model, examples, device, findings.options, workload.written)
    hook_seconds = perf_counter() - start
    restore_state()
    inspector = Inspector(inputs, weights, reference, eager_solo_seconds)
    compiled = TimedModel(function, inputs, inspector)

    def time_both_sides() -> tuple[pairs.Timings, charges.Charges]:
        channel.phase("timing")
        restore_state()
        own_threads = psutil.Process().num_threads() > threads_before
        timings = pairs.alternate(eager, compiled, (eager_solo_seconds, min(calls[-3:])), settings.trials, own_threads)
        threads = None if on_gpu or findings.accelerator is not None else settings.threads or 1
        charged = charges.find_charges(compiled, threads, len(timings.compiled.seconds))
        channel.phase("verify")
        return timings, charged

    rewritten = model if any(rewrites.values()) and device == physical else None
    proof = CompilationProof(backend, eager, compiled, rewritten)
    try:
        channel.phase("run")
        calls = pairs.warm_up(compiled, max(2, settings.warmup))
        channel.record(compile_s=_compile_seconds(hook_seconds, calls, min(calls)))
        if on_gpu:
            channel.record(device_memory_bytes=_gpu_memory_held(compiled, physical, memory_before))
            eager.call(TIMED_SETS[0])  # it allocates again what it gave up for the compiler

        timings, charged = time_both_sides()
        coverage, not_compiled = proof.examine()
        if not_compiled and proof.compiles_late(calls):
            timings, charged = time_both_sides()
            coverage, not_compiled = proof.examine()
            if on_gpu:
                warnings.append("it compiled so late that it was timed with the profiler attached. Raise --warmup")
        channel.record(coverage=coverage.to_json())
        if not_compiled:
            raise JobEnded("not_compiled", not_compiled)
        warnings += _verify_time(reference, eager, compiled, timings)
        for index in sorted(reference.expected)[SETS:]:
            compiled.call(index)
        inspector.check_inputs()
    finally:
        channel.record(**inspector.figures())
    if reference.weakness:
        raise JobEnded("inconclusive", f"no fault was seen, but {reference.weakness}")
    compiling_calls = calls[:1] if charged.stalls else calls + timings.stalls
    channel.record(
        compile_s=_compile_seconds(hook_seconds, compiling_calls, median(timings.compiled.seconds)),
        model_s=sum(workload.calls) + sum(eager.seconds) + sum(compiled.seconds),
    )
    timings.compiled.seconds = charged.applied_to(timings.compiled.seconds)
    channel.record(**_speed(timings, eager_solo_seconds, [*warnings, *charged.warnings]))


def _gpu_memory_held(compiled: TimedModel, physical: torch.device, before: int) -> int | None:
    """What the compiled model needs for a call, without what only compiling needed."""
    gpu.release_cached_memory()
    compiled.call(TIMED_SETS[0])
    held = gpu.used_memory(physical) - before
    return held if held > 0 else None  # another process freed memory meanwhile


def _verify_time(reference: Reference, eager: TimedModel, compiled: TimedModel, timings: pairs.Timings) -> list[str]:
    """Returns warnings."""
    outputs = [wanted.value for wanted in reference.expected[0]]
    audit.check_wait(compiled, timings, sum(o.numel() * o.element_size() for o in outputs), len(outputs))
    return audit.check_unseen_input(reference.workload, eager, compiled, timings)


def _compile_seconds(hook: float, calls: list[float], steady: float) -> float:
    """The hook, and what the first call and any later stall took beyond a steady call."""
    slow = calls[:1] + [seconds for seconds in calls[1:] if pairs.is_stall(seconds, steady)]
    return hook + sum(max(0.0, seconds - steady) for seconds in slow)


def _speed(timings: pairs.Timings, eager_solo_seconds: float, warnings: list[str]) -> dict[str, Any]:
    estimate = paired_speedup(timings.eager.seconds, timings.compiled.seconds)
    fields: dict[str, Any] = {
        "speedup": estimate.value,
        "speedup_ci": None if estimate.low is None else [estimate.low, estimate.high],
        "warnings": [*warnings, *audit.timing_warnings(timings, eager_solo_seconds, estimate.half_width)],
    }
    for name, series in (("eager", timings.eager), ("compiled", timings.compiled)):
        fields[f"{name}_times_ms"] = [round(1000 * seconds, 6) for seconds in series.seconds]
        fields[f"{name}_ms"] = median(fields[f"{name}_times_ms"])
        fields[f"{name}_event_ms"] = 1000 * median(series.event_seconds) if series.event_seconds else None
    return fields
