"""Input sets that are checked and never timed. They change what the timed ones leave the same."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable, Collection, Iterator, Mapping

import torch

from graphnet_core.common.tensors import is_sorted, is_two_valued, with_strides
from graphnet_core.samples.sample import Argument

from . import draw
from .values import Values
from .vary import scaled

HIDDEN_LOGIT = -10_000.0
"""For masks that are added. Every float format holds it."""


@dataclass(frozen=True)
class CheckOnlySet:
    inputs: Mapping[str, torch.Tensor]
    description: str
    """Completes a message about a wrong answer on it."""


def check_only_sets(values: Values, mutated: Collection[str]) -> Iterator[CheckOnlySet]:
    """A sample that stores all its sets, as `minimize` writes it, is checked on exactly those."""
    timed = len(values.input_sets)
    if values.real_sets >= timed:
        for index in range(timed, values.real_sets):
            yield CheckOnlySet(values.inputs(index), f"on stored input set {index}")
        return
    first = values.input_sets[0]
    hiding = _changed(values, first, _hiding)
    if hiding:
        yield CheckOnlySet({**first, **hiding}, f"where masks or lengths hide more: {', '.join(hiding)}")
    distinct = _changed(values, {name: t for name, t in first.items() if name in values.stored}, _with_distinct_rows)
    if distinct:
        yield CheckOnlySet({**first, **distinct}, f"where the rows of a batch differ: {', '.join(distinct)}")
    state = {name: tensor for name, tensor in values.fixed.items() if name in mutated}
    positions = {
        name: tensor
        for name, tensor in first.items()
        if not tensor.is_floating_point() and all(torch.equal(tensor, other[name]) for other in values.input_sets)
    }
    moved = _changed(values, {**state, **positions}, _at_another_step)
    if moved:
        yield CheckOnlySet({**first, **moved}, f"with other values for {', '.join(list(moved)[:3])}")


def _changed(
    values: Values, tensors: Mapping[str, torch.Tensor], change: Callable[[Argument, torch.Tensor], torch.Tensor]
) -> dict[str, torch.Tensor]:
    """Those of `tensors` that `change` does not hand back."""
    changed = {}
    for argument in values.arguments:
        recorded = tensors.get(argument.name)
        if recorded is not None and recorded.numel() and not recorded.is_complex():
            new = change(argument, recorded)
            if not torch.equal(new, recorded):
                changed[argument.name] = with_strides(new, recorded.stride())
    return changed


def _with_distinct_rows(argument: Argument, recorded: torch.Tensor) -> torch.Tensor:
    """A batch that repeats its tokens would pass with one row's results in another's place."""
    if not argument.meta.integral or recorded.dim() < 2 or argument.kind not in ("plain", "token_ids"):
        return recorded
    if is_two_valued(recorded) or is_sorted(recorded) or len(recorded.unique(dim=0)) == len(recorded):
        return recorded
    return torch.stack([row.roll(number, 0) for number, row in enumerate(recorded)])


def _at_another_step(argument: Argument, recorded: torch.Tensor) -> torch.Tensor:
    """A state with other contents, or a position that is one earlier, and so still a valid index."""
    if recorded.is_floating_point():
        other = scaled(recorded.cpu(), draw.stream(0, argument.name, -1))
        return (other if recorded.any() else other.abs()).to(recorded)  # a fresh sum of squares cannot go negative
    is_position = argument.kind == "plain" and (recorded.numel() == 1 or is_sorted(recorded))
    return recorded - 1 if is_position and recorded.dtype != torch.bool and recorded.min() > 0 else recorded


def _hiding(argument: Argument, recorded: torch.Tensor) -> torch.Tensor:
    """Recorded masks and lengths seldom hide anything, so a backend that ignores them would pass."""
    if argument.kind == "length" and argument.meta.integral and recorded.dtype != torch.bool:
        return torch.where(recorded > 1, recorded - torch.div(recorded + 2, 3, rounding_mode="floor"), recorded)
    hidden = _hidden_value(argument, recorded)
    if hidden is None:
        return recorded
    # The last third, as padding does, and the second position, in case the end is hidden already.
    rows = recorded.squeeze()
    hiding, length = rows.clone(memory_format=torch.contiguous_format), rows.size(-1)
    hiding[..., length - length // 3 :] = hidden
    hiding[..., 1] = hidden
    # Libraries disagree about attention to nothing, so no row loses all that it shows.
    return torch.where((hiding == hidden).all(-1, keepdim=True), rows, hiding).reshape(recorded.shape)


def _hidden_value(argument: Argument, recorded: torch.Tensor) -> float | None:
    """What marks a hidden position, if this is a mask. Its first position is taken to be visible."""
    named, integral = argument.kind == "mask", argument.meta.integral
    if recorded.numel() < 2 or not (named or integral) or not is_two_valued(recorded):
        return None
    visible = recorded.flatten()[0].item()
    others = recorded[recorded != visible]
    if others.numel():
        return others[0].item() if named else None
    # Whatever its name, a tensor of only ones or of one boolean is a mask that hides nothing.
    if visible == 1:
        return 0
    if visible == 0 and (named or recorded.dtype == torch.bool):
        return 1 if integral else HIDDEN_LOGIT
    return None
