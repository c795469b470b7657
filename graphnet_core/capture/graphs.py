"""Keeping each graph that Dynamo yields, with the values that reach it."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field, replace
from typing import Any, Callable, Collection, Mapping, Sequence

import torch
from torch.autograd.profiler import record_function
from torch.utils._pytree import tree_flatten

from graphnet_core.common.errors import UsageError
from graphnet_core.common.operators import COMPILED_REGION, break_after
from graphnet_core.common.tensors import with_strides
from graphnet_core.common.vocabulary import Keep
from graphnet_core.samples.kinds import role_of
from graphnet_core.samples.meta import TensorMeta

from .anonymous import anonymous_meta, longest_dimension
from .describe import describe_value
from .inputs import is_dense
from .source import annotation_of, model_source


@dataclass(frozen=True)
class CapturedGraph:
    source: str
    metas: Sequence[TensorMeta]
    values: Mapping[str, torch.Tensor]
    """Those that are kept."""
    weights: Sequence[str] = ()
    """The arguments that belong to the model."""
    input_positions: Mapping[str, int] = field(default_factory=dict)
    """Of the arguments that are the model's own inputs, among its input tensors."""
    sizes: Collection[int] = ()
    """These are the dimensions of all its tensors, including those that it computes."""
    private_constants: Sequence[str] = ()
    """These numbers in its code may come from the user's values."""

    @property
    def spelled_out(self) -> list[str]:
        """These tensors are not among `values`, but steer the graph, and so have their values in the metadata."""
        return [meta.name for meta in self.metas if meta.data is not None and meta.name not in self.values]


class GraphRecorder:
    """A backend for Dynamo. It runs the source that it prints, so the model's results test that source."""

    def __init__(self, keep: Keep) -> None:
        self._keep = keep
        self.graphs: list[CapturedGraph] = []
        self.breaks: list[str] = []
        """Why and where graphs ended before the model did."""
        self.inputs: Sequence[torch.Tensor] = ()
        """Of the model's call. Whoever makes it sets them."""
        self.outputs: Sequence[Any] = ()
        """What the last of `graphs` returned."""

    def backend(self, module: torch.fx.GraphModule, examples: list[Any]) -> Callable[..., Any]:
        results, _ = tree_flatten([node.meta.get("example_value") for node in module.graph.nodes])
        tensors = [result for result in results if torch.is_tensor(result) and is_dense(result)]
        sizes = {size for tensor in tensors for size in tensor.shape if isinstance(size, int)}
        self.breaks += break_after(module)
        graph, constants = _with_constants_as_arguments(module)
        names = [str(node.target) for node in graph.nodes if node.op == "placeholder"]
        forward: Callable[..., Any] | None = None

        def run(*given: Any) -> Any:
            nonlocal forward
            values = [*given, *constants]
            with record_function(COMPILED_REGION):
                if forward:
                    return forward(*values)
                # Described at the first call, where the values are real, and before the graph can write to them.
                arguments, versions = dict(zip(names, values)), _versions(values)
                own = {name: n for n, tensor in enumerate(self.inputs) for name in names if arguments[name] is tensor}
                captured = replace(_describe(graph, arguments, self._keep), input_positions=own, sizes=sizes)
                forward = _forward_of(captured.source)
                outputs = forward(*values)
            if outputs or _versions(values) != versions:
                self.graphs.append(captured)
                self.outputs = outputs
            return outputs

        return run


def _forward_of(source: str) -> Callable[..., Any]:
    names: dict[str, Any] = {}
    exec(compile(source, "model.py", "exec", dont_inherit=True), names)
    return names["GraphModule"]().forward


def _versions(values: Sequence[Any]) -> list[int]:
    return [value._version for value in values if torch.is_tensor(value) and not value.is_inference()]


def _describe(graph: torch.fx.Graph, arguments: Mapping[str, Any], keep: Keep) -> CapturedGraph:
    metas, kept = [], {}
    exact = {name: describe_value(name, value) for name, value in arguments.items()}
    roles = {name: role_of(annotation_of(value).rpartition(".")[2], exact[name]) for name, value in arguments.items()}
    longest = longest_dimension(arguments[name] for name, role in roles.items() if role == "input")
    for name, value in arguments.items():
        if not torch.is_tensor(value):
            metas.append(exact[name])
        elif keep == "all" or (keep == "inputs" and roles[name] == "input"):
            metas.append(exact[name])
            kept[name] = _for_saving(value)
        else:
            metas.append(anonymous_meta(exact[name], value, longest))
    weights = [name for name, role in roles.items() if role == "weight"]
    return CapturedGraph(model_source(graph, arguments), metas, kept, weights)


def _for_saving(value: torch.Tensor) -> torch.Tensor:
    """A copy, since the graph may write to it, and `torch.save` would store all of a tensor that it is a view of.

    Parameters are large, and need none unless they are such views.
    """
    tensor = value.detach().cpu()
    fills_storage = tensor.untyped_storage().nbytes() == tensor.numel() * tensor.element_size()
    return tensor if isinstance(value, torch.nn.Parameter) and fills_storage else with_strides(tensor, value.stride())


def _with_constants_as_arguments(module: torch.fx.GraphModule) -> tuple[torch.fx.Graph, list[torch.Tensor]]:
    """The constants come after the other arguments."""
    graph = copy.deepcopy(module.graph)
    placeholders = [node for node in graph.nodes if node.op == "placeholder"]
    constants = []
    for node in list(graph.nodes):
        if node.op not in ("get_attr", "call_module"):
            continue
        value = getattr(module, str(node.target), None)
        if node.op == "call_module" or not isinstance(value, torch.Tensor):
            raise UsageError(f"The graph holds the nested graph {node.target}, which the sample format cannot store.")
        with graph.inserting_after(placeholders[-1]) if placeholders else graph.inserting_before():
            placeholders.append(graph.placeholder(f"L_self_buffers_{node.name}_"))
        node.replace_all_uses_with(placeholders[-1])
        graph.erase_node(node)
        constants.append(value)
    return graph, constants
