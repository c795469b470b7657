"""Other right ways to compute a graph. How far they land from eager is what rounding can explain."""

from __future__ import annotations

import re
import traceback
from functools import partial
from statistics import median
from typing import Any, Callable, Iterator, Mapping, Sequence

import torch

from graphnet_core.common.interception import function_name, intercepting, is_packed
from graphnet_core.worker.model.workload import Workload, weights_of
from graphnet_core.worker.process.status import is_out_of_memory
from graphnet_core.worker.tensors import draw
from graphnet_core.worker.tensors.equality import Outputs, is_float

from .verdict import FEW_ELEMENTS, Noise, noise_between, scale_of

TIE_TRIALS = KINK_TRIALS = 6
MOSTLY_ROUNDING = 0.5
CURVE_ERROR = 2.0**-22
"""The absolute error of a good float32 sigmoid, tanh or erf: two rounding errors at 1."""
KINK_SHAKE = 16
"""In rounding steps. It is enough to tip nearly every kink that another order of sums could."""
KINK_MARGIN = 2

_NARROW = (torch.float32, torch.float16, torch.bfloat16)
_DRAWING = re.compile(r"randn?(_like)?")
_SELECTIONS = re.compile(r"\.(argmax|argmin|topk|sort|argsort|kthvalue|max|min)[(.]|quantize|_dynamic\(")
_CURVES = ("sigmoid", "expit", "tanh", "erf", "erfc", "silu", "gelu", "glu")


class Spread:
    """How far other right computations land from eager's results, on some input sets."""

    def __init__(self, results: Mapping[int, Outputs]) -> None:
        self.results = results
        own = {index: [scale_of(value) for value in values] for index, values in results.items()}
        largest = [max(scales) for scales in zip(*own.values())]
        # A handful of values can all be small by chance, so they borrow the other input sets' scale.
        self.scales = {
            index: [largest[n] if value.numel() < FEW_ELEMENTS else own[index][n] for n, value in enumerate(values)]
            for index, values in results.items()
        }
        self.noise = [Noise() for _ in largest]
        self.tied: dict[tuple[int, int], torch.Tensor] = {}

    def add(self, index: int, others: Outputs) -> None:
        for n, (other, value) in enumerate(zip(others, self.results[index])):
            if other.shape != value.shape:
                continue
            self.noise[n] |= noise_between(other, value, self.scales[index][n])
            if not is_float(value):
                moved = other != value
                self.tied[index, n] = moved | self.tied.get((index, n), moved)

    def rescale_vanishing(self, gradients: Sequence[int]) -> None:
        """A gradient that is truly zero, as that of a key's bias, has no scale of its own. It gets the usual one."""
        smallest = {n: min(scales[n] for scales in self.scales.values()) for n in gradients}
        vanishing = {n for n in gradients if not smallest[n] or self.noise[n].rms > MOSTLY_ROUNDING}
        others = [scale for n, scale in smallest.items() if n not in vanishing]
        usual = median(others) if others else 0.0
        for n in vanishing:
            largest = max(scales[n] for scales in self.scales.values())
            if largest < usual:
                self.noise[n] = self.noise[n] * (largest / usual)
            for scales in self.scales.values():
                scales[n] = max(scales[n], usual)


def float64_results(workload: Workload, results: Mapping[int, Outputs]) -> Iterator[tuple[int, Outputs]]:
    """For one input set after the other, as long as the graph runs that way."""

    def widen(tensor: torch.Tensor) -> torch.Tensor:
        return tensor.double() if tensor.is_floating_point() else tensor

    def fits(wide: torch.Tensor, narrow: torch.Tensor) -> bool:
        return wide.shape == narrow.shape and bool((torch.isfinite(wide) | ~torch.isfinite(narrow)).all())

    try:
        model = workload.eager(widen, partial(intercepting, _in_float64))
        for index, narrow in results.items():
            torch.set_default_dtype(torch.float64)
            try:
                wide = workload.run(model, index, widen)
            finally:
                torch.set_default_dtype(torch.float32)
            if len(wide) != len(narrow) or not all(map(fits, wide, narrow)):
                return
            yield index, wide
    except Exception as error:
        if is_out_of_memory(error):  # going on would make the tolerance depend on how full the machine is
            raise
        print("The graph does not run in float64:", traceback.format_exc(limit=-1))


