"""A case is a small program with its inputs. It is kept as source, so that a script runs the very same code."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Callable, Collection, Mapping, NamedTuple, Sequence

import torch

from .layouts import copy_of
from .undefined import Watcher

Inputs = Mapping[str, torch.Tensor]
CPU = torch.device("cpu")


class Step(NamedTuple):
    operator: str
    code: str
    """One statement, such as `y = torch.relu(x)`."""

    def names(self, use: type[ast.expr_context]) -> list[str]:
        """Return the variables that it reads, for `ast.Load`, or assigns, for `ast.Store`."""
        nodes = ast.walk(ast.parse(self.code))
        return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)]


@dataclass(frozen=True)
class Case:
    steps: Sequence[Step]
    outputs: Sequence[str]
    """The variables that it returns. One that holds several tensors has a star before it."""
    calls: Sequence[Inputs]
    """It is compiled with the first inputs. If their shapes differ between the calls, it is compiled for all."""
    dtype: str
    varied: Collection[str] = ()
    """The inputs that hold data, and not indices or counts."""
    weights: Inputs = field(default_factory=dict)
    imports: Sequence[str] = ()
    gradients: bool = False
    is_private: bool = False
    name: str = ""
    """It is unique in its journal."""
    subject: str = ""
    """The operator or the graph for which it is tried."""
    variant: str = ""
    """The operator's variant. For a graph, it names the case that this one is, or is a part of."""

    @property
    def inputs(self) -> Inputs:
        return self.calls[0]

    @property
    def operators(self) -> list[str]:
        return [step.operator for step in self.steps if step.operator]

    @property
    def shapes(self) -> list[list[list[int]]]:
        """The shapes of the inputs in each call, or nothing if they never change."""
        shapes = [[list(tensor.shape) for tensor in call.values()] for call in self.calls]
        return shapes if any(one != shapes[0] for one in shapes) else []

    def on(self, *calls: Inputs) -> Case:
        return replace(self, calls=calls)

    @cached_property
    def source(self) -> str:
        """This defines the class `Model`. If there are weights, it takes them by name."""
        lines = ["class Model(torch.nn.Module):"]
        body = [*(step.code for step in self.steps), f"return ({', '.join(self.outputs)},)"]
        if self.weights:
            lines += ["    def __init__(self, weights):", "        super().__init__()"]
            for name, weight in self.weights.items():
                learns = self.gradients and weight.is_floating_point() and "parameters" in name
                lines.append(f'        self.{name} = torch.nn.Parameter(weights["{name}"], requires_grad={learns})')
            lines.append("")
            body = [re.sub(r"(?<![\w.])\w+", self._as_attribute, line) for line in body]
        lines.append(f"    def forward({', '.join(['self', *self.inputs])}):")
        return "\n".join([*lines, *(f"        {line}" for line in body)])

    def _as_attribute(self, word: re.Match[str]) -> str:
        return f"self.{word[0]}" if word[0] in self.weights else word[0]

    def namespace(self) -> dict[str, Any]:
        names: dict[str, Any] = {"torch": torch}  # It has no `__name__`, which Dynamo would try to import.
        exec("\n".join(self.imports), names)
        return names

    def model(self, convert: Callable[[torch.Tensor], torch.Tensor] = lambda tensor: tensor) -> torch.nn.Module:
        """Build the module. `convert` is applied to its weights."""
        names = self.namespace()
        exec(self.source, names)
        weights = [{name: convert(weight) for name, weight in self.weights.items()}] if self.weights else []
        return names["Model"](*weights).eval()

    def given(self, inputs: Inputs, device: torch.device = CPU) -> list[torch.Tensor]:
        """Return copies of `inputs` for one call."""
        tracks = [self.gradients and tensor.is_floating_point() for tensor in inputs.values()]
        return [copy_of(tensor).to(device).requires_grad_(track) for tensor, track in zip(inputs.values(), tracks)]

    def results(self, model: torch.nn.Module, outputs: Sequence[Any], given: Sequence[torch.Tensor]) -> list[Any]:
        """Return all that a call is judged by: its outputs, any gradients, and the inputs as it left them."""
        found = [*outputs, *(_gradients(outputs, [*given, *model.parameters()]) if self.gradients else ()), *given]
        return [one.detach().to("cpu", copy=True) if torch.is_tensor(one) else one for one in found]

    def eager(self, inputs: Inputs, model: torch.nn.Module | None = None, device: torch.device = CPU) -> list[Any]:
        model, given = model or self._model, self.given(inputs, device)
        with torch.set_grad_enabled(self.gradients):
            return self.results(model, model(*given), given)

    @cached_property
    def _model(self) -> torch.nn.Module:
        return self.model()

    @cached_property
    def habits(self) -> Habits:
        """Call the case once in eager, and watch. This raises if eager rejects the inputs."""
        given, before = self.given(self.inputs), torch.get_rng_state()
        with Watcher() as watcher, torch.set_grad_enabled(self.gradients):
            outputs = self._model(*given)
        is_plain = all(type(one) is torch.Tensor and one.layout == torch.strided for one in outputs)
        has_same_shapes = all(now.shape == was.shape for now, was in zip(given, self.inputs.values()))
        is_changed = [not _is_same(now, was) for now, was in zip(given, self.inputs.values())]
        return Habits(
            outputs=len(outputs),
            written=tuple(n for n, tensor in enumerate(given) if is_changed[n] or watcher.has_written(tensor)),
            atens=watcher.operators,
            is_pointwise=watcher.is_pointwise,
            is_judgeable=bool(outputs) and is_plain and has_same_shapes and torch.equal(before, torch.get_rng_state()),
        )

    def is_valid(self) -> bool:
        """Say whether eager takes the case, draws no random numbers in it, and returns only dense tensors."""
        try:
            return self.habits.is_judgeable
        except Exception:
            return False


class Habits(NamedTuple):
    outputs: int
    written: tuple[int, ...]
    atens: Sequence[str]
    is_pointwise: bool
    is_judgeable: bool


def _is_same(one: torch.Tensor, other: torch.Tensor) -> bool:
    return one.shape == other.shape and bool(((one == other) | (one != one) & (other != other)).all())


def _gradients(outputs: Sequence[torch.Tensor], arguments: Sequence[torch.Tensor]) -> list[torch.Tensor]:
    """The script's `gradient` computes the same."""
    leaves, roots = ([one for one in tensors if one.requires_grad] for tensors in (arguments, outputs))
    loss = sum((y * torch.arange(y.numel(), device=y.device).cos().view(y.shape)).sum() for y in roots)
    return list(torch.autograd.grad(torch.as_tensor(loss), leaves, materialize_grads=True))
