"""The extra source that `repro.py` needs for `--backward` and `--dynamic`."""

from __future__ import annotations

from typing import Mapping

from graphnet_core.features.debug.tasks import ModelCode

_RESIZED = """

def resized(call, device):
    # The calls take turns at the sizes. Stored values are cut short or repeated.
    tensors = []
    for tensor, shape, axes in zip(inputs(call // len(SHAPES), device), SHAPES[call % len(SHAPES)], DYNAMIC):
        for axis in axes:
            tensor = tensor.index_select(axis, torch.arange(shape[axis], device=device) % tensor.size(axis))
        if call == 0:
            for axis in axes:
                torch._dynamo.maybe_mark_dynamic(tensor, axis)
        tensors.append(tensor)
    return tuple(tensors)
"""

_GRADIENTS = """

def tracked(call, device):
    return tuple(value.requires_grad_(name in GRADIENTS) for name, value in zip(INPUTS, {inputs}(call, device)))


@lru_cache(maxsize=None)
def random_gradient(number, shape, dtype, device):
    return torch.randn(shape, generator=torch.Generator().manual_seed(number)).to(device, dtype)


def gradients(outputs, arguments):
    # For the same random gradients of the outputs on both sides.
    roots = [output for output in outputs if output.requires_grad]
    given = [random_gradient(number, root.shape, root.dtype, root.device) for number, root in enumerate(roots)]
    leaves = [arguments[name] for name in GRADIENTS]
    found = torch.autograd.grad(roots, leaves, given, allow_unused=True) if roots else [None for _ in leaves]
    return {{
        f"the gradient of {{name}}": torch.zeros_like(leaf) if gradient is None else gradient
        for name, leaf, gradient in zip(GRADIENTS, leaves, found)
    }}
"""
_ADD_GRADIENTS = """
    outputs.update(gradients(outputs.values(), {**weights, **dict(zip(INPUTS, given))}))"""


def inputs_function(model: ModelCode) -> str:
    """Return the name of the script's function that gives the inputs of a call."""
    if model.gradients:
        return "tracked"
    return "resized" if model.shapes else "inputs"


def variant_imports(model: ModelCode) -> list[str]:
    return ["from functools import lru_cache"] if model.gradients else []


def variant_parts(model: ModelCode, short_names: Mapping[str, str]) -> dict[str, object]:
    """Return the variant's source for each slot of the template. `short_names` are the script's names for weights."""
    constants, functions = [], ""
    if model.shapes:
        constants, functions = [f"SHAPES = {model.shapes!r}  # of the inputs, at each size"], _RESIZED
    if model.gradients:
        constants.append(f"GRADIENTS = {[short_names.get(name, name) for name in model.gradients]!r}")
        functions += _GRADIENTS.format(inputs="resized" if model.shapes else "inputs")
    return {
        "variant_constants": "\n".join(constants),
        "variant_functions": functions,
        "inputs": inputs_function(model),
        "add_gradients": _ADD_GRADIENTS if model.gradients else "",
        "backward": bool(model.gradients),
        "times_sizes": " * len(SHAPES)" if model.shapes else "",
    }
