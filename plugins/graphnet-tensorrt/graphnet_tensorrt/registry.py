"""Converters that declare which versions of TensorRT they support."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial, reduce
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any, Callable, TypeVar

import torch

from graphnet_core import BackendUnavailable

from .version import TensorRT

GROUP = "graphnet.tensorrt.converters"

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Converter:
    operator: str
    """Under `torch.ops`, like `aten.max_pool2d.default`."""
    tensorrt: str
    function: Callable[..., Any]
    accepts: Callable[[torch.fx.Node], bool]
    dynamic: bool = False


_DECLARED: list[Converter] = []
_ACTIVATED: set[Converter] = set()


def converter(
    *operators: str, tensorrt: str, accepts: Callable[[torch.fx.Node], bool] = lambda node: True, dynamic: bool = False
) -> Callable[[Function], Function]:
    """Declares `function(ctx, target, args, kwargs, name)` for the nodes of `operators` that it `accepts`.

    Nodes that it does not accept go to Torch-TensorRT's own converters. So do those with a size that changes,
    unless `dynamic` says that the function takes them.
    """
    TensorRT("10").matches(tensorrt)  # a misspelt declaration fails here, not on some other machine

    def declare(function: Function) -> Function:
        _DECLARED.extend(Converter(operator, tensorrt, function, accepts, dynamic) for operator in operators)
        return function

    return declare


def declared() -> list[Converter]:
    """Ours, and those of every module in the entry-point group."""
    import_module(f"{__package__}.converters")
    for point in entry_points(group=GROUP):
        try:
            point.load()
        except Exception as error:
            raise BackendUnavailable(
                f"The TensorRT converters '{point.name}' ({point.value}) failed to import: {error}"
            ) from error
    return list(_DECLARED)


def activate(installed: TensorRT) -> list[Any]:
    """Hands the converters that match `installed` to Torch-TensorRT, and returns their operators."""
    from torch_tensorrt.dynamo.conversion import ConverterPriority, dynamo_tensorrt_converter

    operators = []
    for found in declared():
        if not installed.matches(found.tensorrt):
            continue
        operators.append(reduce(getattr, found.operator.split("."), torch.ops))
        if found not in _ACTIVATED:
            _ACTIVATED.add(found)
            validator = partial(_validate, found)
            register = dynamo_tensorrt_converter(
                operators[-1],
                capability_validator=validator,
                priority=ConverterPriority.HIGH,
                supports_dynamic_shapes=found.dynamic,
            )
            register(found.function)
    return operators


def _validate(found: Converter, node: torch.fx.Node, settings: Any = None) -> bool:
    return found.accepts(node)
