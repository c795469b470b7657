"""Building a Paddle program from a PyTorch model, and saving it. `repro.py` holds this source, after the table's."""

import inspect
import operator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, Sequence

import torch
from torch.export.graph_signature import InputKind
from torch.fx.node import map_arg

from .aten import ATEN, KEPT_WHOLE, paddle_dtype, require, typed
from .library import paddle


class Builder:
    """This makes the inputs and the weights of the program that is being built."""

    def __init__(self, scope: Any) -> None:
        self._scope = scope
        self._weights: list[Any] = []
        self.feeds: list[Any] = []

    def input(self, example: torch.Tensor) -> Any:
        dtype = str(example.dtype).rpartition(".")[2]
        self.feeds.append(paddle.static.data(f"input_{len(self.feeds)}", list(example.shape), dtype))
        return typed(self.feeds[-1], paddle_dtype(example.dtype))

    def weight(self, tensor: torch.Tensor) -> Any:
        name, dtype = f"weight_{len(self._weights)}", paddle_dtype(tensor.dtype)
        values = tensor.detach().to(getattr(torch, dtype)).contiguous().numpy()
        self._scope.var(name).get_tensor().set(values, paddle.CPUPlace())
        unused = paddle.nn.initializer.Constant()
        self._weights.append(paddle.pir.core.create_parameter(dtype, list(tensor.shape), name, initializer=unused))
        return self._weights[-1]

    def save(self, outputs: Sequence[Any], dtypes: Sequence[torch.dtype], folder: Path) -> None:
        fetches = [typed(output, str(dtype).rpartition(".")[2]) for output, dtype in zip(outputs, dtypes)]
        # A returned input would share the caller's memory, and saving drops a last `scale` by 1 even if it adds a bias.
        needs_copy = ("pd_op.data", "pd_op.scale")
        fetches = [paddle.assign(one) if one.get_defining_op().name() in needs_copy else one for one in fetches]
        # A predictor refuses a program without weights, and pruning refuses one with an unused input.
        self.weight(torch.zeros(1))
        executor = paddle.static.Executor("cpu")
        paddle.static.save_inference_model(
            str(folder / "model"), self.feeds, fetches, executor, skip_prune_program=True
        )


@contextmanager
def building() -> Iterator[Builder]:
    paddle.enable_static()
    try:
        scope, programs = paddle.static.Scope(), (paddle.static.Program(), paddle.static.Program())
        with paddle.static.program_guard(*programs), paddle.static.scope_guard(scope):
            yield Builder(scope)
    finally:
        paddle.disable_static()


def save_exported(model: torch.nn.Module, inputs: Sequence[torch.Tensor], folder: Path) -> None:
    """Save the program of the model's core ATen operators. torch computes those that no input affects, as weights."""
    table = torch.export.default_decompositions()
    for kept in KEPT_WHOLE:
        table.pop(kept, None)
    program = torch.export.export(model, tuple(inputs)).run_decompositions(table)
    # This removes assertions too, and whatever only they read.
    program.graph.eliminate_dead_code(is_impure_node=lambda node: node.op in ("placeholder", "output"))
    state, given = {**program.state_dict, **program.constants}, iter(inputs)
    specs = {spec.arg.name: spec for spec in program.graph_signature.input_specs}
    constants = {name: state[str(spec.target)] for name, spec in specs.items() if spec.kind != InputKind.USER_INPUT}
    values: dict[str, Any] = {}
    with building() as builder:

        def in_paddle(node: torch.fx.Node) -> Any:
            if node.name not in values:
                known = constants[node.name]
                values[node.name] = builder.weight(known) if torch.is_tensor(known) else known
            return values[node.name]

        for node in _to_build(program.graph, constants):
            if node.op == "placeholder":
                values[node.name] = builder.input(next(given))
            else:
                values[node.name] = _built(node, *map_arg((node.args, node.kwargs), in_paddle))
        outputs: Any = program.graph.output_node().args[0]
        builder.save(list(map(in_paddle, outputs)), [node.meta["val"].dtype for node in outputs], folder)


def _to_build(graph: torch.fx.Graph, constants: dict[str, Any]) -> list[torch.fx.Node]:
    """Add to `constants` all that no input affects. Return the other nodes, or raise if the table lacks any of them."""
    nodes = []
    for node in graph.nodes:
        if node.name in constants or node.op == "output":
            continue
        is_random = torch.Tag.nondeterministic_seeded in getattr(node.target, "tags", ())
        if node.op == "call_function" and not is_random and all(one.name in constants for one in node.all_input_nodes):
            args, kwargs = map_arg((node.args, node.kwargs), lambda source: constants[source.name])
            constants[node.name] = node.target(*args, **kwargs)
        else:
            nodes.append(node)
    called = {node.target for node in nodes if node.op != "placeholder"} - {operator.getitem}
    missing = sorted(str(target) for target in called if _name_of(target) not in ATEN)
    require(not missing, ", ".join(missing))
    return nodes


def _built(node: torch.fx.Node, args: Any, kwargs: Any) -> Any:
    if node.target is operator.getitem:
        require(args[1] < len(args[0]), f"result {args[1]} of {node.all_input_nodes[0].target}")
        return args[0][args[1]]
    wanted, entry = node.meta["val"], ATEN[_name_of(node.target)]
    try:
        inspect.signature(entry).bind(wanted, *args, **kwargs)
    except TypeError:
        require(False, f"{node.target} with these arguments")
    result = entry(wanted, *args, **kwargs)
    return typed(result, paddle_dtype(wanted.dtype)) if torch.is_tensor(wanted) else result


def _name_of(target: Any) -> str:
    """Return an ATen operator's name without its overload."""
    return str(target).split(".")[1] if str(target).startswith("aten.") else str(target)
