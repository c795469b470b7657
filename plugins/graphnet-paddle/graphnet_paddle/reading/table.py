"""The table that maps `paddle._C_ops` to torch, and what its entries share.

An entry takes the operator's arguments in Paddle's order, and returns its first result. A small tensor that no input
affects has real values here, so an entry can read sizes and settings from it. Any other tensor has only a shape.
"""

from __future__ import annotations

from typing import Any, Callable, TypeVar

import torch

Function = TypeVar("Function", bound=Callable[..., Any])
OPERATORS: dict[str, Callable[..., Any]] = {}


class Unmapped(Exception):
    """The graph uses an operator in a form that the table lacks."""


def mapped(function: Function) -> Function:
    """Add a function to the table under its own name."""
    OPERATORS[function.__name__] = function
    return function


def require(condition: Any, what: str) -> None:
    if not condition:
        raise Unmapped(what)


def number(value: Any) -> Any:
    """Return a setting that Paddle takes as a number or as a tensor of one element."""
    return value.item() if torch.is_tensor(value) else value


def integers(values: Any) -> list[int]:
    """Return sizes or axes that Paddle takes as a list, as a tensor, or as a list of tensors."""
    return [int(number(value)) for value in (values.flatten().tolist() if torch.is_tensor(values) else values or ())]


def in_dtype_of(x: torch.Tensor, value: Any) -> Any:
    """Return a setting as the kind of number that `x` holds, so that torch keeps the dtype as Paddle does."""
    return number(value) if x.is_floating_point() or x.is_complex() else int(number(value))
