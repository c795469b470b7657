"""Applying graph passes to the compiled side's model."""

from __future__ import annotations

from typing import Callable, Sequence

import torch
from torch.fx.passes.shape_prop import ShapeProp

from ..plugin.passes import load_pass
from .tracing import trace
from .verdict import Outputs


def apply_passes(
    names: Sequence[str], model: torch.nn.Module, eager: Callable[[], torch.nn.Module], examples: Outputs
) -> tuple[torch.nn.Module, dict[str, int]]:
    """The rewritten model, and each pass's number of rewrites.

    Shapes come from running the graph on `examples` as `eager` builds it, on the physical device.
    """
    if not names:
        return model, {}
    module, counts = trace(model), {}
    measured = trace(eager())
    ShapeProp(measured).propagate(*(tensor.clone() for tensor in examples))
    for node, twin in zip(module.graph.nodes, measured.graph.nodes):
        node.meta.update(twin.meta)
    for name in names:
        counts[name] = load_pass(name)(module)
        if type(counts[name]) is not int:
            raise TypeError(f"pass '{name}' must return its number of rewrites, not {counts[name]!r:.40}")
    if not any(counts.values()):
        return model, counts
    module.graph.lint()
    module.recompile()
    return module, counts
