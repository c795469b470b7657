"""The steps of one job once its model is compiled: checking its first calls, timing it, and verifying it."""

from __future__ import annotations

from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Callable, Iterator, Mapping, Sequence

import torch

from graphnet_core.plugin.backend import Backend, wait_for
from graphnet_core.plugin.types import Coverage, Dynamic
from graphnet_core.protocol.blocks import BUSY, Block, must_have_compiled, stalls_recur
from graphnet_core.protocol.tasks import Subject

from .checks import audit
from .checks.inspector import Inspector
from .checks.precision import coarsest
from .checks.proof import CompilationProof
from .checks.reference import Reference
from .devices.machine import pin_state
from .devices.memory import MemoryMeter
from .model.history import History
from .model.workload import TIMED_SETS, UNSEEN_SET, weights_of
from .process.channel import Channel
from .process.status import JobEnded
from .tensors.equality import Outputs
from .timing.blocks import BlockTimer
from .timing.device_inputs import DeviceInputs
from .timing.load import LoadMeter
from .timing.timed_model import TimedModel

CHECKED_CALLS, CHECKED_S = 32, 0.4
"""Before any is timed, this many calls are each checked, or as many as fit in that time."""


@dataclass(frozen=True)
class Compiled:
    """What the compile hook was given, and what it returned."""

    backend: Backend
    function: Callable[..., Any]
    model: torch.nn.Module
    inputs: tuple[torch.Tensor, ...]
    with_gradients: bool

    def code(self) -> Mapping[str, str | bytes]:
        with torch.set_grad_enabled(self.with_gradients):
            return self.backend.code(self.function, self.model, self.inputs)


@dataclass(frozen=True)
class Compilation:
    function: Callable[..., Any]
    parts: Sequence[Compiled]
    """There is one, unless the model is compiled in pieces. Each of those is added when it first runs."""
    coverage: Callable[[], Coverage]
    hook_seconds: float
    inputs: DeviceInputs
    """Those that it was compiled with."""
    weights: Mapping[str, torch.Tensor]
    uncompiled: Callable[..., Any] | None
    """What the backend was given, if that runs other operators than eager."""
    warnings: Sequence[str]
    memory: MemoryMeter
    histories: Mapping[int, History | None] = field(default_factory=dict)
    """For a module with state, the history of each job, by its position."""
    dynamic: Dynamic = ()
    is_in_pieces: bool = False

    def code(self) -> Mapping[str, str | bytes]:
        if len(self.parts) == 1:
            return self.parts[0].code()
        return {f"piece_{n}_{name}": code for n, part in enumerate(self.parts) for name, code in part.code().items()}


def memory_of_a_call(model: TimedModel, meter: MemoryMeter, ours: int) -> int | None:
    """Return what the model holds, and uses in one call. `ours` are the bytes that it would not need if deployed."""
    model.forget_outputs()
    return meter.measure(lambda: model.call(TIMED_SETS[0], inspect=False), ours)


