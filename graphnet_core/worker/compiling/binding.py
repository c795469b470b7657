"""Turning one of Dynamo's graphs, which takes its weights as arguments, into a model as the compile hook takes it."""

from __future__ import annotations

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple, Sequence

import torch
from torch import fx

from graphnet_core.common.tensors import copy_of, has_strides


class Input(NamedTuple):
    """One of the model's inputs or, with an `axis`, its size there."""

    position: int
    axis: int | None = None


@dataclass(frozen=True)
class Binding:
    graph: fx.GraphModule
    arguments: Sequence[Any]
    """For each argument of the graph, an `Input`, or else its value."""
    inputs: Sequence[torch.Tensor]
    """Examples of the model's inputs."""
    outputs: Sequence[int | Input] | None = None
    """Each of the model's outputs, as an `Input` or as a position among the graph's. None stands for just those."""

    def module(self, device: torch.device, with_gradients: bool) -> tuple[torch.nn.Module, dict[int, torch.Tensor]]:
        """Return the model on `device`, and each weight that it holds by the id of the original."""
        graph, weights = fx.Graph(), {}
        held: dict[str, Any] = {}
        inputs = [graph.placeholder(f"input_{position}") for position in range(len(self.inputs))]
        if not has_strides(device):
            inputs = [_in_its_layout(graph, node, example) for node, example in zip(inputs, self.inputs)]

        def node_for(value: Any) -> Any:
            if isinstance(value, Input):
                node = inputs[value.position]
                return node if value.axis is None else graph.call_method("size", (node, value.axis))
            if not isinstance(value, torch.Tensor):
                return value
            if id(value) not in weights:
                weights[id(value)] = _weight(value, device, with_gradients)
            held[f"weight_{len(held)}"] = weights[id(value)]
            node = graph.get_attr(f"weight_{len(held) - 1}")
            return node if has_strides(device) else _in_its_layout(graph, node, value)

        def translated(value: Any) -> Any:
            if isinstance(value, fx.Node):
                return nodes[value]
            return device if isinstance(value, torch.device) and not has_strides(device) else value

        nodes = dict(zip(self.graph.graph.nodes, map(node_for, self.arguments)))
        for node in list(self.graph.graph.nodes)[len(nodes) :]:
            args, kwargs = fx.node.map_aggregate((node.args, node.kwargs), translated)
            if node.op == "output":
                (results,) = args
                chosen = range(len(results)) if self.outputs is None else self.outputs
                graph.output(tuple(node_for(one) if isinstance(one, Input) else results[one] for one in chosen))
            elif node.op == "get_attr" and torch.is_tensor(attrgetter(node.target)(self.graph)):
                nodes[node] = node_for(attrgetter(node.target)(self.graph))
            elif node.target is not torch._C._log_api_usage_once:
                if node.op in ("get_attr", "call_module"):
                    held[node.target] = attrgetter(node.target)(self.graph)
                nodes[node] = graph.create_node(node.op, node.target, args, dict(kwargs), node.name)
        return fx.GraphModule(held, graph).eval(), weights


def _weight(tensor: torch.Tensor, device: torch.device, with_gradients: bool) -> torch.Tensor:
    if tensor.device.type == device.type and with_gradients:
        return tensor
    moved = tensor.detach() if tensor.device.type == device.type else copy_of(tensor.detach(), device)
    is_parameter = isinstance(tensor, torch.nn.Parameter)
    return torch.nn.Parameter(moved, with_gradients and tensor.requires_grad) if is_parameter else moved


def _in_its_layout(graph: fx.Graph, node: fx.Node, example: torch.Tensor) -> fx.Node:
    """Transpose again a transposed tensor, for a device on which it arrives contiguous. `view` may need that."""
    order = sorted(range(example.dim()), key=example.stride, reverse=True)
    if example.is_contiguous() or not example.permute(order).is_contiguous():
        return node
    dense = graph.call_method("contiguous", (graph.call_method("permute", (node, order)),))
    return graph.call_method("permute", (dense, [order.index(axis) for axis in range(example.dim())]))
