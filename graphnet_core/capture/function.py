"""Letting a plain function or a bound method stand wherever a module does."""

from __future__ import annotations

import inspect
import math
from itertools import takewhile
from types import FunctionType
from typing import Any, Callable, Iterator

import torch

from .inputs import Inputs, named_leaves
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
        used = reachable(function)
        self.layers = torch.nn.ModuleList(one for one in used if isinstance(one, torch.nn.Module))
        in_layers = set(self.layers.parameters())
        for number, bare in enumerate(one for one in used if isinstance(one, torch.nn.Parameter)):
            if bare not in in_layers:
                self.register_parameter(f"parameter_{number}", bare)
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


def _parameter_names(module: torch.nn.Module) -> list[str]:
    called = callable_of(module)
    try:
        parameters = inspect.signature(module.forward if called is module else called).parameters.values()
    except (TypeError, ValueError):
        return []
    return [one.name for one in takewhile(lambda one: one.kind != one.VAR_POSITIONAL, parameters)]


def in_its_order(inputs: Inputs, module: torch.nn.Module) -> Inputs:
    """Return the inputs with the named ones in the order of the module's parameters."""
    places = {name: place for place, name in enumerate(_parameter_names(module))}
    return Inputs(inputs.positional, dict(sorted(inputs.named.items(), key=lambda item: places.get(item[0], math.inf))))


def named_arguments(inputs: Inputs, module: torch.nn.Module) -> Iterator[tuple[str, Any]]:
    """Yield the leaves of the arguments, each named after its parameter."""
    names = _parameter_names(module)
    names += [f"argument {number}" for number in range(len(names), len(inputs.positional))]
    for name, value in (*zip(names, inputs.positional), *inputs.named.items()):
        yield from named_leaves(value, name)
