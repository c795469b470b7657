"""Judging outputs against eager's. docs/method.md gives the rule and the reasons for it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any, Sequence

import torch

from graphnet_core.common.vocabulary import Fault
from graphnet_core.results.ladder import STEPS, tolerances
from graphnet_core.worker.tensors.equality import Outputs, dtype_name, is_float, same_elements

MASK_MAGNITUDE = 1e30
"""Larger values are attention masks. Libraries differ on the exact value, so 1% is allowed."""
LARGE, OUTSIZE_FACTOR = 1e5, 1e4
"""A value above the first, and the second times the ordinary ones, would drown the scale of everything else."""
FEW_ELEMENTS = 64
GRADIENT_CEILING = 0.05
"""One ReLU that rounding tips the other way moves every earlier gradient of a deep network by up to about 1%."""
GRADIENT_FACTOR = 5e-3
"""Such noise points anywhere. A gradient that is too large or too small by this share has another cause."""


@dataclass(frozen=True)
class Rule:
    floor: float
    """Error that is always allowed, as a share of the output's RMS."""
    margin: float
    """How many times eager's own error is allowed on top."""
    ceiling: float
    """An error above this share never passes, however noisy the graph."""


RULES = {
    "float64": Rule(1e-11, 10, 1e-6),
    "float32": Rule(5e-5, 10, 5e-3),
    "tf32": Rule(2e-3, 4, 0.1),
    "float16": Rule(2e-3, 4, 0.1),
    "bfloat16": Rule(1.6e-2, 4, 0.25),
}


@dataclass(frozen=True)
class Noise:
    """How far two right computations of an output lie apart, as shares of its scale."""

    rms: float = 0.0
    peak: float = 0.0
    along: float = 0.0
    """The part of `rms` that only makes the whole output larger or smaller."""

    def __or__(self, other: Noise) -> Noise:
        return Noise(max(self.rms, other.rms), max(self.peak, other.peak), max(self.along, other.along))

    def __mul__(self, factor: float) -> Noise:
        return Noise(self.rms * factor, self.peak * factor, self.along * factor)


@dataclass(frozen=True)
class Expected:
    """One result of eager, an output, a gradient or a written argument, and how closely it must be matched."""

    value: torch.Tensor
    scale: float
    noise: Noise
    rule: Rule
    tied: torch.Tensor | None = None
    """For integers: the elements that a near tie decides."""
    approximation: Noise = Noise()
    """What approximate curves add, and for a gradient also kinks. It gets no margin."""
    argument: str | None = None
    """Its name, if it is a written argument."""
    buffer: str | None = None
    """Its name, if it is a tensor that the module updates."""
    gradient_of: str | None = None
    """The name of an argument, if it is that one's gradient."""

    @property
    def allowed(self) -> float:
        return self.rule.floor + self.rule.margin * self.noise.rms + self.approximation.rms


@dataclass(frozen=True)
class Mismatch:
    kind: Fault
    message: str
    allowed: float | None = None
    """The tolerance of the result that failed."""
    relative_error: float | None = None
    """The error that failed the check, as a share of the result's scale. Checks of shapes or integers have none."""
    max_abs_error: float | None = None


@dataclass(frozen=True)
class Judgement:
    mismatch: Mismatch | None = None
    doubt: str | None = None
    """The outputs are within the graph's own noise, but that is too much to call them right."""
    max_abs_error: float | None = None
    relative_error: float | None = None


