"""What the right answers are, how far rounding can move them, and whether they can expose a wrong one."""

from __future__ import annotations

import traceback
from dataclasses import dataclass
from typing import Any, Callable, Iterator, Sequence

import torch

from graphnet_core.vocabulary import Precision
from graphnet_core.worker.model import rewrite
from graphnet_core.worker.model.workload import SETS, UNSEEN_SET, Workload
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory
from graphnet_core.worker.tensors import draw

from .verdict import (
    RULES,
    Expected,
    Noise,
    Outputs,
    dtype_name,
    is_float,
    judge,
    noise_between,
    scale_of,
    structure_mismatch,
)

UNMEASURED_NOISE = 2
"""Where a graph cannot run in float64, eager's error is taken to be this many floors."""
FEW_ELEMENTS = 64
TIE_TRIALS = 6


@dataclass(frozen=True)
class Reference:
    baseline: Callable[..., Any]
    """The eager model, at the precision that is timed."""
    baseline_precision: Precision
    expected: Sequence[Sequence[Expected]]
    """By input set, then by output."""
    baseline_calls: Sequence[float]
    """How long the baseline's calls took. They warmed it up."""
    eager_error: float | None
    random: bool
    """The graph draws random numbers, though a repeat gave the same outputs."""


class UninformativeOutputs(JobEnded):
    """The drawn weights are to blame, so others may do better."""

    def __init__(self, message: str) -> None:
        super().__init__("inconclusive", message)


def make_reference(workload: Workload, precision: Precision, use_precision: Callable[[Precision], None]) -> Reference:
    model = workload.module()
    before = _random_state(workload.device)
    outputs = [workload.run(model, index) for index in range(SETS)]
    random = not all(map(torch.equal, before, _random_state(workload.device)))
    for values in outputs:
        for number, value in enumerate(values):
            if not torch.isfinite(value).all():
                raise UninformativeOutputs(f"eager's own output {number} is not finite")
    calls = workload.calls[-SETS:]
    repeated, again = workload.known_call or (0, workload.run(model, 0))
    if structure_mismatch(again, outputs[repeated]) or (random and not all(map(torch.equal, again, outputs[repeated]))):
        raise JobEnded("inconclusive", "the graph is random: eager gives other outputs on every call")

    rules = [RULES[_working_precision(workload, value, precision)] for value in outputs[0]]
    spread = _Spread(outputs)
    spread.add(repeated, again)
    if any(noise.rms > rule.ceiling for noise, rule in zip(spread.noise, rules)):
        raise JobEnded("inconclusive", "eager does not repeat its own outputs")
    exact = 0
    for exact, wide in enumerate(_float64_outputs(workload, outputs), 1):
        spread.add(exact - 1, wide)
        # While eager's error is small beside the floor, one float64 run is enough.
        if all(noise.rms * rule.margin < 2 * rule.floor for noise, rule in zip(spread.noise, rules)):
            break
    eager_error = max(noise.rms for noise in spread.noise) if exact else None
    if not exact:
        spread.noise = [n | Noise(UNMEASURED_NOISE * r.floor, 8 * r.floor) for n, r in zip(spread.noise, rules)]
    for index, shaken in _tie_outputs(workload, max(rule.floor for rule in rules)):
        spread.add(index, shaken)

    use_precision(precision)
    baseline, baseline_precision = _at_precision(workload, model, precision, spread)
    expected = [
        [
            Expected(value, spread.scales[index][n], spread.noise[n], rules[n], spread.tied.get((index, n)))
            for n, value in enumerate(values)
        ]
        for index, values in enumerate(outputs)
    ]
    _test_the_check(outputs, expected)
    calls = calls if baseline_precision == "float32" else workload.calls[-SETS:]
    return Reference(baseline, baseline_precision, expected, calls, eager_error, random)


class _Spread:
    """How far other right computations land from eager's outputs."""

    def __init__(self, outputs: Sequence[Outputs]) -> None:
        self._outputs = outputs
        own = [[scale_of(value) for value in values] for values in outputs]
        # A handful of values can all be small by chance, so they borrow the other input sets' scale.
        self.scales = [
            [max(s[n] for s in own) if v.numel() < FEW_ELEMENTS else own[index][n] for n, v in enumerate(values)]
            for index, values in enumerate(outputs)
        ]
        self.noise = [Noise() for _ in outputs[0]]
        self.tied: dict[tuple[int, int], torch.Tensor] = {}

    def add(self, index: int, others: Outputs) -> None:
        for n, (other, value) in enumerate(zip(others, self._outputs[index])):
            if other.shape != value.shape or not torch.isfinite(other).all():
                continue
            self.noise[n] |= noise_between(other, value, self.scales[index][n])
            if not is_float(value):
                moved = other != value
                self.tied[index, n] = moved | self.tied.get((index, n), moved)


