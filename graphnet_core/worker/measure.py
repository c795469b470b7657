"""Measuring one sample with one backend, from top to bottom."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, Mapping

import psutil
import torch

from ..protocol import Settings
from ..results.stats import paired_speedup
from . import audit, gpu, timing
from .backend import Backend
from .case import TIMED_SETS
from .channel import Channel
from .inspector import Inspector, Mirror
from .machine import pin_allocator, pin_state, wait_for
from .outcome import Stop, conclude
from .passes import apply_passes
from .prepare import load, precision_label, prepare
from .reference import Reference, make_reference
from .side import Side


def measure(job: Mapping[str, Any], channel: Channel) -> dict[str, Any]:
    """Returns the status and its cause. Every other field of the record goes out as a fact."""
    return conclude(lambda: _measure(job, channel), "ok", channel)


def _measure(job: Mapping[str, Any], channel: Channel) -> None:
    settings = Settings(**job["settings"])
    physical = torch.device(settings.device)
    use_precision = partial(pin_state, physical, settings.threads or 1)
    pin_allocator()

    channel.phase("load")
    began = perf_counter()
    graph = load(Path(job["path"]), physical, job["memory_limit"], channel)
    channel.facts(precision=precision_label(job["precision"], graph))
    refer = partial(make_reference, precision=job["precision"], use_precision=use_precision)
    case, reference = prepare(graph, physical, settings, channel, refer)
    channel.facts(
        baseline_precision=precision_label(reference.baseline_precision, graph),
        eager_error=reference.eager_error,
        allowed_error=max(min(wanted.allowed, wanted.rule.ceiling) for wanted in reference.expected[0]),
    )
    eager = Side(case, physical, wait_for(physical))
    eager.function = reference.baseline
    done = reference.baseline_calls
    eager_alone = min([*done, *timing.warm_up(eager, settings.warmup - len(done))])
    eager.inspect = Mirror(reference, channel)
    threads_before = psutil.Process().num_threads()
    on_gpu = physical.type == "cuda"
    if on_gpu:
        gpu.release_cached_memory()
        memory_before = gpu.used_memory(physical)
    channel.extend(perf_counter() - began)

    channel.phase("plugin")
    backend = Backend(job["backend"])
    device = backend.prepare_device(settings.device, job["accelerator"], job["options"])
    compiled = Side(case, device, backend.waiter(device))

    channel.phase("passes")
    model = case.module(device, compiled.copy)
    model, rewrites, warnings = apply_passes(job["passes"], model, case.module, case.inputs(0))
    channel.facts(passes=rewrites)
    examples = compiled.inputs(TIMED_SETS[0])

    channel.phase("compile")
    start = perf_counter()
    compiled.function = backend.compile(model, examples, device, job["options"])
    hook_seconds = perf_counter() - start
    use_precision(job["precision"])

    def time_both_sides() -> timing.Timings:
        channel.phase("timing")
        use_precision(job["precision"])
        own_threads = psutil.Process().num_threads() > threads_before
        timings = timing.alternate(eager, compiled, (eager_alone, min(calls[-3:])), settings.trials, own_threads)
        channel.phase("verify")
        return timings

    rewritten = model if any(rewrites.values()) and device == physical else None
    proof = audit.CompilationProof(backend, eager, compiled, rewritten)
    inspector = compiled.inspect = Inspector(compiled, reference, eager_alone)
    try:
        channel.phase("run")
        calls = timing.warm_up(compiled, max(2, settings.warmup))
        channel.facts(compile_s=_compile_seconds(hook_seconds, calls, min(calls)))
        if on_gpu:
            channel.facts(device_memory_bytes=_gpu_memory_held(compiled, physical, memory_before))
            eager.call(TIMED_SETS[0])  # it allocates again what it gave up for the compiler

        timings = time_both_sides()
        coverage, fault = proof.examine()
        if fault and proof.compiles_late(calls):
            timings = time_both_sides()
            coverage, fault = proof.examine()
            if on_gpu:
                warnings.append("it compiled so late that it was timed with the profiler attached. Raise --warmup")
        channel.facts(coverage=coverage.to_json())
        if fault:
            raise Stop("not_compiled", fault)
        _verify_time(reference, eager, compiled, timings)
        inspector.check_inputs()
    finally:
        channel.facts(**inspector.figures())
    steady = median(timings.compiled.seconds)
    channel.facts(
        compile_s=_compile_seconds(hook_seconds, calls + timings.stalls, steady),
        model_s=sum(case.calls) + eager.total_seconds + compiled.total_seconds,
        **_speed(timings, eager_alone, warnings),
    )


def _gpu_memory_held(compiled: Side, physical: torch.device, before: int) -> int | None:
    """What the compiled model needs for a call, without what only compiling needed."""
    gpu.release_cached_memory()
    compiled.call(TIMED_SETS[0])
    held = gpu.used_memory(physical) - before
    return held if held > 0 else None  # another process freed memory meanwhile


def _verify_time(reference: Reference, eager: Side, compiled: Side, timings: timing.Timings) -> None:
    outputs = [wanted.value for wanted in reference.expected[0]]
    audit.check_wait(compiled, timings, sum(o.numel() * o.element_size() for o in outputs), len(outputs))
    audit.check_unseen_input(eager, compiled, timings)


def _compile_seconds(hook: float, calls: list[float], steady: float) -> float:
    """The hook, and what the first call and any later stall took beyond a steady call."""
    slow = calls[:1] + [seconds for seconds in calls[1:] if timing.is_stall(seconds, steady)]
    return hook + sum(max(0.0, seconds - steady) for seconds in slow)


def _speed(timings: timing.Timings, eager_alone: float, warnings: list[str]) -> dict[str, Any]:
    estimate = paired_speedup(timings.eager.seconds, timings.compiled.seconds)
    fields: dict[str, Any] = {
        "speedup": estimate.value,
        "speedup_ci": None if estimate.low is None else [estimate.low, estimate.high],
        "warnings": [*warnings, *audit.timing_warnings(timings, eager_alone, estimate.half_width)],
    }
    for name, series in (("eager", timings.eager), ("compiled", timings.compiled)):
        fields[f"{name}_times_ms"] = [round(1000 * seconds, 6) for seconds in series.seconds]
        fields[f"{name}_ms"] = median(fields[f"{name}_times_ms"])
        fields[f"{name}_event_ms"] = 1000 * median(series.event_seconds) if series.event_seconds else None
    return fields
