"""Running a user's module under Dynamo, with a backend's compiled code for each piece, and eager for the rest."""

from __future__ import annotations

import operator
import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Callable, Collection, Iterator, Sequence

import torch
from torch import fx
from torch.utils._pytree import tree_flatten

from graphnet_core.capture.inputs import is_dense
from graphnet_core.common.operators import COMPILED_REGION, break_after, loops_with_breaks, operators_left
from graphnet_core.plugin.helpers.flat_module import FlatModule
from graphnet_core.plugin.helpers.writes import copy_into
from graphnet_core.plugin.types import Coverage
from graphnet_core.worker.checks.verdict import structure_mismatch
from graphnet_core.worker.process.status import JobEnded
from graphnet_core.worker.tensors.equality import identical

from .binding import Binding, Input

_RANDOM = re.compile(r"rand|bernoulli|dropout|multinomial|\bnormal|uniform|gumbel|rrelu|exponential|poisson")
_SYMBOLS = ("SymInt", "SymFloat", "SymBool")
_NO_WEIGHT = 0
VARYING = "operators whose sizes or numbers change from call to call are left to eager"


@dataclass(frozen=True)
class Engine:
    """One piece, as the backend has compiled it."""

    call: Callable[..., Sequence[torch.Tensor]]
    coverage: Callable[[], Coverage]


Compile = Callable[[Binding, Sequence[int]], Engine]
"""It compiles a piece, given the positions of the inputs that it writes to."""


class Pieces:
    """`model` runs each piece eagerly until `compile` is set. From then on, a piece is compiled when it first runs."""

    def __init__(self, flat: FlatModule, weights: Collection[torch.Tensor], is_random: bool) -> None:
        """`weights` are the module's tensors that never change, which a piece holds as constants."""
        self.model = flat.calling(torch.compile(flat.function, backend=self._backend))
        self.compile: Compile | None = None
        self.weights = {id(weight): weight for weight in weights}
        self.ran: list[_BoundPiece] | None = None
        """Within `counting`, this gets each piece that runs."""
        self.is_lowered = False
        """Whether a piece may return narrower floats than eager does."""
        self.reasons: list[str] = []
        self._is_random = is_random

    def uncompiled(self, *inputs: torch.Tensor) -> Any:
        compile, self.compile = self.compile, None
        try:
            return self.model(*inputs)
        finally:
            self.compile = compile

    @contextmanager
    def counting(self) -> Iterator[list[_BoundPiece]]:
        self.ran = []
        try:
            yield self.ran
        finally:
            self.ran = None

    def coverage(self, inputs: Sequence[torch.Tensor]) -> Coverage:
        """Add up the pieces that run in one call. The operators left are those that the profiler sees besides."""
        with self.counting() as ran:
            left = operators_left(self.model.bound(inputs))
        found = {piece: piece.engine.coverage() for piece in ran if piece.engine}
        compiled = [piece for piece in ran if piece in found and not found[piece].empty]
        for piece in ran:
            left += Counter(found[piece].ops_left if piece in compiled else piece.operators)
        breaks = list(dict.fromkeys([*loops_with_breaks(), *self.reasons]))
        return Coverage(
            engines=len(set(compiled)),
            ops_compiled=sum(round(len(piece.operators) * (found[piece].share or 1)) for piece in compiled),
            ops_left=left,
            graph_breaks=len(set(breaks) - {VARYING}),
            reasons=list(dict.fromkeys([*breaks, *(reason for one in found.values() for reason in one.reasons)])),
            control=bool(found) and all(one.control for one in found.values()),
        )

    def _backend(self, graph: fx.GraphModule, examples: Any) -> Callable[..., Any]:
        """Replace each run of operators that a backend can take with a call of a `_Piece`."""
        self.reasons += break_after(graph)
        eager: set[fx.Node] = set()
        calls = [node for node in graph.graph.nodes if node.op.startswith("call_")]
        for node in calls:
            if any(map(_varies, (node, *node.all_input_nodes))):
                self.reasons.append(VARYING)
                eager.add(node)
            elif self._is_random and _RANDOM.search(getattr(node.target, "__name__", str(node.target))):
                eager.add(node)  # So each side draws the same numbers.
            elif any(source in eager and not torch.is_tensor(_example(source)) for source in node.all_input_nodes):
                eager.add(node)
        for is_eager, nodes in [(key, list(run)) for key, run in groupby(calls, eager.__contains__)]:
            if not is_eager:
                _cut_out(graph, nodes, lambda part: _Piece(part, self))
        graph.recompile()
        return graph.forward


def _example(node: fx.Node) -> Any:
    return node.meta.get("example_value")


def _varies(node: fx.Node) -> bool:
    """Say whether Dynamo has a symbol for the node's number, or for one of its sizes."""
    leaves, _ = tree_flatten(_example(node))
    parts = (part for leaf in leaves for part in (leaf.shape if torch.is_tensor(leaf) else [leaf]))
    return any(type(part).__name__ in _SYMBOLS for part in parts)