def _random_state(device: torch.device) -> list[torch.Tensor]:
    states = [torch.get_rng_state()]
    if device.type == "cuda":
        states.append(torch.cuda.get_rng_state(device))
    return states


def _working_precision(workload: Workload, output: torch.Tensor, requested: str) -> str:
    """The coarsest format that an output has been through."""
    used = {a.meta.dtype for a in workload.values.arguments if a.role != "scalar"} | {dtype_name(output)}
    if "complex64" in used or requested != "float32":
        used.add(requested)
    return max((name for name in RULES if name in used), key=lambda name: RULES[name].floor, default="float32")


def _float64_outputs(workload: Workload, outputs: Sequence[Outputs]) -> Iterator[Outputs]:
    """For one input set after the other, as long as the graph runs that way."""

    def widen(tensor: torch.Tensor) -> torch.Tensor:
        return tensor.double() if tensor.is_floating_point() else tensor

    try:
        model = workload.module(convert=widen, edits=rewrite.widen(workload.graph.source))
        for index in range(SETS):
            torch.set_default_dtype(torch.float64)
            try:
                wide = workload.run(model, index, widen)
            finally:
                torch.set_default_dtype(torch.float32)
            if any(w.shape != o.shape or not torch.isfinite(w).all() for w, o in zip(wide, outputs[index])):
                return
            yield wide
    except (RuntimeError, TypeError, ValueError, IndexError) as error:
        if is_out_of_memory(error):  # going on would make the tolerance depend on how full the machine is
            raise
        print("The graph does not run in float64:", traceback.format_exc(limit=-1))


def _tie_outputs(workload: Workload, size: float) -> Iterator[tuple[int, Outputs]]:
    """Eager's outputs when the operands of top-k, argmax and the like are shaken by a rounding error."""
    edits = list(rewrite.break_ties(workload.graph.source))
    if not edits:
        return
    trial = 0

    def shake(operand: Any) -> Any:
        if not isinstance(operand, torch.Tensor) or not operand.is_floating_point():
            return operand
        # Each pattern is also tried negated, so that a tie of two is broken both ways.
        pattern = draw.normal(draw.stream(0, "ties", trial // 2), operand.numel(), 0.0, (-1) ** trial)
        step = size / 2 * scale_of(operand.nan_to_num(0, 0, 0))
        return operand + (step * torch.from_numpy(pattern).reshape(operand.shape)).to(operand)

    model = workload.module(edits=edits, names={rewrite.TIE_BREAKER: shake})
    for index in range(SETS):
        for trial in range(TIE_TRIALS):  # noqa: B007 (read by shake)
            yield index, workload.run(model, index)


def _at_precision(
    workload: Workload, model: torch.nn.Module, precision: Precision, spread: _Spread
) -> tuple[Callable[..., Any], Precision]:
    """Eager at the backend's precision where it can do that, whose error then counts as noise."""
    if precision == "float32" or (precision == "tf32" and workload.device.type != "cuda"):
        return model, "float32"

    def autocast(*inputs: torch.Tensor) -> Any:
        with torch.autocast(workload.device.type, dtype=getattr(torch, precision)):
            return model(*inputs)

    baseline = model if precision == "tf32" else autocast
    try:
        lowered = [workload.run(baseline, index) for index in range(SETS)]
    except RuntimeError as error:
        if is_out_of_memory(error):
            raise
        return model, "float32"
    for index, values in enumerate(lowered):
        spread.add(index, values)
    return baseline, precision


def _test_the_check(outputs: Sequence[Outputs], expected: Sequence[Sequence[Expected]]) -> None:
    def passes(candidate: Outputs, index: int) -> bool:
        if structure_mismatch(candidate, outputs[index]):
            return False
        # The smallest outputs first: one fault settles it.
        pairs = sorted(zip(candidate, expected[index]), key=lambda pair: pair[0].numel())
        return not any(judge((value,), [wanted]).mismatch for value, wanted in pairs)

    for index, values in enumerate(outputs):
        if passes(tuple(map(torch.zeros_like, values)), index):
            raise UninformativeOutputs("outputs of all zeros would pass: eager's are zero, or mostly rounding error")
    for other, index in ((0, 1), (0, UNSEEN_SET), (1, UNSEEN_SET)):
        if passes(outputs[other], index):
            raise UninformativeOutputs(
                "the outputs of another input would pass: the input moves them no more than rounding"
            )
