"""Listing the functions of torch that a model calls. For a module, that stands where a sample has its code."""

from __future__ import annotations

from typing import Any, Callable

import torch

from graphnet_core.common.interception import function_name, intercepting, is_packed


def list_calls(call: Callable[[], Any]) -> str:
    """Make the call, and return a line for each function of torch in it, with the shapes and numbers that it got."""
    lines = []

    def note(function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        lines.append(f".{function_name(function)}({_described([args, list(kwargs.items())])})")
        return function(*args, **kwargs)

    with intercepting(note):
        call()
    return "\n".join(lines)


def _described(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return ", ".join(map(_described, value))
    if is_packed(value):
        return "quantized"
    if isinstance(value, torch.Tensor):
        return str(value.dtype) if value.is_nested else f"{value.dtype}{list(value.shape)}"
    return repr(value) if isinstance(value, (int, float, str, torch.dtype)) else type(value).__name__
