"""Whether a compiled result is wrong. Only what eager itself is sure of is judged.

Eager runs again in float64, with inputs and intermediate results moved by a few roundings, with other strides, and with
another answer wherever torch promises none. An element may be off by ten times as much as it moves in those runs.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Iterator, Optional, Sequence

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from .case import Case, Inputs
from .layouts import with_gaps, with_values
from .undefined import Spoiler, only_moves

MARGIN = 10
RELATIVE = {torch.bfloat16: 6e-2, torch.float16: 1e-2, torch.complex32: 1e-2}
USUAL_RELATIVE = 1e-3
"""An error of this share is always allowed, and so is a tenth of it in absolute terms."""
EXACT_UP_TO = 1024
"""One operator must get halves and whole numbers of this size right, ties included, so those are not moved."""


@dataclass(frozen=True)
class Failure:
    status: str
    message: str
    fault: Optional[str] = None
    result: int = 0
    """The position of the wrong result, among those of `Case.results`."""
    place: tuple[int, ...] = ()
    """The index of its worst element."""
    allowed: float = 0.0
    numbers: str = ""
    """The two values of that element, in words. They may give a user's own values away."""


def judge(case: Case, inputs: Inputs, got: Sequence[Any], want: Sequence[torch.Tensor], device: Any) -> Failure | None:
    """Compare all results of one call."""
    if len(got) != len(want) or not all(map(torch.is_tensor, got)):
        return Failure("wrong", f"it does not return {case.habits.outputs} tensors, as eager does", "structure")
    others: list[Sequence[torch.Tensor]] | None = None
    for position, (mine, theirs) in enumerate(zip(got, want)):
        if _mismatch(case, position, len(want), mine, theirs, []) is None:
            continue
        try:  # Most results are right, so eager runs again only for the others.
            others = others or list(_other_answers(case, inputs, device))
        except Exception:
            return None
        failure = _mismatch(case, position, len(want), mine, theirs, [other[position] for other in others])
        if failure:
            return failure
    return None


def is_defined(case: Case, inputs: Inputs) -> bool:
    """Say whether torch promises all that happens in this call."""
    spoiler = Spoiler()
    with suppress(Exception), spoiler:
        case.eager(inputs)
    return not spoiler.has_spoilt


def _other_answers(case: Case, inputs: Inputs, device: torch.device) -> Iterator[Sequence[torch.Tensor]]:
    for undefined in (torch.nan, 1.0):  # The first frees eager's numbers, and the second its NaNs.
        with Spoiler(undefined):
            spoilt = case.eager(inputs)
        yield spoilt
    for number, sign in ((0, 1), (0, -1), (1, 1), (1, -1)):
        generator = torch.Generator().manual_seed(number)
        with suppress(Exception):
            yield case.eager({name: _moved(case, one, sign, generator) for name, one in inputs.items()})
    for sign in (1, -1) if len(case.steps) > 1 else ():
        with suppress(Exception):
            with _Rounding(sign):
                rounded = case.eager(inputs)
            yield rounded
    with suppress(Exception):  # With gaps, eager leaves its vector code.
        yield case.eager({name: with_gaps(one) for name, one in inputs.items()})
    with suppress(Exception):
        yield _in_float64(case, inputs)
    if device.type == "cuda":
        yield case.eager(inputs, case.model(lambda weight: weight.to(device)), device)


class _Rounding(TorchDispatchMode):
    """This adds a rounding error to the result of each operator, which a later operator may enlarge."""

    def __init__(self, sign: int) -> None:
        super().__init__()
        self._sign = sign

    def __torch_dispatch__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = function(*args, **(kwargs or {}))
        if torch.is_tensor(result) and result.is_floating_point() and not only_moves(function):
            step = self._sign * max(torch.finfo(result.dtype).eps, 1e-7)
            result.add_(step * (result.abs().nan_to_num(0, 0) + 1))
        return result


def _moved(case: Case, tensor: torch.Tensor, sign: int, generator: torch.Generator) -> torch.Tensor:
    if not (tensor.is_floating_point() or tensor.is_complex()):
        return tensor
    limits, wide = torch.finfo(tensor.dtype), _wide(tensor)
    step = sign * max(limits.eps, 1e-7) * (4 * torch.randint(2, tensor.shape, generator=generator) - 2).double()
    moved = wide * (1 + step) + (step if case.gradients else 0)  # A gradient at a kink may be that of either side.
    if tensor.is_floating_point():
        is_exact = (wide * 2 == (wide * 2).round()) & (wide.abs() <= EXACT_UP_TO)
        stays = wide.isinf() | (is_exact & (len(case.steps) == 1 and not case.gradients))
        moved = torch.where(stays, wide, moved.clamp(limits.min, limits.max))
    return with_values(tensor, moved.to(tensor.dtype))


