"""Stepping in whenever a model calls a function of torch. That works alike for a sample's graph and for a module."""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, Callable, Iterator

import torch

Handler = Callable[[Callable[..., Any], Any, Any], Any]
"""It gets a function with its positional and named arguments, and makes the call."""


@contextmanager
def intercepting(handler: Handler) -> Iterator[None]:
    """Within it, each call of a function of torch goes to `handler`, unless it is made by another such function."""

    class Mode(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            return handler(function, args, kwargs or {})

    with torch.overrides.push_torch_function_mode(Mode) if torch.__version__ < "1.13" else Mode():  # type: ignore[attr-defined]
        yield


def function_name(function: Callable[..., Any]) -> str:
    """Return the same name for all forms of a function: `torch.tanh`, `x.tanh_` and `torch.ops.aten.tanh.default`."""
    name = getattr(getattr(function, "overloadpacket", function), "__name__", "")
    return name if name.startswith("__") else name.replace("special_", "").rstrip("_")


def is_packed(value: Any) -> bool:
    """Say whether this is a tensor of a library's own class, as a weight is that torchao has quantized."""
    return hasattr(value, "__tensor_flatten__")
