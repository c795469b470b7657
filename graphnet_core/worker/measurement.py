"""The steps of one job once its model is compiled: warming up, timing, and verifying."""

from __future__ import annotations

from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from typing import Any, Callable, Iterator, Mapping, Sequence

import psutil
import torch

from graphnet_core.plugin.backend import Backend, wait_for
from graphnet_core.plugin.types import Coverage
from graphnet_core.protocol.tasks import Subject
from graphnet_core.results.stats import paired_speedup
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.timing.device_inputs import DeviceInputs

from .checks import audit
from .checks.inspector import EagerInspector, Inspector
from .checks.precision import coarsest
from .checks.proof import CompilationProof
from .checks.reference import Reference
from .devices import gpu
from .generated_code import GetCode
from .model.workload import SETS, TIMED_SETS
from .process.channel import Channel
from .process.status import JobEnded
from .timing import charges, pairs
from .timing.timed_model import TimedModel


@dataclass(frozen=True)
class Baseline:
    reference: Reference
    eager: TimedModel
    solo_seconds: float
    """Of a call, before the plugin was loaded."""


def warm_baseline(reference: Reference, warmup: int, channel: Channel) -> Baseline:
    workload = reference.workload
    channel.record(
        baseline_precision=reference.baseline_precision,
        eager_error=reference.eager_error,
        allowed_error=reference.allowed_error,
    )
    inputs = DeviceInputs(workload, workload.device, wait_for(workload.device))
    eager = TimedModel(reference.baseline, inputs, EagerInspector(reference, channel))
    done = reference.baseline_calls
    return Baseline(reference, eager, min([*done, *pairs.warm_up(eager, warmup - len(done))]))


@dataclass(frozen=True)
class Compilation:
    backend: Backend
    function: Callable[..., Any]
    hook_seconds: float
    inputs: DeviceInputs
    """Those that it was compiled with."""
    weights: Mapping[str, torch.Tensor]
    rewritten: torch.nn.Module | None
    """The model that the backend was given, if passes made that differ from eager's."""
    warnings: Sequence[str]
    threads_before: int
    """Of this process, before the plugin was loaded."""
    gpu_memory_before: int | None
    get_code: GetCode


