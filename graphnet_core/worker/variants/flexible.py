"""Rewriting a graph so that it asks its tensors for the sizes that its code has as numbers."""

from __future__ import annotations

import operator
from dataclasses import replace
from functools import partial, reduce
from typing import Any, Callable, Mapping, Sequence, Tuple

import torch
from torch import fx

from graphnet_core.common.errors import describe
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.process.asserts import surviving_asserts
from graphnet_core.worker.process.status import is_out_of_memory

from .editable import as_fx, edited_graph, fx_arguments, interpreter_of
from .literals import Call, Guesses, with_sizes
from .size import KnownSizes, Size

_GUESSES = [Guesses(one_is_batch=one, equal_is_size=equal) for equal in (True, False) for one in (True, False)]

Arguments = Tuple[Tuple[Any, ...], Mapping[str, Any]]
Shapes = Mapping[fx.Node, Sequence[int]]


class Inflexible(Exception):
    """The graph cannot take the other size, and this says why."""


def flexible_graph(recorded: GraphWorkload, other: GraphWorkload, fault_in: Callable[[Graph], str | None]) -> Graph:
    """A graph for the inputs of both. It is the first rewrite that runs, and in which `fault_in` finds none.

    `other` has the inputs at another size, and still the graph of `recorded`.
    """
    module = as_fx(recorded)
    attempts: list[Callable[[], Graph]] = [lambda: other.graph]  # what FX cannot trace is tried as it is
    if module:
        shapes = _shapes(module, recorded)
        attempts = [partial(_rewritten, module, shapes, guesses, recorded, other) for guesses in _GUESSES]
    faults = []
    for attempt in attempts:
        try:
            graph = attempt()
            fault = fault_in(graph)
        except Exception as error:
            if is_out_of_memory(error):
                raise
            fault = describe(error)
        if fault is None:
            return graph
        faults.append(fault)
    raise Inflexible(faults[0])


def _shapes(module: fx.GraphModule, workload: GraphWorkload) -> Shapes:
    shapes = {}

    class Noting(fx.Interpreter):
        def run_node(self, node: fx.Node) -> Any:
            value = super().run_node(node)
            if isinstance(value, torch.Tensor):
                shapes[node] = tuple(value.shape)
            return value

    interpreter_of(module, Noting).run(*fx_arguments(workload))
    return shapes


def _rewritten(
    module: fx.GraphModule, shapes: Shapes, guesses: Guesses, recorded: GraphWorkload, other: GraphWorkload
) -> Graph:
    finder = interpreter_of(module, _SizeFinder, shapes, guesses)
    with surviving_asserts(other.device):
        finder.run(*fx_arguments(replace(other, graph=recorded.graph)))
    if not finder.edits:
        return other.graph
    return edited_graph(recorded.graph, other.graph.sample.arguments, _with_edits(module.graph, finder.edits))


class _SizeFinder(fx.Interpreter):
    """Runs the graph at the other size, and mends each operator's numbers just before it runs."""

    def __init__(self, module: fx.GraphModule, recorded: Shapes, guesses: Guesses) -> None:
        super().__init__(module)
        self._recorded, self._guesses = recorded, guesses
        self._known = KnownSizes()
        self._sizes: dict[Any, list[Size]] = {}
        self.edits: dict[fx.Node, Arguments] = {}

    def run_node(self, node: fx.Node) -> Any:
        value = super().run_node(node)
        if node in self._recorded and value.dim() == len(self._recorded[node]):
            pairs = enumerate(zip(self._recorded[node], value.shape))
            self._sizes[node] = [self._known.add(old, new, (node, axis)) for axis, (old, new) in pairs]
        return value

    def fetch_args_kwargs_from_env(self, node: fx.Node) -> Any:
        arguments: Any = node.args, node.kwargs
        if node.op.startswith("call_"):
            first = node.args[0] if node.args and isinstance(node.args[0], fx.Node) else None
            operand, result = self._sizes.get(first, ()), self._recorded.get(node, ())
            call = Call(node, operand, result, self._known, self._guesses, self._value)
            arguments = fx.node.map_aggregate(with_sizes(call), self._size_argument)
            if _leaves(arguments) != _leaves((node.args, node.kwargs)):
                self.edits[node] = arguments
        return fx.node.map_aggregate(arguments, self._value)

    def _size_argument(self, leaf: Any) -> Any:
        """A `SymInt` argument is one of the inputs' sizes."""
        if isinstance(leaf, fx.Node) and leaf.op == "placeholder" and type(self.env[leaf]) is int:
            of_inputs = (size for size in self._known.that_were(self.env[leaf]) if size.sources[0][0].op == leaf.op)
            return next(of_inputs, leaf)
        return leaf

    def _value(self, leaf: Any) -> Any:
        if isinstance(leaf, Size):
            return leaf.new
        return self.env[leaf] if isinstance(leaf, fx.Node) else leaf


def _leaves(arguments: Any) -> list[Any]:
    leaves: list[Any] = []
    fx.node.map_aggregate(arguments, leaves.append)
    return leaves


def _with_edits(original: fx.Graph, edits: Mapping[fx.Node, Arguments]) -> fx.Graph:
    graph = fx.Graph()
    copies: dict[fx.Node, fx.Node] = {}
    dimensions: dict[tuple[fx.Node, int], fx.Node] = {}
    needed = {source for leaf in _leaves(list(edits.values())) if isinstance(leaf, Size) for source in leaf.sources}
    asked = {node for node, _ in needed}

    def translated(leaf: Any) -> Any:
        if not isinstance(leaf, Size):
            return copies[leaf] if isinstance(leaf, fx.Node) else leaf
        size = reduce(lambda a, b: graph.call_function(operator.mul, (a, b)), [dimensions[s] for s in leaf.sources])
        if leaf.factor.numerator != 1:
            size = graph.call_function(operator.mul, (size, leaf.factor.numerator))
        if leaf.factor.denominator != 1:
            size = graph.call_function(operator.floordiv, (size, leaf.factor.denominator))
        if leaf.offset:
            size = graph.call_function(operator.add, (size, leaf.offset))
        return size

    for node in original.nodes:
        args, kwargs = fx.node.map_aggregate(edits.get(node, (node.args, node.kwargs)), translated)
        copies[node] = graph.create_node(node.op, node.target, args, dict(kwargs), node.name)
        if node in asked:  # at once, since the tensor may be freed or reshaped in place later
            for axis in sorted(axis for source, axis in needed if source is node):
                dimensions[node, axis] = graph.call_method("size", (copies[node], axis))
    return graph
