"""Naming the most unusual kind of value that a case meets, by which findings are grouped."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from graphnet_hunt.findings import FAMILIES, ORDINARY

from .case import Case
from .undefined import find_overflows, only_moves
from .values import FLOATS, HUGE, INTEGERS


def trigger_of(case: Case) -> str:
    """Look at the inputs of the last call. If those are ordinary, look at what its ATen operators meet."""
    found = {_trigger_in(tensor) for tensor in case.calls[-1].values()} - {ORDINARY}
    if not found:
        with suppress(Exception), _Arguments(found):
            case.eager(case.calls[-1])
    return next(name for name in FAMILIES if name in found or name == ORDINARY)


class _Arguments(TorchDispatchMode):
    def __init__(self, found: set[str]) -> None:
        super().__init__()
        self._found = found

    def __torch_dispatch__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if not only_moves(function):
            self._found.update(_trigger_in(one) for one in tree_leaves(args) if torch.is_tensor(one))
        overflows = find_overflows(function, args, kwargs or {})
        result = function(*args, **(kwargs or {}))
        if torch.is_tensor(result) and torch.as_tensor(overflows(result)).any():
            self._found.add("the dtype's limits")
        return result


def _trigger_in(tensor: torch.Tensor) -> str:
    if not tensor.numel() or tensor.dtype not in (*FLOATS, *INTEGERS):
        return ORDINARY
    size = tensor.double().abs()
    if tensor.dtype in INTEGERS:
        if size.max() > 2**24:
            return "integers beyond 2^32" if size.max() > 2**32 else "integers beyond 2^24"
        return "the dtype's limits" if size.max() >= torch.iinfo(tensor.dtype).max - 1 else ORDINARY
    if not size.isfinite().all():
        return "NaN" if size.isnan().any() else "infinities"
    bound = min(HUGE[tensor.dtype] / 2, 1e12)
    if size.max() > bound:
        return "huge values"
    is_tiny = (size > 0) & (size < 20 / bound)
    return "tiny values" if is_tiny.any() and (bound > 1e4 or is_tiny.double().mean() > 0.5) else ORDINARY
