"""Judging outputs against eager's. docs/method.md gives the rule and the reasons for it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, Sequence, Tuple

import torch

from graphnet_core.results.ladder import STEPS, tolerances
from graphnet_core.vocabulary import Fault

Outputs = Tuple[torch.Tensor, ...]

MASK_MAGNITUDE = 1e30
"""Larger values are attention masks, and would drown the scale of everything else."""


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
    """How far two right computations of an output lie isolate_blocks, as shares of its scale."""

    rms: float = 0.0
    peak: float = 0.0

    def __or__(self, other: Noise) -> Noise:
        return Noise(max(self.rms, other.rms), max(self.peak, other.peak))


@dataclass(frozen=True)
class Expected:
    """One output of eager, and how closely it must be matched."""

    value: torch.Tensor
    scale: float
    noise: Noise
    rule: Rule
    tied: torch.Tensor | None = None
    """For integers: the elements that a near tie decides."""

    @property
    def allowed(self) -> float:
        return self.rule.floor + self.rule.margin * self.noise.rms


@dataclass(frozen=True)
class Mismatch:
    kind: Fault
    message: str


@dataclass(frozen=True)
class Judgement:
    mismatch: Mismatch | None = None
    doubt: str | None = None
    """The outputs are within the graph's own noise, but that is too much to call them right."""
    max_abs_error: float | None = None
    relative_error: float | None = None


def is_float(tensor: torch.Tensor) -> bool:
    return tensor.is_floating_point() or tensor.is_complex()


def dtype_name(tensor: torch.Tensor) -> str:
    return str(tensor.dtype).rpartition(".")[2]


def _wide(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to(torch.complex128 if tensor.is_complex() else torch.float64)


def _rms(magnitudes: torch.Tensor) -> float:
    return float(torch.linalg.vector_norm(magnitudes)) / math.sqrt(max(1, magnitudes.numel()))


def _errors(got: torch.Tensor, want: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The size of each error and of each wanted value. Masks count as 0 where both sides have them."""
    got, want = _wide(got), _wide(want)
    error, size = (got - want).abs(), want.abs()
    if size.numel() and size.max() > MASK_MAGNITUDE:
        masks = size > MASK_MAGNITUDE
        error = error.masked_fill(masks & (error <= 0.01 * size), 0)
        size = size.masked_fill(masks, 0)
    return error, size


def scale_of(value: torch.Tensor) -> float:
    size = _wide(value).abs()
    return _rms(size.masked_fill_(size > MASK_MAGNITUDE, 0))


def noise_between(other: torch.Tensor, value: torch.Tensor, scale: float) -> Noise:
    if not is_float(value) or not value.numel() or not scale:
        return Noise()
    error = _errors(other, value)[0]
    return Noise(_rms(error) / scale, float(error.max()) / scale)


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
    """Compares values. The structure has been checked."""
    each = [_judge_one(f"output {i}", *pair) for i, pair in enumerate(zip(got, expected))]
    return Judgement(
        next((j.mismatch for j in each if j.mismatch), None),
        next((j.doubt for j in each if j.doubt), None),
        max((j.max_abs_error for j in each if j.max_abs_error is not None), default=None),
        max((j.relative_error for j in each if j.relative_error is not None), default=None),
    )


def _judge_one(label: str, got: torch.Tensor, expected: Expected) -> Judgement:
    want, rule, count = expected.value, expected.rule, got.numel()
    if torch.equal(got, want):
        return Judgement(None, None, 0.0, 0.0)
    if not is_float(want):
        return Judgement(_integer_mismatch(label, got, expected))
    broken = int((~torch.isfinite(got)).sum())
    if broken:
        return Judgement(
            Mismatch("values", f"{label} has NaN or infinity in {broken} of {count} elements where eager has none")
        )
    error, size = _errors(got, want)
    scale = expected.scale or rule.floor
    peak, relative = float(error.max()), _rms(error) / scale
    beyond = error > 4 * rule.floor * (scale + size) + rule.margin * expected.noise.peak * scale
    outliers = int(beyond.sum())
    message = doubt = None
    if outliers and (relative <= expected.allowed or outliers < count / 100):
        worst = int((error * beyond).argmax())
        message = (
            f"{label} differs in {outliers} of {count} elements: element {worst} is "
            f"{got.flatten()[worst].item():.6g} where eager has {want.flatten()[worst].item():.6g}"
        )
    elif relative > expected.allowed:
        how = f"differs by {100 * relative:.3g}% of its scale, where rounding explains {100 * expected.allowed:.2g}%"
        message = f"{label} {how if got.any() else 'is all zeros'}"
    elif relative > rule.ceiling:
        doubt = f"{label} differs by {100 * relative:.2g}%, but rounding alone moves this graph's output as much"
    return Judgement(Mismatch("values", message) if message else None, doubt, peak, relative)


def _integer_mismatch(label: str, got: torch.Tensor, expected: Expected) -> Mismatch | None:
    differs = got != expected.value
    if expected.tied is not None:
        differs &= ~expected.tied
    count = int(differs.sum())
    if not count:
        return None
    return Mismatch("integers", f"{label} differs in {count} of {got.numel()} integer elements that no tie explains")


def lowest_step(got: Outputs, expected: Sequence[Expected]) -> int | None:
    """The lowest step of the tolerance ladder that all outputs pass, if any.

    Steps only loosen, so each looks at just the elements that failed the one before.
    """
    step = STEPS[0]
    for mine, theirs in zip(got, expected):
        want = theirs.value
        if not is_float(want):
            if _integer_mismatch("", mine, theirs):
                return None
            continue
        if torch.equal(mine, want):
            continue
        error, size = (_wide(mine) - _wide(want)).abs(), _wide(want).abs()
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
