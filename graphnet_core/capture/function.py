"""Letting a plain function or a bound method stand wherever a module does."""

from __future__ import annotations

from types import FunctionType
from typing import Any, Callable

import torch

from .state import reachable


class Function(torch.nn.Module):
    """Its layers are the modules that the function uses, so it has their parameters and sets their mode."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        if isinstance(function, FunctionType):
            # No import finds this twin, so it is saved whole, with the very modules that it uses.
            twin = FunctionType(function.__code__, function.__globals__, None, None, function.__closure__)
            twin.__defaults__, twin.__kwdefaults__ = function.__defaults__, function.__kwdefaults__
            function = twin
        self.function = function
        self.layers = torch.nn.ModuleList(one for one in reachable(function) if isinstance(one, torch.nn.Module))
        self.training = self.layers.training = False

    def forward(self, *positional: Any, **named: Any) -> Any:
        return self.function(*positional, **named)


def as_module(model: Callable[..., Any]) -> torch.nn.Module:
    """Return the eager module for what the user calls. What `torch.compile` wrapped is unwrapped."""
    model = getattr(model, "_orig_mod", model)
    return (
        model if isinstance(model, torch.nn.Module) else Function(getattr(model, "_torchdynamo_orig_callable", model))
    )


def callable_of(module: torch.nn.Module) -> Callable[..., Any]:
    """Return what the user calls."""
    return module.function if isinstance(module, Function) else module


def name_of(module: torch.nn.Module) -> str:
    called = callable_of(module)
    return getattr(called, "__qualname__", type(called).__name__).rpartition("<locals>.")[2]
