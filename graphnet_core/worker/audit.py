"""Cross-checks that the compiler ran and that the measured time is real."""

from __future__ import annotations

from statistics import median
from time import perf_counter
from typing import Any

from ..operators import record_operators
from .backend import Backend
from .case import SETS, TIMED_SETS, UNSEEN_SET
from .outcome import Stop
from .side import Side
from .timing import SLOWED, Timings, is_stall

LAZY_CALLS = 32
LAZY_S = 2.0
NOISY = 0.05


def prove_compiled(backend: Backend, eager: Side, compiled: Side, calls: list[float]) -> dict[str, Any]:
    """The coverage for the record. A backend that compiles lazily gets more calls, which join `calls`."""
    coverage, fault = _coverage(backend, eager, compiled)
    if fault:
        deadline = perf_counter() + LAZY_S
        for number in range(LAZY_CALLS):
            calls.append(compiled.call(TIMED_SETS[number % 2]).seconds)
            if is_stall(calls[-1], min(calls)) or perf_counter() > deadline:
                break
        coverage, fault = _coverage(backend, eager, compiled)
    if fault:
        raise Uncompiled(fault, coverage)
    return coverage


class Uncompiled(Stop):
    def __init__(self, message: str, coverage: dict[str, Any]) -> None:
        super().__init__("not_compiled", message)
        self.coverage = coverage


def _coverage(backend: Backend, eager: Side, compiled: Side) -> tuple[dict[str, Any], str | None]:
    coverage = backend.coverage(compiled.function)
    fault = None
    if coverage.empty:
        fault = "nothing was compiled" + "".join(f": {reason}" for reason in list(coverage.reasons)[:1])
    elif not coverage.control and _operators(compiled) == _operators(eager):
        claim = ", although its coverage says otherwise" if coverage.engines or coverage.ops_compiled else ""
        fault = f"it runs the model eagerly: the profiler sees exactly eager's operators{claim}"
    return coverage.to_json(), fault


def _operators(side: Side) -> list[str]:
    inputs = side.inputs(TIMED_SETS[0])
    return record_operators(lambda: side.function(*inputs))


def check_wait(timings: Timings, output_bytes: int, outputs: int) -> None:
    """Getting finished outputs to the host is quick. If it is not, they were not finished."""
    timed, copy = median(timings.compiled.seconds), min(timings.compiled.copy_seconds)
    transfer = 3 * median(timings.eager.copy_seconds) + output_bytes / 1e9 + 0.0002 * outputs
    if copy > 0.25 * timed + transfer:
        raise Stop(
            "wrong",
            f"returned before its work was done: a call and its wait take {timed * 1000:.3g} ms, but reading "
            f"the outputs takes {copy * 1000:.3g} ms more. graphnet_synchronize must wait for them",
        )


def check_unseen_input(eager: Side, compiled: Side, timings: Timings) -> None:
    """A new input must give the right answer, and take as long as the ones that were timed."""
    steady = median(timings.compiled.seconds)
    if compiled.call(UNSEEN_SET).seconds < 2 * steady:
        return

    def slowdown(side: Side) -> float:
        new, old = [], []
        for index in range(SETS, SETS + 5):
            side.inputs(index)
            side.call(TIMED_SETS[0])
            new.append(side.call(index, inspect=False).seconds)
            old.append(side.call(TIMED_SETS[1]).seconds)
        return min(new) / (median(old) + 0.00002)

    factor = slowdown(compiled)
    if factor > 2 and factor > 2 * slowdown(eager):
        raise Stop(
            "wrong", f"caches its answers: new inputs take {factor:.0f} times as long as repeated ones"
        )


def timing_warnings(timings: Timings, eager_alone: float, half_width: float) -> list[str]:
    warnings = []
    if half_width > NOISY:
        warnings.append("noisy: the interval is wider than 5% each way")
    if min(timings.eager.seconds) > SLOWED**2 * eager_alone + 0.0001:
        warnings.append("eager ran slower beside this backend than it did before the backend was loaded")
    return warnings