def _wide(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to(torch.complex128 if tensor.is_complex() else torch.float64)


def _rms(magnitudes: torch.Tensor) -> float:
    return float(torch.linalg.vector_norm(magnitudes)) / math.sqrt(max(1, magnitudes.numel()))


def _outsize(size: torch.Tensor) -> torch.Tensor | None:
    """The elements that are no part of the scale: NaN, infinity, masks, and the few that dwarf the rest."""
    if not size.numel() or size.max() <= LARGE:
        return None
    ordinary = size[(size > 0) & (size <= MASK_MAGNITUDE)]
    typical = float(ordinary.kthvalue(1 + ordinary.numel() // 4).values) if ordinary.numel() else 0.0
    return ~(size <= min(max(LARGE, OUTSIZE_FACTOR * typical), MASK_MAGNITUDE))


def _errors(got: torch.Tensor, want: torch.Tensor, scale: float) -> tuple[torch.Tensor, torch.Tensor]:
    """The size of each error and of each wanted value, both 0 where either side is not finite.

    An outsize value is shrunk to `scale` along with its error, so that each is judged by its own size.
    """
    got, want = _wide(got), _wide(want)
    error, size = (got - want).abs().nan_to_num(0, 0), want.abs()
    outsize = _outsize(size)
    if outsize is None:
        return error, size
    share = (error / size).nan_to_num(0, 0)
    share = share.masked_fill((size > MASK_MAGNITUDE) & (share <= 0.01), 0)
    return torch.where(outsize, share * scale, error), size.masked_fill(outsize, 0)


def scale_of(value: torch.Tensor) -> float:
    size = _wide(value).abs()
    outsize = _outsize(size)
    return _rms(size if outsize is None else size.masked_fill_(outsize, 0))


def noise_between(other: torch.Tensor, value: torch.Tensor, scale: float) -> Noise:
    if not is_float(value) or not value.numel() or not scale:
        return Noise()
    error = _errors(other, value, scale)[0]
    return Noise(_rms(error) / scale, float(error.max()) / scale, abs(_along(other, value)) / scale)


def _along(got: torch.Tensor, want: torch.Tensor) -> float:
    """The RMS of the part of the error that is a multiple of `want`. It is negative if `got` is the smaller."""
    got, want = _wide(got).flatten(), _wide(want).flatten()
    along = float(torch.vdot(want, got - want).real / (_rms(want.abs()) * want.numel()))
    return along if math.isfinite(along) else 0.0


def structure_mismatch(got: Any, want: Sequence[torch.Tensor]) -> Mismatch | None:
    if not isinstance(got, (tuple, list)):
        return Mismatch(
            "structure", f"returned a {type(got).__name__} where eager returns a tuple of {len(want)} tensors"
        )
    if len(got) != len(want):
        return Mismatch("structure", f"returned {len(got)} outputs where eager returns {len(want)}")
    for index, (mine, theirs) in enumerate(zip(got, want)):
        if not isinstance(mine, torch.Tensor):
            return Mismatch("structure", f"output {index} is a {type(mine).__name__}, not a tensor")
        if mine.shape != theirs.shape:
            return Mismatch(
                "shape", f"output {index} has shape {list(mine.shape)} where eager has {list(theirs.shape)}"
            )
        if mine.dtype != theirs.dtype:
            return Mismatch(
                "dtype", f"output {index} has dtype {dtype_name(mine)} where eager has {dtype_name(theirs)}"
            )
    return None


def judge(got: Outputs, expected: Sequence[Expected]) -> Judgement:
    """Compares the values of a call's results. The structure of its outputs has been checked."""
    each = [_judge_result(number, mine, wanted) for number, (mine, wanted) in enumerate(zip(got, expected))]
    return Judgement(
        next((j.mismatch for j in each if j.mismatch), None),
        next((j.doubt for j in each if j.doubt), None),
        max((j.max_abs_error for j in each if j.max_abs_error is not None), default=None),
        max((j.relative_error for j in each if j.relative_error is not None), default=None),
    )


def _judge_result(number: int, got: torch.Tensor, expected: Expected) -> Judgement:
    if expected.argument:
        return _judge_written(got, expected)
    if expected.gradient_of:
        return _as_fault("gradient", _judge_gradient(got, expected))
    return _judge_one(f"the model's {expected.buffer}" if expected.buffer else f"output {number}", got, expected)


def _judge_gradient(got: torch.Tensor, expected: Expected) -> Judgement:
    label, rule = f"the gradient of {expected.gradient_of}", expected.rule
    judgement = _judge_one(label, got, expected)
    error = judgement.relative_error or 0.0
    if judgement.mismatch or error <= GRADIENT_FACTOR or got.numel() < FEW_ELEMENTS:
        return judgement
    along = _along(got, expected.value) / (expected.scale or rule.floor)
    allowed = max(GRADIENT_FACTOR, rule.floor + rule.margin * expected.noise.along + expected.approximation.along)
    if abs(along) <= max(allowed, error / 2):
        return judgement
    message = f"{label} is {100 * abs(along):.2g}% too {'large' if along > 0 else 'small'}"
    mismatch = Mismatch("gradient", message, allowed, abs(along), judgement.max_abs_error)
    return replace(judgement, mismatch=mismatch, doubt=None)


def _judge_written(got: torch.Tensor, expected: Expected) -> Judgement:
    label = f"the argument {expected.argument}, which the graph writes to,"
    if got.shape != expected.value.shape:
        return Judgement(Mismatch("written_argument", f"{label} has another shape than eager leaves it in"))
    return _as_fault("written_argument", _judge_one(label, got, expected))


def _as_fault(kind: Fault, judgement: Judgement) -> Judgement:
    if judgement.mismatch is None:
        return judgement
    return replace(judgement, mismatch=replace(judgement.mismatch, kind=kind))


def _judge_one(label: str, got: torch.Tensor, expected: Expected) -> Judgement:
    want, rule, count = expected.value, expected.rule, got.numel()
    if torch.equal(got, want):
        return Judgement(None, None, 0.0, 0.0)
    if not is_float(want):
        return Judgement(_integer_mismatch(label, got, expected))
    misplaced = _non_finite_mismatch(label, got, want)
    if misplaced:
        return Judgement(misplaced)
    scale = expected.scale or rule.floor
    error, size = _errors(got, want, scale)
    peak, relative = float(error.max()), _rms(error) / scale
    noise = (rule.margin * expected.noise.peak + expected.approximation.peak) * scale
    beyond = error > 4 * rule.floor * (scale + size) + noise
    outliers = int(beyond.sum())
    if outliers and (relative <= expected.allowed or outliers < count / 100):
        message = f"{label} differs in {outliers} of {count} elements: {_example(got, want, error * beyond)}"
        failed = float(error[beyond].max()) / scale
    elif relative > expected.allowed:
        how = f"differs by {100 * relative:.3g}% of its scale, where rounding explains {100 * expected.allowed:.2g}%"
        message = f"{label} {how if got.any() else 'is all zeros'}"
        failed = relative
    elif relative > rule.ceiling:
        doubt = f"{label} differs by {100 * relative:.2g}%, but rounding alone moves this graph's output as much"
        return Judgement(None, doubt, peak, relative)
    else:
        return Judgement(None, None, peak, relative)
    slight = relative <= rule.ceiling and bool((error <= 4 * rule.ceiling * (scale + size)).all())
    mismatch = Mismatch("imprecise" if slight else "values", message, min(expected.allowed, rule.ceiling), failed, peak)
    return Judgement(mismatch, None, peak, relative)


def _non_finite_mismatch(label: str, got: torch.Tensor, want: torch.Tensor) -> Mismatch | None:
    """NaN and each infinity must be exactly where eager has them."""
    misplaced = ~(torch.isfinite(got) & torch.isfinite(want)) & ~same_elements(got, want)
    count = int(misplaced.sum())
    if not count:
        return None
    where = f"in {count} of {got.numel()} elements: {_example(got, want, misplaced.double())}"
    return Mismatch("values", f"{label} differs from eager's in NaN or infinity, {where}")


def _example(got: torch.Tensor, want: torch.Tensor, badness: torch.Tensor) -> str:
    """Describe the worst element without its values, since an output may be a user's own weight or input."""
    worst = int(badness.argmax())
    mine, theirs = (tensor.flatten()[worst] for tensor in (got, want))
    if mine.isfinite() and theirs.isfinite():
        return f"element {worst} is off by {float((mine - theirs).abs()):.1g}"
    shown = ("a finite number" if value.isfinite() else f"{value.item():g}" for value in (mine, theirs))
    return "element {} is {} where eager has {}".format(worst, *shown)


def _integer_mismatch(label: str, got: torch.Tensor, expected: Expected) -> Mismatch | None:
    differs = got != expected.value
    if expected.tied is not None:
        differs &= ~expected.tied
    count = int(differs.sum())
    if not count:
        return None
    return Mismatch("integers", f"{label} differs in {count} of {got.numel()} integer elements that no tie explains")


def lowest_step(got: Outputs, expected: Sequence[Expected]) -> int | None:
    """The lowest step of the tolerance ladder that all results pass, if any.

    Steps only loosen, so each looks at just the elements that failed the one before.
    """
    step = STEPS[0]
    for mine, theirs in zip(got, expected):
        want = theirs.value
        if mine.shape != want.shape:
            return None
        if not is_float(want):
            if _integer_mismatch("", mine, theirs):
                return None
            continue
        if torch.equal(mine, want):
            continue
        error, size = (_wide(mine) - _wide(want)).abs(), _wide(want).abs()
        special = ~torch.isfinite(want)
        if special.any():
            error, size = error.masked_fill(special & same_elements(mine, want), 0), size.masked_fill(special, 0)
        while True:
            atol, rtol = tolerances(dtype_name(want), step)
            failing = ~(error <= atol + rtol * size)
            if not failing.any():
                break
            step += 1
            if step not in STEPS:
                return None
            error, size = error[failing], size[failing]
    return step