def _in_float64(case: Case, inputs: Inputs) -> Sequence[torch.Tensor]:
    def widened(tensor: torch.Tensor) -> torch.Tensor:
        return with_values(tensor, _wide(tensor)) if tensor.is_floating_point() or tensor.is_complex() else tensor

    torch.set_default_dtype(torch.float64)
    try:
        return case.eager({name: widened(one) for name, one in inputs.items()}, case.model(widened))
    finally:
        torch.set_default_dtype(torch.float32)


def _wide(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to(torch.complex128 if tensor.is_complex() else torch.float64)


def _mismatch(
    case: Case, position: int, results: int, got: torch.Tensor, want: torch.Tensor, others: Sequence[torch.Tensor]
) -> Failure | None:
    if any(other.shape != want.shape for other in others):
        return None
    label, fault = _label(case, position, results)
    if want.is_complex() and got.is_floating_point() and got.shape == (*want.shape, 2):
        got = torch.complex(*got.to(want.real.dtype).unbind(-1))  # ONNX holds a complex number as a pair.
    if got.shape != want.shape:
        return Failure("wrong", f"{label} has the shape {[*got.shape]}, and eager's {[*want.shape]}", "shape", position)
    if got.dtype != want.dtype:
        dtypes = f"{got.dtype}, and eager's {want.dtype}".replace("torch.", "")
        return Failure("wrong", f"{label} has the dtype {dtypes}", "dtype", position)
    if want.is_floating_point() or want.is_complex():
        error, allowed = _float_errors(case, _wide(got), want, others)
    else:
        fault = "integers" if fault == "values" else fault
        error, allowed = (got != want).double(), torch.zeros(want.shape, dtype=torch.float64)
        for other in others:
            allowed[other.to(want.dtype) != want] = torch.inf
    is_wrong = error > allowed
    if not is_wrong.any():
        return None
    worst = torch.where(is_wrong, (error / allowed).nan_to_num(), -1).argmax()
    place = tuple(int(index) for index in torch.unravel_index(worst, want.shape))
    numbers = f"{_shown(got[place])} where eager has {_shown(want[place])}"
    message = f"{label} is wrong" + (f" in {int(is_wrong.sum())} of {want.numel()} elements" * (want.numel() > 1))
    return Failure("wrong", message, fault, position, place, float(allowed[place]), numbers)


def _float_errors(
    case: Case, got: torch.Tensor, narrow: torch.Tensor, others: Sequence[torch.Tensor]
) -> tuple[torch.Tensor, torch.Tensor]:
    """Return each element's error, and the error that it may have. Either is infinite for a NaN in one place only."""
    want = _wide(narrow)

    def distance(other: torch.Tensor) -> torch.Tensor:
        is_same = (other == want) | (other.isnan() & want.isnan())
        if not want.is_complex():  # A result near the dtype's limit may overflow on its way.
            is_same |= other.isinf() & want.isfinite() & (want * other.sign() > torch.finfo(narrow.dtype).max / 4)
        if not case.habits.is_pointwise or len(case.steps) > 1 or want.is_complex():
            is_same |= ~other.isfinite() & ~want.isfinite()  # The order of a sum decides between NaN and infinity.
        return torch.where(is_same, 0, (other - want).abs().nan_to_num(torch.inf, torch.inf))

    size = want.abs().nan_to_num(0, 0)
    if not case.habits.is_pointwise and size.numel():
        size = size + size.mean()
    dtypes = {narrow.dtype, *(tensor.dtype for tensor in (*case.inputs.values(), *case.weights.values()))}
    allowed = max(RELATIVE.get(dtype, USUAL_RELATIVE) for dtype in dtypes) * (size + 0.1)
    if others:
        spread = MARGIN * torch.stack([distance(_wide(other)) for other in others]).amax(0)
        is_unsure = spread > size + 0.1  # Eager is sure of no digit there.
        if not case.habits.is_pointwise:  # If most elements are so, the others agree by chance.
            is_unsure |= is_unsure.double().mean() > 0.5
        allowed = torch.where(is_unsure, torch.inf, allowed + spread)
    return distance(got), allowed


def _label(case: Case, position: int, results: int) -> tuple[str, str]:
    """Return the name of a result, and the fault that it has if its values are wrong."""
    first_input = results - len(case.inputs)
    if position >= first_input:
        is_written = position - first_input in case.habits.written
        name = list(case.inputs)[position - first_input]
        return f"after the call, the input {name}", "written_argument" if is_written else "changed_input"
    if position >= case.habits.outputs:
        return f"gradient {position - case.habits.outputs}", "gradient"
    return f"output {position}" if case.habits.outputs > 1 else "the output", "values"


def _shown(element: torch.Tensor) -> str:
    return f"{element.item():.6g}" if element.is_floating_point() or element.is_complex() else str(element.item())
