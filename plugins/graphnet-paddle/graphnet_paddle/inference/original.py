"""Saving a Paddle sample's own graph as the program, in place of its translation."""

from __future__ import annotations

import inspect
from pathlib import Path
from typing import Any, Sequence

import numpy
import torch

from graphnet_paddle.reading.layers import uses_running_statistics
from graphnet_paddle.reading.stochastic_depth import KEEPING_DRAW
from graphnet_paddle.reading.translation import ORIGINAL, load_forward

from .aten import dtype_of
from .library import paddle
from .program import building


class _Overriding:
    """This stands for a module, with some of its attributes replaced."""

    def __init__(self, module: Any, **replaced: Any) -> None:
        vars(self).update(replaced, _module=module)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)


def is_paddle_sample(model: torch.nn.Module) -> bool:
    return hasattr(model, ORIGINAL)


def call_original(model: torch.nn.Module, inputs: Sequence[Any], to_paddle: Any) -> list[Any]:
    """Call the Paddle graph that `model` was translated from, with `model`'s weights and with dropout off.

    `inputs` are Paddle's already, and `to_paddle` converts a weight.
    """
    original, operators = getattr(model, ORIGINAL), paddle._C_ops
    given = dict(zip(inspect.signature(model.forward).parameters, inputs))
    arguments = {
        name: given[own] if own in given else to_paddle(getattr(model, own)) for name, own in original["names"].items()
    }
    for name, (values, dtype) in original["constants"].items():
        arguments[name] = paddle.assign(numpy.array(values, dtype))

    def dropout(x: Any, seed: Any, share: Any, is_test: bool, *rest: Any) -> Any:
        return operators.dropout(x, seed, share, True, *rest)

    def batch_norm(*given: Any) -> Any:
        """Paddle's passes fold only `batch_norm_`, so that form is for those that use their running statistics.

        Saving a program sets `is_test` everywhere. The last argument makes the others keep the batch's statistics.
        """
        is_test, (uses_running, trains_statistics) = given[5], given[9:]
        if uses_running_statistics(is_test, uses_running, trains_statistics):
            return operators.batch_norm_(*given)
        return operators.batch_norm(*given[:-1], True)

    switched_off = iter(original["draws_switched_off"])

    def uniform(*given: Any) -> Any:
        drawn = operators.uniform(*given)
        return paddle.full_like(drawn, KEEPING_DRAW) if next(switched_off) else drawn

    path = Path(original["path"])
    replaced = _Overriding(operators, dropout=dropout, batch_norm=batch_norm, uniform=uniform)
    returned = load_forward(path, path.read_text(encoding="utf-8-sig"), _Overriding(paddle, _C_ops=replaced))(
        **arguments
    )
    return [(returned if isinstance(returned, tuple) else [returned])[position] for position in original["outputs"]]


def save_original(model: torch.nn.Module, inputs: Sequence[torch.Tensor], folder: Path) -> None:
    with building() as builder:
        outputs = call_original(model, list(map(builder.input, inputs)), builder.weight)
        builder.save(outputs, [getattr(torch, dtype_of(output)) for output in outputs], folder)