def _cut_out(whole: fx.GraphModule, nodes: Sequence[fx.Node], wrap: Callable[[fx.GraphModule], Any]) -> None:
    """Move these nodes to a graph of their own, and call what `wrap` makes of that in their place."""
    part, own = fx.Graph(), set(nodes)
    sources = list(dict.fromkeys(source for node in nodes for source in node.all_input_nodes if source not in own))
    arguments = [source for source in sources if source.op != "get_attr"]
    copies = {source: part.placeholder(source.name) for source in arguments}
    for node in (*(source for source in sources if source.op == "get_attr"), *nodes):
        copies[node] = part.node_copy(node, copies.__getitem__)
    results = [node for node in nodes if not own.issuperset(node.users)]
    part.output(tuple(copies[node] for node in results))
    name = f"piece_{nodes[0].name}"
    whole.add_module(name, wrap(fx.GraphModule(whole, part)))
    with whole.graph.inserting_before(nodes[-1].next):
        call = whole.graph.call_module(name, tuple(arguments))
        for position, node in enumerate(results):
            node.replace_all_uses_with(
                whole.graph.call_function(operator.getitem, (call, position)), lambda user: user not in own
            )
    for node in reversed(nodes):
        whole.graph.erase_node(node)


class _Piece(torch.nn.Module):
    """Dynamo uses one graph for all layers of a kind, so it is bound and compiled once for each set of weights."""

    def __init__(self, graph: fx.GraphModule, owner: Pieces) -> None:
        super().__init__()
        self._graph, self._owner = graph, owner
        self._bound: dict[tuple[int, ...], Callable[..., Any]] = {}

    def forward(self, *values: Any) -> Any:
        weights = self._owner.weights
        key = tuple([id(value) if id(value) in weights else _NO_WEIGHT for value in values])
        if key in self._bound:
            return self._bound[key](*values)
        positions = [position for position, weight in enumerate(key) if weight == _NO_WEIGHT]
        inputs = [values[position] for position in positions]
        self._bound[key] = self._graph  # It stays in eager, unless its inputs and outputs are plain tensors.
        if not _are_plain(inputs) or torch.is_autocast_enabled(inputs[0].device.type):
            return self._graph(*values)
        before = [tensor.detach().clone() for tensor in inputs]
        versions = [tensor._version for tensor in inputs]
        outputs = self._graph(*values)
        if _are_plain(outputs):
            arguments = [Input(positions.index(n)) if n in positions else value for n, value in enumerate(values)]
            pairs = enumerate(zip(inputs, versions, before))
            written = [n for n, (now, version, was) in pairs if now._version != version or not identical(now, was)]
            self._bound[key] = _BoundPiece(self._graph, arguments, positions, written, outputs, self._owner)
        return outputs


def _are_plain(values: Sequence[Any]) -> bool:
    """Say whether these are tensors such as every backend takes, and at least one."""
    kinds = (torch.Tensor, torch.nn.Parameter)
    return bool(values) and all(type(value) in kinds and is_dense(value) and value.numel() for value in values)


class _BoundPiece:
    def __init__(
        self,
        graph: fx.GraphModule,
        arguments: Sequence[Any],
        positions: Sequence[int],
        written: Sequence[int],
        outputs: Sequence[torch.Tensor],
        owner: Pieces,
    ) -> None:
        self._graph, self._arguments, self._owner = graph, arguments, owner
        self._positions, self._written = positions, written
        self._forms = [torch.empty_like(output, device="meta") for output in outputs]
        self._device = outputs[0].device
        self.engine: Engine | None = None
        self.operators = [node.name.rstrip("_0123456789") for node in graph.graph.nodes if node.op.startswith("call_")]

    def __call__(self, *values: torch.Tensor) -> Sequence[torch.Tensor]:
        if self._owner.ran is None:
            return self._run(values)
        self._owner.ran.append(self)
        with torch.autograd.profiler.record_function(COMPILED_REGION):
            return self._run(values)

    def _run(self, values: Sequence[torch.Tensor]) -> Sequence[torch.Tensor]:
        if self._owner.compile is None:
            return self._own_copies(self._graph(*values))
        inputs = [values[position] for position in self._positions]
        if not torch.is_grad_enabled():
            inputs = [tensor.detach() if tensor.requires_grad else tensor for tensor in inputs]
        self.engine = self.engine or self._owner.compile(Binding(self._graph, self._arguments, inputs), self._written)
        outputs = self.engine.call(*inputs)
        mismatch = structure_mismatch(outputs, self._forms)
        if mismatch and not (mismatch.kind == "dtype" and self._owner.is_lowered):
            raise JobEnded("wrong", f"in one piece of the model, {mismatch.message}", mismatch.kind)
        return self._own_copies(outputs)

    def _own_copies(self, outputs: Sequence[torch.Tensor]) -> list[torch.Tensor]:
        """A runtime may reuse its buffers in its next call, and the code that follows may rely on eager's strides."""
        copies = [torch.empty_like(form, device=self._device) for form in self._forms]
        for copy, output in zip(copies, outputs):
            copy_into(copy, output)
        return copies
