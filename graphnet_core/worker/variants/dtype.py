"""A workload in another float format, as the model would be after `.to(dtype)`.

A capture writes the model's dtype out as `torch.float32`, and so does a deliberate upcast. Running the graph in the
new format tells them apart: an upcast is a cast to float32 of something that is narrower.
"""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import torch
from torch import fx

from graphnet_core.worker.checks.verdict import MASK_MAGNITUDE
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.process.asserts import surviving_asserts
from graphnet_core.worker.tensors.narrow import largest_mask

from .editable import as_fx, edited_graph, fx_arguments, interpreter_of, operator_name

_CASTS = ("to", "type", "_to_copy")
_POSITIONS = ("arange", "linspace")
"""bfloat16 cannot count past 256."""


def in_dtype(workload: GraphWorkload, dtype: str) -> GraphWorkload:
    sample, old = workload.graph.sample, workload.graph.sample.float_dtype
    if dtype == old:
        return workload
    names = {a.name for a in sample.arguments if a.meta.dtype == old and a.role != "scalar"}
    arguments = [replace(a, meta=replace(a.meta, dtype=dtype)) if a.name in names else a for a in sample.arguments]
    values = workload.values.cast(dict.fromkeys(names, getattr(torch, dtype)))
    cast = workload.with_values(edited_graph(workload.graph, arguments), values)
    module = as_fx(workload)
    if module is None:
        return cast
    retyper = interpreter_of(module, _Retyper, getattr(torch, old), getattr(torch, dtype))
    with surviving_asserts(cast.device):
        retyper.run(*fx_arguments(cast))
    return replace(cast, graph=edited_graph(workload.graph, arguments, module.graph)) if retyper.edited else cast


class _Retyper(fx.Interpreter):
    """Edits each operator just before it runs."""

    def __init__(self, module: fx.GraphModule, old: torch.dtype, new: torch.dtype) -> None:
        super().__init__(module)
        self._old, self._new = old, new
        self._upcasts: set[fx.Node] = set()
        self.edited = False

    def run_node(self, node: fx.Node) -> Any:
        if not node.op.startswith("call_"):
            return super().run_node(node)
        self._edit_literals(node)
        try:
            return super().run_node(node)
        except RuntimeError:
            if len(set(self._float_operands(node).values())) < 2:
                raise
        self._unify_operands(node)
        return super().run_node(node)

    def _float_operands(self, node: fx.Node) -> dict[fx.Node, torch.dtype]:
        values = {source: self.env[source] for source in node.all_input_nodes}
        return {source: v.dtype for source, v in values.items() if torch.is_tensor(v) and v.is_floating_point()}

    def _edit_literals(self, node: fx.Node) -> None:
        keeps_dtype = self._old == torch.float32 and self._means_float32(node)
        if keeps_dtype and operator_name(node) in _CASTS:
            self._upcasts.add(node)

        def edited(value: Any) -> Any:
            if value is self._old and not keeps_dtype:
                self.edited = True
                return self._new
            if _is_mask_beyond(value, torch.finfo(self._new).max):
                self.edited = True
                return math.copysign(largest_mask(self._new), value)
            return value

        node.args, node.kwargs = fx.node.map_aggregate((node.args, node.kwargs), edited)

    def _means_float32(self, node: fx.Node) -> bool:
        """Whether a `torch.float32` in this call is deliberate, and does not just stand for the model's dtype."""
        name, dtypes = operator_name(node), set(self._float_operands(node).values())
        if name in _CASTS:
            return self._new in dtypes
        return name in _POSITIONS or (bool(dtypes) and not name.startswith("new_"))  # such as softmax(dtype=...)

    def _unify_operands(self, node: fx.Node) -> None:
        """For an operator that takes only one dtype. What it writes to cannot be replaced by a copy."""
        operands, name = self._float_operands(node), operator_name(node)
        writes = name.endswith("_") or name == "setitem"
        wanted = next(iter(operands.values())) if writes else self._new
        for source, dtype in operands.items():
            if dtype == wanted:
                continue
            if source in self._upcasts and len(source.users) == 1 and wanted == self._new:
                # It was a cast to the weights' dtype after all.
                source.op, source.target = "call_method", "to"
                source.args, source.kwargs = (source.args[0], wanted), {}
                cast = source
            else:
                with node.graph.inserting_before(node):
                    cast = node.graph.call_method("to", (source, wanted))
                node.replace_input_with(source, cast)
            self.env[cast] = self.env[source].to(wanted)
        self.edited = True


def _is_mask_beyond(value: Any, largest: float) -> bool:
    """Any number that far below 0 hides something. A large positive one may be a frequency or a divisor."""
    return type(value) in (int, float) and largest < abs(value) < math.inf and (value < 0 or value > MASK_MAGNITUDE)
