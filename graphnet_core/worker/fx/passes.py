"""Applying graph passes to the compiled side's model."""

from __future__ import annotations

import traceback
from typing import Callable, Sequence

import torch
from torch.fx.passes.shape_prop import ShapeProp

from graphnet_core.common.errors import describe
from graphnet_core.common.tensors import copy_of
from graphnet_core.plugin.discovery import load_pass
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory
from graphnet_core.worker.tensors.equality import Outputs

from .tracing import trace


def apply_passes(
    names: Sequence[str],
    model: torch.nn.Module,
    eager: Callable[[], torch.nn.Module],
    examples: Outputs,
    asked_for: Sequence[str] = (),
) -> tuple[torch.nn.Module, dict[str, int], list[str]]:
    """The rewritten model, each pass's number of rewrites, and warnings for the record.

    Shapes come from running the graph on `examples` as `eager` builds it, on the physical device.
    """
    if not names:
        return model, {}, []
    counts = dict.fromkeys(names, 0)
    try:
        module, measured = (one if isinstance(one, torch.fx.GraphModule) else trace(one) for one in (model, eager()))
        ShapeProp(measured).propagate(*(copy_of(tensor.detach()) for tensor in examples))
    except Exception as error:  # our tracer's limit, which the compiler may not share
        if is_out_of_memory(error):
            raise
        traceback.print_exc()
        cause = describe(error).partition("\n")[0][:200]
        if set(asked_for) & set(names):  # A time without the user's pass is not what they asked for.
            raise JobEnded("skipped", f"--pass needs a graph that GraphNet can trace: {cause}") from error
        return model, counts, [f"no pass was applied, as GraphNet cannot trace this graph: {cause}"]
    twins = {node.name: node for node in measured.graph.nodes}
    for node in module.graph.nodes:
        node.meta.update(twins[node.name].meta if node.name in twins else {})
    for name in names:
        counts[name] = load_pass(name)(module)
        if type(counts[name]) is not int:
            raise TypeError(f"pass '{name}' must return its number of rewrites, not {counts[name]!r:.40}")
    if not any(counts.values()):
        return model, counts, []
    module.graph.lint()
    module.recompile()
    return module, counts, []
