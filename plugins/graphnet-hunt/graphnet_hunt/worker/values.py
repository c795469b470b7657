"""The values at which compilers break. One compilation is judged on all of them, so they cost almost nothing."""

from __future__ import annotations

from functools import partial
from math import inf, nan
from typing import Callable, Iterator, Sequence

import torch

from .case import Case, Inputs
from .layouts import with_values

Change = Callable[[torch.Tensor], torch.Tensor]
FLOATS = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
INTEGERS = (torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64)
HUGE = {torch.float16: 1e3, torch.bfloat16: 1e25, torch.float32: 1e25, torch.float64: 1e200}
_TAKES_NEGATIVE_INDICES = {"index", "index_put", "index_put_", "take", "put", "put_", "index_fill", "index_fill_"}
_FOR_GRADIENTS = ("ties", "zeros", "negative", "large", "-1", "none", "all")
"""Where a result is not finite, torch promises nothing of its gradient."""


def variations(case: Case, is_graph: bool) -> Iterator[tuple[str, Inputs]]:
    """Yield other values for the case's inputs, each set with a name.

    An operator's inputs all change together. A graph's change one at a time, since eager rejects most values for some.
    """
    for names in [[name] for name in case.varied] if is_graph else [list(case.varied)]:
        changes = {name: _changes(case.inputs[name], case.habits.is_pointwise) for name in names}
        for kind in dict.fromkeys(kind for own in changes.values() for kind in own):
            if kind in _FOR_GRADIENTS or not case.gradients:
                chosen = {name: own[kind] for name, own in changes.items() if kind in own}
                yield f"{kind} in {names[0]}" if is_graph else kind, _changed(case.inputs, chosen)
    indices = [name for name, one in case.inputs.items() if name not in case.varied and one.dtype == torch.int64]
    if indices and not _TAKES_NEGATIVE_INDICES.isdisjoint(case.habits.atens):
        yield "index -1", _changed(case.inputs, dict.fromkeys(indices, partial(_sprinkled, [-1], 0)))


def _changed(inputs: Inputs, changes: dict[str, Change]) -> Inputs:
    made = {name: change(inputs[name].contiguous()).to(inputs[name].dtype) for name, change in changes.items()}
    return {name: with_values(one, made[name]) if name in made else one for name, one in inputs.items()}


def _changes(tensor: torch.Tensor, is_pointwise: bool) -> dict[str, Change]:
    """Each element of a pointwise operator is a trial of its own, so many of those get the unusual values."""

    def some(*values: float) -> Change:
        return partial(_sprinkled, values, 0.4 if is_pointwise else min(0.1, 8 / tensor.numel()))

    if not tensor.numel():
        return {}
    if tensor.dtype == torch.bool:
        return {"none": partial(_first_row, False), "all": partial(_first_row, True)}
    if tensor.dtype in FLOATS:
        limits, huge = torch.finfo(tensor.dtype), HUGE[tensor.dtype]
        changes: dict[str, Change] = {
            "ties": lambda x: torch.randint(-7, 8, x.shape) / 2,
            "zeros": some(0.0, -0.0, 1.0, -1.0),
            "negative": lambda x: -x.abs(),
            "large": lambda x: x * 20,
            "NaN": some(nan),
            "infinities": some(inf, -inf),
            "masked row": partial(_first_row, -inf),
            "huge": lambda x: x * huge,
            "tiny": lambda x: x / huge,
        }
        edges = some(limits.max, limits.min, limits.tiny, -limits.tiny, huge, 1 / huge)
        return {**changes, "edges": edges} if is_pointwise else changes
    if tensor.dtype not in INTEGERS:
        return {}
    low, high = torch.iinfo(tensor.dtype).min, torch.iinfo(tensor.dtype).max
    changes = {"ties": lambda x: torch.randint(1, 4, x.shape), "zeros": some(0, 1)}
    if low < 0:
        changes.update({"-1": some(-1), "negative": lambda x: -x.abs() - 1})
    for name, start, stop in (("2^24", 2**24, 2**30), ("2^32", 2**32, 2**62)):
        if stop <= high:
            sizes = torch.logspace(start.bit_length(), stop.bit_length() - 2, 12, 2, dtype=torch.float64).long()
            odd = (sizes + torch.randint(start, sizes.shape)) | 1
            changes[f"beyond {name}"] = some(*odd.tolist(), *(-odd[:4]).tolist())
    # The processor itself faults on the lowest integer divided by -1.
    changes["edges"] = lambda x: some(high, high - 1, low, low + 1)(torch.where(x.long() == -1, 1, x))
    return changes


def _sprinkled(values: Sequence[float], share: float, tensor: torch.Tensor) -> torch.Tensor:
    """Put some of `values` in about that share of the places, and in at least one."""
    places = torch.rand(tensor.numel()) < share
    if places.numel():
        places[torch.randint(places.numel(), ())] = True
    drawn = torch.tensor(values, dtype=tensor.dtype)[torch.randint(len(values), tensor.shape)]
    return torch.where(places.view(tensor.shape), drawn, tensor)


def _first_row(value: float, tensor: torch.Tensor) -> torch.Tensor:
    changed = tensor.clone()
    changed[(0,) * (tensor.dim() - 1) or ...] = value
    return changed
