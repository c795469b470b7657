"""An input set whose masks and lengths hide something. Recorded ones seldom do, so ignoring them would pass."""

from __future__ import annotations

from typing import Mapping, Sequence

import torch

from graphnet_core.samples.sample import Argument
from graphnet_core.strides import with_strides

HIDDEN_LOGIT = -10_000.0
"""For masks that are added. Every float format holds it."""


def hiding_set(arguments: Sequence[Argument], inputs: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor] | None:
    """`inputs` with other masks and shorter lengths. None if it has neither."""
    changed = {}
    for argument in arguments:
        if argument.name not in inputs:
            continue
        recorded = inputs[argument.name]
        hiding = _hiding(argument, recorded)
        if not torch.equal(hiding, recorded):
            changed[argument.name] = with_strides(hiding, recorded.stride())
    return {**inputs, **changed} if changed else None


def _hiding(argument: Argument, recorded: torch.Tensor) -> torch.Tensor:
    if argument.kind == "length" and argument.meta.integral and recorded.dtype != torch.bool:
        return torch.where(recorded > 1, recorded - torch.div(recorded + 2, 3, rounding_mode="floor"), recorded)
    hidden = _hidden_value(argument, recorded)
    if hidden is None:
        return recorded
    # The last third, as padding does, and the second position, in case the end is hidden already. The first stays
    # visible, so that no row of a causal mask is hidden whole.
    hiding, length = recorded.clone(memory_format=torch.contiguous_format), recorded.size(-1)
    hiding[..., length - length // 3 :] = hidden
    hiding[..., 1] = hidden
    return hiding


def _hidden_value(argument: Argument, recorded: torch.Tensor) -> float | None:
    """What marks a hidden position, if this is a mask. Its first position is taken to be visible."""
    if not recorded.dim() or not recorded.numel() or recorded.size(-1) < 2 or recorded.is_complex():
        return None
    named, integral = argument.kind == "mask", argument.meta.integral
    if not named and not integral:
        return None
    visible = recorded.flatten()[0].item()
    others = recorded[recorded != visible]
    if others.numel():
        return others[0].item() if named and bool((others == others[0]).all()) else None
    # Whatever its name, a tensor of only ones or of one boolean is a mask that hides nothing.
    if visible == 1:
        return 0
    if visible == 0 and (named or recorded.dtype == torch.bool):
        return 1 if integral else HIDDEN_LOGIT
    return None
