"""Taking some operators out of a graph, with the values that reach them from the rest."""

from __future__ import annotations

import operator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Collection, Sequence

import torch
from torch import fx

from graphnet_core.common.tensors import copy_of
from graphnet_core.worker.fx.tracing import trace
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.tensors.equality import identical

_LITERALS = (bool, int, float, str, type(None), torch.dtype, torch.device, slice, type(...))


class Uncuttable(Exception):
    """These operators do not make a sample by themselves."""


@dataclass(frozen=True)
class TensorForm:
    shape: tuple[int, ...]
    nbytes: int
    is_view: bool

    def __repr__(self) -> str:
        return f"<{'×'.join(map(str, self.shape)) or 'scalar'}>"


@dataclass
class Subgraph:
    graph: fx.Graph = field(default_factory=fx.Graph)
    values: dict[str, list[torch.Tensor]] = field(default_factory=dict)
    """For each argument, its value in each input set."""
    weights: set[str] = field(default_factory=set)
    """The arguments that no input of the whole graph affects."""

    def written(self) -> list[str]:
        """Run the graph, and return the arguments that its operators write to."""
        copies = {name: copy_of(values[0]) for name, values in self.values.items()}
        versions = {name: tensor._version for name, tensor in copies.items()}
        fx.Interpreter(fx.GraphModule({}, self.graph)).run(*copies.values())
        return [
            name
            for name, tensor in copies.items()
            if tensor._version != versions[name] or not identical(tensor, self.values[name][0])
        ]


class NumberedGraph:
    """A workload's graph as numbered operators. Picking an item out of a tuple belongs to what made the tuple."""

    def __init__(self, workload: GraphWorkload, sets: Sequence[int]) -> None:
        """Trace the workload, and number its operators. `sets` are the input sets whose values a subgraph gets."""
        self._workload, self._sets = workload, sets
        self._module = trace(workload.module())
        self._seen = _Watcher(self._module)
        self._seen.watch(workload.inputs(0))
        self.operators: list[fx.Node] = []
        self._numbers: dict[fx.Node, int] = {}
        for node in self._module.graph.nodes:
            if node.target in (operator.getitem, getattr) and node.args[0] in self._seen.sequences:
                self._numbers[node] = self._numbers[node.args[0]]
            elif node.op.startswith("call_"):
                self._numbers[node] = len(self.operators)
                self.operators.append(node)

    def sources(self, node: fx.Node) -> list[int]:
        """Return the numbers of the operators whose results `node` reads."""
        return [self._numbers[source] for source in node.all_input_nodes if source in self._numbers]

    def result(self, node: fx.Node) -> Any:
        """Return the node's result, with a `TensorForm` in place of each tensor."""
        return self._seen.results[node]

    def whole(self) -> Subgraph:
        (output,) = (node for node in self._module.graph.nodes if node.op == "output")
        return self._extract([*self._numbers], output)

    def part(self, numbers: Collection[int]) -> Subgraph:
        """Extract these operators. The subgraph's outputs are all that the rest of the graph reads from them."""
        return self._extract([node for node, number in self._numbers.items() if number in numbers], None)

    def _extract(self, nodes: Sequence[fx.Node], output: fx.Node | None) -> Subgraph:
        readers = [*nodes, output] if output else nodes
        arriving = [_Watcher(self._module, readers).watch(self._workload.inputs(index)) for index in self._sets]
        # The first set replaces any in which the data gives other sizes, as a sample has one shape for each argument.
        arriving = [seen if _shapes(seen) == _shapes(arriving[0]) else arriving[0] for seen in arriving]
        made = Subgraph()
        copies = {source: self._argument(made, source, [seen[source] for seen in arriving]) for source in arriving[0]}
        for node in nodes:
            copies[node] = made.graph.node_copy(node, copies.__getitem__)
        outputs = fx.map_arg(output.args[0], copies.__getitem__) if output else self._outputs(made, nodes, copies)
        made.graph.output(tuple(outputs))  # type: ignore[arg-type]
        if not outputs and not made.written():
            raise Uncuttable("they give no tensor")
        if not output:
            _ensure_an_input(made)
        return made

    def _argument(self, made: Subgraph, source: fx.Node, values: Sequence[Any], suffix: str = "") -> Any:
        """Return what stands for `source` in the subgraph: placeholders for its tensors, and literals for the rest."""
        if isinstance(values[0], (tuple, list)):
            return tuple(self._argument(made, source, item, f"{suffix}_{n}") for n, item in enumerate(zip(*values)))
        if isinstance(values[0], _LITERALS):
            return values[0]
        if not isinstance(values[0], torch.Tensor):
            raise Uncuttable(f"they read a {type(values[0]).__name__}")
        name = str(source.target) if source.op in ("placeholder", "get_attr") else source.name + suffix
        while name in made.values:
            name += "_"
        made.values[name] = list(values)
        if not self._depends_on_input(source):
            made.weights.add(name)
        placeholder = made.graph.placeholder(name)
        placeholder.name = name  # Otherwise FX prints a lower-case alias.
        return placeholder

    def _depends_on_input(self, node: fx.Node) -> bool:
        inputs = {*self._workload.input_sets[0], *self._workload.mutated}
        waiting, visited = [node], {node}
        while waiting:
            node = waiting.pop()
            if node.op == "placeholder" and node.target in inputs:
                return True
            waiting += [source for source in node.all_input_nodes if source not in visited]
            visited.update(node.all_input_nodes)
        return False

    def _outputs(self, made: Subgraph, nodes: Sequence[fx.Node], copies: dict[fx.Node, Any]) -> list[Any]:
        inside, outputs = set(nodes), []
        for node in nodes:
            if node.target is operator.setitem:
                if node.args[0] in inside:  # An argument that is written is compared anyway.
                    outputs.append(fx.map_arg(node.args[0], copies.__getitem__))
            elif node is nodes[-1] or not inside.issuperset(node.users):
                if isinstance(self.result(node), TensorForm):
                    outputs.append(copies[node])
                items = self._seen.sequences.get(node, ())
                outputs += [made.graph.call_function(operator.getitem, (copies[node], item)) for item in items]
        return list(dict.fromkeys(outputs))


