"""Lowering a model with PyTorch's own tools: autocast for 16 bits, and torchao for int8."""

from __future__ import annotations

import inspect
import textwrap
from importlib.util import find_spec
from typing import Any, Callable, Mapping, Sequence

import torch

from graphnet_core import BackendUnavailable, FlatModule, Option

LOWERING = {
    "precision": Option(
        "float32",
        "tf32 lets both sides use TF32 on a GPU; 16 bits use autocast, and int8 uses torchao",
        choices=("float32", "tf32", "bfloat16", "float16", "int8"),
    )
}
QUANTIZE = """from torchao.quantization import Int8DynamicActivationInt8WeightConfig, quantize_

quantize_(model, Int8DynamicActivationInt8WeightConfig())
"""


def require_tools(options: Mapping[str, Any]) -> None:
    if options["precision"] == "int8" and not find_spec("torchao"):
        raise BackendUnavailable("int8 needs torchao. From a GraphNet checkout, run `pip install '.[int8]'`.")


def lowered(model: torch.nn.Module, inputs: Sequence[torch.Tensor], precision: str) -> torch.nn.Module:
    """For int8, the weights of the model's linear layers are replaced in place."""
    if precision == "int8" and isinstance(model, FlatModule):
        from torchao.quantization import Int8DynamicActivationInt8WeightConfig, quantize_

        quantize_(model.module, Int8DynamicActivationInt8WeightConfig())
    elif precision == "int8":
        _quantize_graph(model, inputs)
    elif precision in ("bfloat16", "float16"):
        device = next((tensor.device.type for tensor in (*inputs, *model.parameters())), "cpu")
        if isinstance(model, FlatModule):
            return model.calling(_under_autocast(model.function, device, getattr(torch, precision)))
        return _Autocast(model, device, getattr(torch, precision)).eval()
    return model


def lowering_source(precision: str) -> str:
    """Return lines for the start of a script's `compile_model`, which lower its graph in the same way."""
    if precision in ("bfloat16", "float16"):
        return f"\n    model.forward = torch.autocast(DEVICE.type, torch.{precision})(model.forward)"
    if precision == "int8":
        source = "".join(map(inspect.getsource, (_uses_of_weights, _quantize_graph)))
        return textwrap.indent(f"\nfrom typing import Any, Sequence\n{source}_quantize_graph(model, inputs)", "    ")
    return ""


def lowest_precision(model: torch.nn.Module, precision: str) -> str:
    """A model without linear layers has nothing that torchao would quantize."""
    is_quantized = any(type(weight).__module__.startswith("torchao") for weight in model.parameters())
    return "float32" if precision == "int8" and not is_quantized else precision


def _under_autocast(function: Callable[..., Any], device: str, dtype: torch.dtype) -> Callable[..., Any]:
    def call(*positional: Any, **named: Any) -> Any:
        with torch.autocast(device, dtype):
            return function(*positional, **named)

    return call


class _Autocast(torch.nn.Module):
    def __init__(self, model: torch.nn.Module, device: str, dtype: torch.dtype) -> None:
        super().__init__()
        self.model, self.device, self.dtype = model, device, dtype

    def forward(self, *inputs: torch.Tensor) -> Any:
        with torch.autocast(self.device, self.dtype):
            return self.model(*inputs)


def _quantize_graph(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> None:
    """A graph has no layers, so each of its linear weights is lent to one."""
    from torchao.quantization import Int8DynamicActivationInt8WeightConfig, quantize_

    linear, other = _uses_of_weights(model, inputs)
    for name, weight in list(model.named_parameters(recurse=False)):
        if id(weight) in linear - other:
            layer = torch.nn.Linear(weight.size(1), weight.size(0), bias=False, device="meta")
            layer.weight = weight
            quantize_(torch.nn.Sequential(layer), Int8DynamicActivationInt8WeightConfig())
            setattr(model, name, layer.weight)


def _uses_of_weights(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> tuple[set[int], set[int]]:
    """Return the ids of the tensors that serve as a linear layer's weight, and of those that serve otherwise."""
    linear: set[int] = set()
    other: set[int] = set()

    class Watching(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            for position, value in enumerate(args):
                if isinstance(value, torch.nn.Parameter):
                    (linear if function is torch.nn.functional.linear and position == 1 else other).add(id(value))
            return function(*args, **(kwargs or {}))

    with torch.no_grad(), Watching():
        model(*(tensor.clone() for tensor in inputs))
    return linear, other
