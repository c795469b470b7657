"""Cross-checks that the compiler ran and that the measured time is real."""

from __future__ import annotations

from functools import cached_property
from statistics import median
from time import perf_counter
from typing import Any, Callable

from graphnet_core.operators import record_operators
from graphnet_core.plugin.coverage import Coverage
from graphnet_core.worker.backend import Backend
from graphnet_core.worker.model.workload import SETS, TIMED_SETS, UNSEEN_SET
from graphnet_core.worker.process.status import JobEnded
from graphnet_core.worker.timing.pairs import SLOWED, Timings, is_stall
from graphnet_core.worker.timing.timed_model import TimedModel

LAZY_CALLS = 32
LAZY_S = 2.0
SECOND_LOOKS = 10
"""A slow copy may be a busy machine, so it must repeat this often."""
NOISY = 0.05


class CompilationProof:
    """Tells whether the compiled side runs compiled code.

    It uses the profiler, and a backend's coverage hook may too. On a GPU that attaches CUPTI for good, which makes
    every launch slower, and so eager slowest. Hence it is asked only after timing.
    """

    def __init__(
        self, backend: Backend, eager: TimedModel, compiled: TimedModel, rewritten: Callable[..., Any] | None
    ) -> None:
        """`rewritten` is the model that the backend was given, if passes made that differ from eager's."""
        self._backend, self._eager, self._compiled, self._rewritten = backend, eager, compiled, rewritten

    @cached_property
    def _uncompiled(self) -> list[list[str]]:
        sequences = [_operators(self._eager.function, self._eager)]
        if self._rewritten:
            sequences.append(_operators(self._rewritten, self._compiled))
        return sequences

    def examine(self) -> tuple[Coverage, str | None]:
        """The coverage, and why the model does not count as compiled, if it does not."""
        compiled = self._compiled
        coverage = self._backend.coverage(compiled.function)
        if coverage.empty:
            return coverage, coverage.explained("nothing was compiled")
        if not coverage.control and _operators(compiled.function, compiled) in self._uncompiled:
            claim = ", although its coverage says otherwise" if coverage.engines or coverage.ops_compiled else ""
            return coverage, f"it runs the model eagerly: the profiler sees exactly eager's operators{claim}"
        return coverage, None

    def compiles_late(self, calls: list[float]) -> bool:
        """Gives a backend that compiles lazily more calls, which join `calls`."""
        deadline = perf_counter() + LAZY_S
        for number in range(LAZY_CALLS):
            calls.append(self._compiled.call(TIMED_SETS[number % 2]).seconds)
            if is_stall(calls[-1], min(calls)) or perf_counter() > deadline:
                break
        return self.examine()[1] is None


def _operators(function: Callable[..., Any], side: TimedModel) -> list[str]:
    inputs = side.inputs.get(TIMED_SETS[0])
    return record_operators(lambda: function(*inputs))


def check_wait(compiled: TimedModel, timings: Timings, output_bytes: int, outputs: int) -> None:
    """Getting finished outputs to the host is quick. If it is not, they were not finished."""
    timed, copy = median(timings.compiled.seconds), min(timings.compiled.copy_seconds)
    transfer = 3 * median(timings.eager.copy_seconds) + output_bytes / 1e9 + 0.0002 * outputs
    for number in range(SECOND_LOOKS):
        if copy <= 0.25 * timed + transfer:
            break
        copy = min(copy, compiled.call(TIMED_SETS[number % 2]).copy_seconds)
    else:
        raise JobEnded(
            "wrong",
            f"returned before its work was done: a call and its wait take {timed * 1000:.3g} ms, but reading "
            f"the outputs takes {copy * 1000:.3g} ms more. graphnet_synchronize must wait for them",
            "false_time",
        )


def check_unseen_input(eager: TimedModel, compiled: TimedModel, timings: Timings) -> None:
    """A new input must give the right answer, and take as long as the ones that were timed."""
    steady = median(timings.compiled.seconds)
    if compiled.call(UNSEEN_SET).seconds < 2 * steady:
        return

    def slowdown(side: TimedModel) -> float:
        new, old = [], []
        for index in range(SETS, SETS + 5):
            side.inputs.get(index)
            side.call(TIMED_SETS[0])
            new.append(side.call(index, inspect=False).seconds)
            old.append(side.call(TIMED_SETS[1]).seconds)
        return min(new) / (median(old) + 0.00002)

    factor = slowdown(compiled)
    if factor > 2 and factor > 2 * slowdown(eager):
        raise JobEnded(
            "wrong", f"caches its answers: new inputs take {factor:.0f} times as long as repeated ones", "false_time"
        )


def timing_warnings(timings: Timings, eager_solo_seconds: float, half_width: float) -> list[str]:
    warnings = []
    if half_width > NOISY:
        warnings.append("noisy: the interval is wider than 5% each way")
    if min(timings.eager.seconds) > SLOWED**2 * eager_solo_seconds + 0.0001:
        warnings.append("eager ran slower beside this backend than it did before the backend was loaded")
    return warnings