def _in_float64(function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    """Make a call with float64 in the place of each narrower dtype that the model names."""
    name = function_name(function)
    if name in ("float", "half", "bfloat16"):
        return args[0].double()
    if _DRAWING.fullmatch(name):  # In float64, the same seed would give other numbers.
        return function(*args, **{**kwargs, "dtype": torch.float32}).double()

    def wide(value: Any) -> Any:
        return torch.float64 if isinstance(value, torch.dtype) and value in _NARROW else value

    return function(*map(wide, args), **{key: wide(value) for key, value in kwargs.items()})


def tie_results(workload: Workload, sets: Sequence[int], size: float) -> Iterator[tuple[int, Outputs]]:
    """Eager's results when the operands of top-k, argmax, quantization and the like are shaken by a rounding error."""
    if not _SELECTIONS.search(workload.code):
        return
    trial, has_shaken = 0, False

    def shaking(function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        nonlocal has_shaken
        if not _picks_by_value(function_name(function), args, kwargs):
            return function(*args, **kwargs)
        operand, has_shaken = args[0], True
        # Each pattern is also tried negated, so that a tie of two is broken both ways.
        pattern = draw.normal(draw.stream(0, "ties", trial // 2), operand.numel(), 0.0, (-1) ** trial)
        step = size / 2 * scale_of(operand.detach()) * torch.from_numpy(pattern).reshape(operand.shape)
        return function(operand + step.to(operand), *args[1:], **kwargs)

    model = workload.eager(around=partial(intercepting, shaking))
    for trial in range(TIE_TRIALS):  # noqa: B007 (read by shaking)
        for index in sets:
            yield index, workload.run(model, index)
            if not has_shaken:
                return


def _picks_by_value(name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
    if not args or type(args[0]) not in (torch.Tensor, torch.nn.Parameter) or not args[0].is_floating_point():
        return False
    if name in ("max", "min"):  # They return indices only along a dimension.
        return "dim" in kwargs or any(isinstance(value, int) for value in args[1:2])
    return bool(_SELECTIONS.search(f".{name}(")) or any(map(is_packed, args))


def kink_results(workload: Workload, index: int) -> Iterator[Outputs]:
    """Eager's results when every parameter and input is shaken by a few rounding errors.

    The slope of a ReLU or a max-pool jumps. Where rounding decides the side, it decides the gradient too.
    """

    def shaken(name: str, tensor: torch.Tensor, trial: int) -> torch.Tensor:
        # In 16 bits, rounding crosses so many kinks that the float64 reference already shows their effect.
        if name not in workload.gradients or tensor.dtype not in (torch.float32, torch.float64):
            return tensor
        step = (-1) ** trial * KINK_SHAKE * torch.finfo(tensor.dtype).eps
        pattern = draw.normal(draw.stream(0, f"shaken {name}", trial // 2), tensor.numel(), 0.0, step)
        return tensor + tensor * torch.from_numpy(pattern).reshape(tensor.shape).to(tensor)

    for trial in range(KINK_TRIALS):
        module = workload.module()
        weights = weights_of(module)
        for name in weights.keys() & set(workload.gradients):
            weights[name].data = shaken(name, weights[name].detach(), trial)
        model = workload.step(module, weights, workload.history_of(module))
        inputs = zip(workload.input_names, workload.ready(model, index))
        yield workload.call(model.function, [shaken(name, tensor, trial) for name, tensor in inputs])


def approximation_noise(workload: Workload, index: int, scales: Sequence[float]) -> list[Noise]:
    """How far each result moves when every sigmoid, tanh and erf is off by `CURVE_ERROR`.

    Libraries compute them with a small absolute error, which near 0 is a large relative one.
    """
    noise = [Noise() for _ in scales]
    if not any(curve in workload.code for curve in _CURVES):
        return noise
    bits = draw.stream(0, "curves", 0)

    def random_signs(like: torch.Tensor) -> torch.Tensor:
        return torch.from_numpy(draw.integers(bits, like.numel(), 0, 1) * 2 - 1).reshape(like.shape).to(like)

    def run(signs: Callable[[torch.Tensor], torch.Tensor]) -> Outputs:
        return workload.run(workload.eager(around=partial(intercepting, partial(_approximated, signs))), index)

    exact = run(torch.zeros_like)
    for signs in (torch.ones_like, random_signs):  # sums add up the first, and differences the second
        for n, (other, value) in enumerate(zip(run(signs), exact)):
            if other.shape == value.shape:
                noise[n] |= noise_between(other, value, scales[n])
    return noise


def _approximated(
    signs: Callable[[torch.Tensor], torch.Tensor], function: Callable[..., Any], args: Any, kwargs: Any
) -> Any:
    name = function_name(function)
    # These two multiply the curve by their operand, and its error too.
    gain = args[0].abs() if name in ("silu", "gelu") and args and torch.is_tensor(args[0]) else 1.0
    result = function(*args, **kwargs)
    if name in _CURVES and isinstance(result, torch.Tensor) and result.dtype == torch.float32:
        error = (CURVE_ERROR * gain * signs(result)).detach()
        # Autograd needs a curve's own result for its gradient.
        return result + error if result.requires_grad else result.add_(error)
    return result