class Measurement:
    """Call `warm_up`, `time` and `verify`, in that order."""

    def __init__(self, baseline: Baseline, compilation: Compilation, subject: Subject, channel: Channel) -> None:
        self._baseline, self._compilation, self._subject, self._channel = baseline, compilation, subject, channel
        self._reference, self._eager = baseline.reference, baseline.eager
        self._workload = baseline.reference.workload
        self._on_gpu = self._workload.device.type == "cuda"
        inputs = compilation.inputs.for_workload(self._workload)
        self._inspector = Inspector(inputs, compilation.weights, self._reference, baseline.solo_seconds)
        step = self._workload.step(compilation.function, compilation.weights)
        self._compiled = TimedModel(step, inputs, self._inspector)
        self._first_calls: list[float] = []
        self._timings, self._charged = pairs.Timings(), charges.Charges(None, None, None)

    def warm_up(self) -> None:
        self._channel.phase("run")
        self._record_precision()
        self._restore_state()
        with self._recording_errors():
            self._first_calls = pairs.warm_up(self._compiled, max(2, self._subject.settings.warmup))
            self._channel.record(compile_s=self._compilation.hook_seconds + self._compiling_seconds())
            before = self._compilation.gpu_memory_before
            if before is not None:
                self._channel.record(
                    device_memory_bytes=_gpu_memory_held(self._compiled, self._workload.device, before)
                )
                self._eager.call(TIMED_SETS[0])  # it allocates again what it gave up for the compiler

    def time(self) -> None:
        settings = self._subject.settings
        self._channel.phase("timing")
        self._restore_state()
        own_threads = psutil.Process().num_threads() > self._compilation.threads_before
        solo_seconds = self._baseline.solo_seconds, min(self._first_calls[-3:])
        threads = None if self._on_gpu or self._subject.backend_info.accelerator is not None else settings.threads or 1
        isolate = own_threads or (not self._on_gpu and any(map(pairs.needs_full_caches, solo_seconds)))
        with self._recording_errors():
            self._timings = pairs.alternate(self._eager, self._compiled, solo_seconds, settings.trials, isolate)
            self._charged = charges.find_charges(self._compiled, threads, len(self._timings.compiled.seconds))

    def verify(self, sizes: Sequence[Measurement]) -> None:
        """`sizes` are all that share the compilation, this one among them, in the order in which they were called."""
        self._channel.phase("verify")
        warnings = list(self._compilation.warnings)
        with self._recording_errors():
            coverage = self._prove(warnings)
            warnings += self._verify_time()
            for index in sorted(self._reference.expected)[SETS:]:
                self._compiled.call(index)
            self._inspector.check_inputs()
        if self._reference.weakness:
            raise JobEnded("inconclusive", f"no fault was seen, but {self._reference.weakness}")
        if len(sizes) > 1:
            warnings += self._count_recompilations(coverage, sum(size._first_call_stalled() for size in sizes[1:]))
        self._channel.record(
            compile_s=self._compilation.hook_seconds + sum(size._compiling_seconds() for size in sizes),
            model_s=sum(self._workload.calls) + sum(self._eager.seconds) + sum(self._compiled.seconds),
        )
        self.record_speed(warnings)

    def record_speed(self, warnings: Sequence[str]) -> None:
        self._channel.record(**self._speed([*warnings, *self._charged.warnings]))

    def _record_precision(self) -> None:
        """Replace the precision that the backend declared with the one that its runtime reports."""
        found = self._compilation.backend.compiled_precision(self._compilation.function)
        if found:
            # Wider kernels do not undo the rounding of the graph's own dtype.
            self._channel.record(precision=coarsest([self._workload.graph.sample.float_dtype, found]))

    def _restore_state(self) -> None:
        pin_state(self._workload.device, self._subject.settings.threads or 1, self._subject.backend_info.precision)

    @contextmanager
    def _recording_errors(self) -> Iterator[None]:
        """Record how far the results are from eager's, also where that ends the job."""
        is_wrong = False
        try:
            yield
        except JobEnded as ended:
            is_wrong = ended.status == "wrong"
            raise
        finally:
            self._channel.record(**self._inspector.figures(is_wrong))

    def _prove(self, warnings: list[str]) -> Coverage:
        made = self._compilation
        rewritten = self._workload.step(made.rewritten, made.weights) if made.rewritten else None
        proof = CompilationProof(made.backend, made.function, self._eager, self._compiled, rewritten)
        coverage, not_compiled = proof.examine()
        if not_compiled and proof.compiles_late(self._first_calls):
            self.time()
            self._channel.phase("verify")
            coverage, not_compiled = proof.examine()
            if self._on_gpu:
                warnings.append("it compiled so late that it was timed with the profiler attached. Raise --warmup")
        self._channel.record(coverage=coverage.to_json())
        if not_compiled:
            raise JobEnded("not_compiled", not_compiled)
        return coverage

    def _verify_time(self) -> list[str]:
        """Returns warnings."""
        outputs = [wanted.value for wanted in self._reference.expected[0]]
        output_bytes = sum(output.numel() * output.element_size() for output in outputs)
        audit.check_wait(self._compiled, self._timings, output_bytes, len(outputs))
        return audit.check_unseen_input(self._workload, self._eager, self._compiled, self._timings)

    def _count_recompilations(self, coverage: Coverage, stalled: int) -> list[str]:
        """`stalled` sizes took so long in their first call that they must have compiled. Returns warnings."""
        reported = coverage.recompilations
        self._channel.record(recompilations=stalled if reported is None else reported)
        if reported is not None and stalled > reported:
            return [f"its first call stalled at {stalled} of the other sizes, but it reports {reported} recompilations"]
        return []

    def _first_call_stalled(self) -> bool:
        return bool(self._first_calls) and pairs.is_stall(self._first_calls[0], min(self._first_calls))

    def _compiling_seconds(self) -> float:
        """What the first call and any later stall took beyond a steady call."""
        if not self._first_calls:
            return 0.0
        timed = self._timings.compiled.seconds
        steady = median(timed) if timed else min(self._first_calls)
        first, *later = self._first_calls[:1] if self._charged.stalls else self._first_calls + self._timings.stalls
        slow = [first, *(seconds for seconds in later if pairs.is_stall(seconds, steady))]
        return sum(max(0.0, seconds - steady) for seconds in slow)

    def _speed(self, warnings: list[str]) -> dict[str, Any]:
        timings = self._timings
        times = {"eager": timings.eager.seconds, "compiled": self._charged.applied_to(timings.compiled.seconds)}
        estimate = paired_speedup(times["eager"], times["compiled"])
        fields: dict[str, Any] = {
            "timed_s": timings.eager.counted_seconds + timings.compiled.counted_seconds,
            "speedup": estimate.value,
            "speedup_ci": None if estimate.low is None else [estimate.low, estimate.high],
            "warnings": [*warnings, *audit.timing_warnings(timings, self._baseline.solo_seconds, estimate.half_width)],
        }
        for name, series in (("eager", timings.eager), ("compiled", timings.compiled)):
            fields[f"{name}_times_ms"] = [round(1000 * seconds, 6) for seconds in times[name]]
            fields[f"{name}_ms"] = median(fields[f"{name}_times_ms"])
            fields[f"{name}_event_ms"] = 1000 * median(series.event_seconds) if series.event_seconds else None
        return fields


def _gpu_memory_held(compiled: TimedModel, physical: torch.device, before: int) -> int | None:
    """What the compiled model needs for a call, without what only compiling needed."""
    gpu.release_cached_memory()
    compiled.call(TIMED_SETS[0])
    held = gpu.used_memory(physical) - before
    return held if held > 0 else None  # another process freed memory meanwhile