class Measurement:
    """Call `check_first_calls`, then `time_block` any number of times, and then `verify`."""

    def __init__(
        self, position: int, reference: Reference, compilation: Compilation, subject: Subject, channel: Channel
    ) -> None:
        self.reference, self._compilation, self._subject, self._channel = reference, compilation, subject, channel
        self._workload = reference.workload
        inputs = compilation.inputs.for_workload(self._workload)
        self._inspector = Inspector(inputs, compilation.weights, reference, subject)
        step = self._workload.step(compilation.function, compilation.weights, compilation.histories.get(position))
        self._compiled = TimedModel(step, inputs, self._inspector)
        self._timer = BlockTimer(self._compiled)
        self._no_time: str | None = None
        """The reason why the times that were taken must not be reported, if there is one."""

    def check_first_calls(self, thoroughly: bool) -> None:
        settings, device = self._subject.settings, self._workload.device
        self._record_precision()
        pin_state(device, settings.threads or 1, self._subject.backend_info.precision)
        with self._recording_errors():
            self._timer.warm_up(max(2, settings.warmup))
            if thoroughly:
                self._timer.warm_up(min(CHECKED_CALLS, int(CHECKED_S / self._timer.steady_seconds)))
            self._channel.record(compile_s=self._compile_seconds([self]))
            if device.type == "cuda":
                needed = memory_of_a_call(self._compiled, self._compilation.memory, self._spare_bytes())
                self._channel.record(device_memory_bytes=needed, model_memory_bytes=needed)

    def record_memory(self, sizes: Sequence[Measurement]) -> None:
        """On the CPU this waits until all is timed, since it upsets the allocator."""
        if self._workload.device.type == "cpu" and self._subject.backend_info.accelerator is None:
            ours = self._compiled.inputs.held_bytes + sum(size._inspector.held_bytes for size in sizes)
            needed = memory_of_a_call(self._compiled, self._compilation.memory, ours + self._spare_bytes())
            self._channel.record(model_memory_bytes=needed)

    def time_block(self) -> Block:
        with self._recording_errors():
            return self._timer.time_block()

    def verify(self, sizes: Sequence[Measurement]) -> None:
        """`sizes` are all that share the compilation, this one among them, in the order in which they were called."""
        workload, warnings = self._workload, list(self._compilation.warnings)
        eager = TimedModel(workload.eager(), DeviceInputs(workload, workload.device, wait_for(workload.device)))
        with self._recording_errors():
            coverage = self._prove(eager)
            if self._timer.blocks:
                warnings += self._verify_time(eager)
            for index in sorted(self.reference.expected)[UNSEEN_SET:]:
                if index not in workload.sequence:
                    self._compiled.call(index)
            self._inspector.check_inputs()
        if self.reference.weakness:
            raise JobEnded("inconclusive", f"no fault was seen, but {self.reference.weakness}")
        if len(sizes) > 1:
            warnings += self._count_recompilations(coverage, sum(size._first_call_stalled() for size in sizes[1:]))
        self._channel.record(
            warnings=warnings,
            compile_s=self._compile_seconds(sizes),
            model_s=sum(workload.calls) + self._compiled.calls_s,
        )
        loss = self._inspector.loss()
        if loss:
            raise JobEnded("lossy", loss)
        if self._no_time:
            raise JobEnded("untimed", self._no_time)

    def objection_to(self, index: int, results: Outputs) -> str | None:
        return self._inspector.objection_to(index, results)

    def _record_precision(self) -> None:
        """Replace the precision that the backend declared with the one that its runtime reports."""
        options = self._subject.backend_info.options
        found = [part.backend.compiled_precision(part.function, options) for part in self._compilation.parts]
        if any(found):
            # Wider kernels do not undo the rounding of the graph's own dtype.
            self._channel.record(precision=coarsest([self._workload.float_dtype, *filter(None, found)]))

    def _spare_bytes(self) -> int:
        parts = self._compilation.parts
        return sum(part.backend.spare_memory(part.function, list(weights_of(part.model).values())) for part in parts)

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

    def _prove(self, eager: TimedModel) -> Coverage:
        made = self._compilation
        step = made.uncompiled and self._workload.step(made.uncompiled, made.weights, self._compiled.history)
        uncompiled = TimedModel(step, self._compiled.inputs) if step else None
        proof = CompilationProof(made.coverage, eager, self._compiled, uncompiled)
        coverage, not_compiled = proof.examine()
        if not_compiled and proof.compiles_late(self._timer.first_calls):
            self._no_time = f"it compiled only after it was timed. Start a new run with --warmup {self._compiled.calls}"
            coverage, not_compiled = proof.examine()
        self._channel.record(coverage=coverage.to_json())
        if not_compiled:
            raise JobEnded("not_compiled", not_compiled)
        return coverage

    def _verify_time(self, eager: TimedModel) -> list[str]:
        """Cross-check the time, and return warnings. On a busy machine, a failed check only costs the job its time."""
        meter, steady = LoadMeter(), self._timer.steady_seconds
        try:
            audit.check_wait(self._compiled, steady)
            return audit.check_unseen_input(self._workload, eager, self._compiled, steady)
        except audit.FalseTime:
            if not meter.stop().disturbed:
                raise
            self._no_time = BUSY
            return []

    def _count_recompilations(self, coverage: Coverage, stalled: int) -> list[str]:
        """`stalled` sizes took so long in their first call that they must have compiled. Returns warnings."""
        reported = coverage.recompilations
        self._channel.record(recompilations=stalled if reported is None else reported)
        if reported is not None and stalled > reported:
            return [f"its first call stalled at {stalled} of the other sizes, but it reports {reported} recompilations"]
        return []

    def _first_call_stalled(self) -> bool:
        calls = self._timer.first_calls
        return bool(calls) and must_have_compiled(calls[0], min(calls))

    def _compile_seconds(self, sizes: Sequence[Measurement]) -> float:
        """Return the time of the compile hook, and of the compiling that the calls of each size did."""
        seconds, first = self._compilation.hook_seconds, sizes[0]._timer
        if getattr(self._compilation.function, "was_called", False) and first.first_calls:
            seconds = max(0.0, seconds - first.steady_seconds)
        return seconds + sum(size._compiling_seconds() for size in sizes)

    def _compiling_seconds(self) -> float:
        """Return what the first call took beyond a steady one, and any later call that must have compiled."""
        if not self._timer.first_calls:
            return 0.0
        steady, (first, *later) = self._timer.steady_seconds, self._timer.first_calls
        clean = [block for block in self._timer.blocks if not block.load.disturbed]
        later = [] if stalls_recur(clean) else [*later, *(stall for block in clean for stall in block.stalls)]
        slow = [first, *(seconds for seconds in later if must_have_compiled(seconds, steady))]
        return sum(max(0.0, seconds - steady) for seconds in slow)
