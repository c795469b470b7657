"""Describing a graph's operators to the manager, which has no torch."""

from __future__ import annotations

import re
import textwrap
from difflib import SequenceMatcher
from typing import Any, Sequence

from torch import fx

from graphnet_core.features.debug.tasks import Operator
from graphnet_core.worker.fx.tracing import LINE

from .subgraph import NumberedGraph, TensorForm

LONGEST_CALL = 300


def describe_operators(graph: NumberedGraph, as_written: fx.Graph) -> list[Operator]:
    """Describe each operator of `graph`, which is a copy or a variant of the graph `as_written` in `model.py`."""
    lines = _lines(graph.operators, [node for node in as_written.nodes if node.op.startswith("call_")])
    return [_describe(graph, node, lines.get(number)) for number, node in enumerate(graph.operators)]


def _describe(graph: NumberedGraph, node: fx.Node, line: int | None) -> Operator:
    arguments, named = fx.map_arg((node.args, node.kwargs), graph.result)
    words = [*map(repr, arguments), *(f"{key}={value!r}" for key, value in named.items())]
    weights = [source for source in node.all_input_nodes if _layer(source) or source.op == "get_attr"]
    call = f"{_name(node)}({', '.join(words)}) -> {graph.result(node)!r}"
    return Operator(
        name=_name(node),
        call=textwrap.shorten(call, LONGEST_CALL, placeholder=" ..."),
        line=line,
        layer=next(filter(None, map(_layer, weights)), None),
        sources=graph.sources(node),
        result_bytes=_bytes(graph.result(node)),
        reads_matrix=any(len(getattr(graph.result(weight), "shape", ())) > 1 for weight in weights),
        gives_view=getattr(graph.result(node), "is_view", False),
    )


def _name(node: fx.Node) -> str:
    return getattr(node.target, "__name__", str(node.target))


def _layer(source: fx.Node) -> str | None:
    """Read a weight's layer from Dynamo's name for it, such as `L_self_modules_fc_modules_0_parameters_weight_`."""
    path = re.search(r"_modules_(.+?)_(parameters|buffers)_", str(source.target))
    return path[1].replace("_modules_", ".") if path else None


def _bytes(result: Any) -> int:
    if isinstance(result, tuple):
        return sum(map(_bytes, result))
    return result.nbytes if isinstance(result, TensorForm) else 0


def _lines(operators: Sequence[fx.Node], written: Sequence[fx.Node]) -> dict[int, int | None]:
    """Map each operator's number to its line. Align them by name, since copying and variants add and drop calls."""
    names = [_name(node) for node in operators], [_name(node) for node in written]
    lines = {}
    for copy_start, written_start, length in SequenceMatcher(None, *names, autojunk=False).get_matching_blocks():
        for step in range(length):
            lines[copy_start + step] = written[written_start + step].meta.get(LINE)
    return lines