def _ensure_an_input(made: Subgraph) -> None:
    """Make an argument vary if none does. A graph whose inputs never change is `inconclusive` with any compiler."""
    inputs = [name for name in made.values if name not in made.weights]
    if not made.values or any(not identical(*made.values[name][:2]) for name in inputs):
        return
    name = (inputs or list(made.values))[0]
    first = made.values[name][0]
    made.weights.discard(name)
    made.values[name] = [
        first * (1 - n / 4) if first.is_floating_point() else first.flatten().roll(n).reshape(first.shape)
        for n in range(len(made.values[name]))
    ]


class _Done(Exception):
    pass


class _Watcher(fx.Interpreter):
    """An interpreter that keeps what `readers` get from other nodes, as it is when they first read it."""

    def __init__(self, module: fx.GraphModule, readers: Sequence[fx.Node] = ()) -> None:
        super().__init__(module)
        self.extra_traceback = False
        self._readers, self._last = set(readers), readers[-1] if readers else None
        self._arriving: dict[fx.Node, Any] = {}
        self.sequences: dict[Any, list[int]] = {}
        """Nodes that give a tuple, with the positions of its tensors."""
        self.results: dict[fx.Node, Any] = {}

    def watch(self, inputs: Sequence[torch.Tensor]) -> dict[fx.Node, Any]:
        with suppress(_Done):
            self.run(*(copy_of(tensor) for tensor in inputs))
        return self._arriving

    def run_node(self, node: fx.Node) -> Any:
        if node in self._readers:
            for source in node.all_input_nodes:
                if source not in self._readers and source not in self._arriving:
                    bound = source.op == "get_attr"  # A bound tensor is never written, so it needs no copy.
                    self._arriving[source] = self.env[source] if bound else _copy(self.env[source])
        if node is self._last:
            raise _Done
        value = super().run_node(node)
        if self._last is None:
            self.results[node] = _form(value)
            if node.op.startswith("call_") and isinstance(value, (tuple, list)):
                self.sequences[node] = [position for position, item in enumerate(value) if torch.is_tensor(item)]
        return value


def _copy(value: Any) -> Any:
    if isinstance(value, (tuple, list)):
        return tuple(map(_copy, value))
    return copy_of(value) if isinstance(value, torch.Tensor) else value


def _form(value: Any) -> Any:
    if isinstance(value, (tuple, list)):
        return tuple(map(_form, value))
    if isinstance(value, torch.Tensor):
        return TensorForm(tuple(value.shape), value.numel() * value.element_size(), value._base is not None)
    return value


def _shapes(values: Any) -> Any:
    if isinstance(values, (dict, tuple)):
        return [_shapes(item) for item in (values.values() if isinstance(values, dict) else values)]
    return values.shape if isinstance(values, torch.Tensor) else None
