"""Turning a sample's module into an FX graph with one node for each operator of its source.

FX's own tracer would run whatever has no traced argument, such as `torch.arange`, and keep the result. That
would take work away from the compiled side only. Here the code's `torch` records every call instead.
"""

from __future__ import annotations

import operator
import traceback
from types import ModuleType
from typing import Any, Callable, Mapping

import torch
from torch import fx

LINE = "graphnet_line"
"""The key, in a node's `meta`, of its line in `model.py`."""
_PLAIN_VALUES = (torch.device, torch.Size, torch.finfo, torch.iinfo)


class _Proxy(fx.Proxy):
    """Also records writes, which FX's proxy rejects or turns into copies."""

    def __setitem__(self, index: Any, value: Any) -> None:
        self.tracer.create_proxy("call_function", operator.setitem, (self, index, value), {})


def _in_place(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda self, other: self.tracer.create_proxy("call_function", function, (self, other), {})


for _name in ("iadd", "isub", "imul", "itruediv", "ipow", "iand", "ior"):
    setattr(_Proxy, f"__{_name}__", _in_place(getattr(operator, _name)))


class _Tracer(fx.Tracer):
    proxy_buffer_attributes = True

    def proxy(self, node: fx.Node) -> fx.Proxy:
        node.meta[LINE] = _line_in_sample()
        return _Proxy(node, self)


def _line_in_sample() -> int | None:
    """Of the sample's statement that is being traced."""
    lines = (line for frame, line in traceback.walk_stack(None) if "/model.py " in frame.f_code.co_filename)
    return next(lines, None)


class _Recording:
    """Stands for `torch`, or for something reached from it."""

    def __init__(self, real: Any, tracer: fx.Tracer) -> None:
        self._real, self._tracer = real, tracer

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._real, name)
        if any(found is plain for plain in _PLAIN_VALUES) or not (callable(found) or isinstance(found, ModuleType)):
            return found
        return _Recording(found, self._tracer)

    def __call__(self, *args: Any, **kwargs: Any) -> fx.Proxy:
        return self._tracer.create_proxy("call_function", self._real, args, kwargs)


def trace(model: torch.nn.Module) -> fx.GraphModule:
    """`model` is one that `Graph.build` made."""
    tracer = _Tracer()
    names: dict[str, Any] = type(model).forward.__globals__
    originals: Mapping[str, Any] = {
        name: value for name, value in names.items() if name == "torch" or name.startswith("_graphnet_torch")
    }
    names.update({name: _Recording(value, tracer) for name, value in originals.items()})
    try:
        graph = tracer.trace(model)
    finally:
        names.update(originals)
    return fx.GraphModule(model, graph).eval()
