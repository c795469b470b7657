"""Judging a model that the compiler was asked to lower to another precision. Its error is a price, and not a fault."""

from __future__ import annotations

import math
import re
from functools import partial
from typing import Any, Sequence

import torch

from graphnet_core.common.operators import computes
from graphnet_core.common.vocabulary import Precision
from graphnet_core.worker.process.status import is_out_of_memory
from graphnet_core.worker.tensors.equality import Outputs, is_float, same_elements

from .reference import Reference
from .verdict import RULES, Expected, Judgement, Mismatch, noise_between

_SCORING = ("linear", "addmm", "matmul", "softmax", "log_softmax")
_NO_WORK = ("size", "dim", "numel", "float", "dropout", "cpu", "is_floating_point")


def judge_lowered(reference: Reference, index: int, results: Outputs, precision: Precision) -> Judgement:
    """Measure the error. It is a fault only in 16 bits, if it is gross, and far more than eager has in those."""
    expected = reference.expected[index]
    error = max(map(_error, results, expected), default=0.0)
    peak = max((_peak(got, wanted) for got, wanted in zip(results, expected)), default=None)
    rule = RULES.get(precision)
    if rule and rule.ceiling < error < math.inf and error > rule.margin * _eagers_error(reference, index, precision):
        message = f"its results differ by {error:.0%} of their scale, which rounding to {precision} cannot explain"
        return Judgement(Mismatch("values", message, rule.ceiling, error, peak), None, peak, error)
    return Judgement(None, None, peak, error)


def _error(got: torch.Tensor, expected: Expected) -> float:
    """Return the RMS error of floats, or the share of integers that differ. It is infinite after an overflow."""
    want = expected.value
    if got.shape != want.shape:
        return math.inf
    if not is_float(want):
        differs = got != want if expected.tied is None else (got != want) & ~expected.tied
        return float(differs.sum()) / max(1, want.numel())
    if (~(got.isfinite() & want.isfinite()) & ~same_elements(got, want)).any():
        return math.inf
    return noise_between(got, want, expected.scale or expected.rule.floor).rms


def _peak(got: torch.Tensor, expected: Expected) -> float:
    return noise_between(got, expected.value, 1.0).peak if got.shape == expected.value.shape else math.inf


def _eagers_error(reference: Reference, index: int, precision: Precision) -> float:
    workload = reference.workload
    autocast = partial(torch.autocast, workload.device.type, dtype=getattr(torch, precision))
    try:
        results = workload.run(workload.eager(around=autocast), index)
    except RuntimeError as error:  # torch lacks a kernel
        if is_out_of_memory(error):
            raise
        return 0.0
    return max(map(_error, results, reference.expected[index]))


def in_eagers_dtypes(returned: Any, expected: Sequence[Expected]) -> Any:
    """Widen outputs that have come out in 16 bits, as they do under autocast."""
    if not isinstance(returned, (tuple, list)) or len(returned) > len(expected):
        return returned
    pairs = zip(returned, (wanted.value for wanted in expected))
    narrow = (torch.float16, torch.bfloat16)
    return [
        got.to(want.dtype) if getattr(got, "dtype", None) in narrow and is_float(want) else got for got, want in pairs
    ]


def likeness(results: Outputs, expected: Sequence[Expected], code: str) -> dict[str, float | None]:
    """Return the record's `cosine`, which is the lowest of any output, and its `top1_agreement`."""
    outputs = [
        (got.double(), wanted.value.double())
        for got, wanted in zip(results, expected)
        if got.is_floating_point() and got.shape == wanted.value.shape and got.numel()
        if not (wanted.argument or wanted.gradient_of or wanted.buffer)
    ]
    cosines = [_cosine(*pair) for pair in outputs]
    top1 = None
    if outputs and outputs[0][0].dim() > 1 and outputs[0][0].size(-1) > 1 and _ends_in_scores(code):
        top1 = float((outputs[0][0].argmax(-1) == outputs[0][1].argmax(-1)).double().mean())
    return {"cosine": min((one for one in cosines if math.isfinite(one)), default=None), "top1_agreement": top1}


def _cosine(got: torch.Tensor, want: torch.Tensor) -> float:
    ordinary = want.abs() < 1e30
    got, want = got[ordinary], want[ordinary]
    if want.any() and not got.any():
        return 0.0
    return float((got @ want / (got.norm() * want.norm())).clamp(-1, 1))


def _ends_in_scores(code: str) -> bool:
    """A model's first output is taken for scores if the last thing that it computes is a linear layer or a softmax."""
    names = (name for name in re.findall(r"\.(\w+?)(?:\.default|\.int)?\(", code) if not name.startswith("__"))
    working = [name for name in names if computes(f"aten::{name}") and name not in _NO_WORK]
    return bool(working) and working[-1] in _SCORING
