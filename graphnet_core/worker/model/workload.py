"""What is measured: a model that can be built afresh, and its input sets."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from time import perf_counter
from typing import Any, Callable, Collection, ContextManager, Iterable, Mapping, Sequence

import torch

from graphnet_core.common.tensors import copy_of
from graphnet_core.common.vocabulary import Precision
from graphnet_core.plugin.backend import wait_for
from graphnet_core.plugin.helpers.flat_module import FlatModule
from graphnet_core.worker.process.asserts import surviving_asserts
from graphnet_core.worker.tensors.check_only import check_only_sets
from graphnet_core.worker.tensors.equality import Outputs
from graphnet_core.worker.tensors.values import Values

from .gradients import WithGradients
from .history import History

TIMED_SETS = (0, 1)
UNSEEN_SET = 2
SETS = 3
"""Every workload has these. Any further ones are only checked."""

InputSet = Mapping[str, torch.Tensor]
Convert = Callable[[torch.Tensor], torch.Tensor]


def unchanged(tensor: torch.Tensor) -> torch.Tensor:
    return tensor


@dataclass(frozen=True)
class Step:
    """What one call does: the forward pass, and with gradients the backward pass after it."""

    function: Callable[..., Any]
    history: History | None = None
    """Only a module with state has one."""


class Workload(ABC):
    """A sample is a `GraphWorkload`, and a user's module is a `ModuleWorkload`."""

    values: Values
    device: torch.device
    input_sets: Sequence[InputSet]
    mutated: Collection[str]
    """Arguments that the model writes to. They are never bound, and are restored before every call."""
    descriptions: Mapping[int, str]
    """These describe the check-only sets, by index."""
    calls: list[float]
    """The seconds that each call of the model took."""
    gradients: Sequence[str]
    """The arguments and weights whose gradients follow the outputs."""
    bind_weights: bool = True
    known_call: tuple[int, Outputs] | None = None
    """An input set and its results from an earlier call, if they still hold."""
    sequence: range = range(0)
    """The input sets of the calls that a module with state makes first, one after the other."""

    @property
    @abstractmethod
    def float_dtype(self) -> Precision:
        """The dtype that most of its values have."""

    @property
    @abstractmethod
    def dtypes(self) -> Collection[str]:
        """The dtypes of its weights and inputs."""

    @property
    @abstractmethod
    def code(self) -> str:
        """A text in which each function of torch that it calls stands as `.name(`, with any dtypes that it gets."""

    @property
    def state(self) -> Sequence[str]:
        """The names of the module's own tensors that are its last outputs."""
        return ()

    @abstractmethod
    def module(self, device: torch.device | None = None, convert: Convert = unchanged) -> torch.nn.Module:
        """Build a module that takes the input sets. `convert` is applied to the tensors that it holds."""

    @abstractmethod
    def timed_eager(self, own: Convert) -> Step:
        """Return eager as it is timed, with weights in memory of its own. `own` copies a tensor, and only once."""

    def history_of(self, module: torch.nn.Module) -> History | None:
        """Return a new history for a module that this workload has built, if that has state."""
        return None

    @cached_property
    def input_names(self) -> list[str]:
        """The names of the module's arguments."""
        roles = ("input",) if self.bind_weights else ("input", "weight", "scalar")
        return [a.name for a in self.values.arguments if a.role in roles or a.name in self.mutated]

    @cached_property
    def written(self) -> tuple[int, ...]:
        """The positions of the mutated ones among them."""
        return tuple(position for position, name in enumerate(self.input_names) if name in self.mutated)

    @cached_property
    def _learned(self) -> set[str]:
        return {argument.name for argument in self.values.arguments if argument.learned}

    def eager(self, convert: Convert = unchanged, around: Callable[[], ContextManager[Any]] = nullcontext) -> Step:
        """Return what eager does in one call. Its forward pass runs within `around`."""
        module = self.module(None, convert)

        def forward(*inputs: torch.Tensor) -> Any:
            with around():
                return module(*inputs)

        return self.step(module if around is nullcontext else forward, weights_of(module), self.history_of(module))

    def step(
        self, forward: Callable[..., Any], weights: Mapping[str, torch.Tensor], history: History | None = None
    ) -> Step:
        """Add any backward pass to `forward`. `weights` are those that it holds."""
        if self.gradients:
            forward = WithGradients(forward, weights, self.input_names, self.gradients, self.values.seed)
        return Step(forward, history)

    def describe_set(self, index: int) -> str:
        """Name an input set in words that complete a message about a wrong answer."""
        real_sets = self.values.real_sets
        if index in self.sequence:
            return f"in call {self.sequence.index(index) + 1} of a sequence that began with the model as you gave it"
        if index < real_sets:
            return "on your own input" if real_sets == 1 else f"on stored input set {index}"
        if index >= SETS:
            return f"on a variation of {'your' if real_sets else 'the drawn'} input {self.descriptions[index]}"
        if index == 0:
            return "on the first drawn input"
        other = "on a variation of your input" if real_sets else "on another drawn input"
        return f"{other}, which it had not seen before" if index == UNSEEN_SET else other

    def inputs(self, index: int) -> Outputs:
        """The originals of an input set. Copy what may be written."""
        return self.arranged(self.input_sets[index], vary_weights=index == UNSEEN_SET)

    def arranged(self, inputs: InputSet, vary_weights: bool = False) -> Outputs:
        """The module's arguments in order: `inputs`, and the weights that are passed."""
        return tuple(inputs[n] if n in inputs else self._passed_weight(n, vary_weights) for n in self.input_names)

    def _passed_weight(self, name: str, vary: bool) -> torch.Tensor:
        tensor = self.values.fixed[name]
        # A backend must not bake in weights that it was given as inputs, so the unseen set changes some.
        if vary and tensor.dim() == 1 and tensor.is_floating_point() and name in self._learned:
            return tensor * 1.03125
        return tensor

    def copies(self, index: int, convert: Convert = unchanged) -> list[torch.Tensor]:
        """An input set that a call may write to."""
        inputs = zip(self.input_names, map(convert, self.inputs(index)))
        return [t if n in self.values.fixed and n not in self.mutated else copy_of(t) for n, t in inputs]

    def ready(self, step: Step, index: int, convert: Convert = unchanged) -> list[torch.Tensor]:
        """Get a step ready for one call on an input set, and return copies of that set."""
        if step.history:
            step.history.before(index, lambda earlier: step.function(*self.copies(earlier, convert)))
        return self.copies(index, convert)

    def run(self, step: Step, index: int, convert: Convert = unchanged) -> Outputs:
        """The results of one eager call on an input set."""
        return self.call(step.function, self.ready(step, index, convert))

    def call(self, model: Callable[..., Any], inputs: Sequence[torch.Tensor]) -> Outputs:
        """A call's results are its outputs, any gradients, and then the arguments that it wrote, copied to the host."""
        start = perf_counter()
        with surviving_asserts(self.device):
            outputs = model(*inputs)
            wait_for(self.device)(outputs)
        self.calls.append(perf_counter() - start)
        if not isinstance(outputs, tuple) or not all(isinstance(output, torch.Tensor) for output in outputs):
            raise TypeError("forward must return a tuple of tensors")
        return to_host([*outputs, *(inputs[position] for position in self.written)])


def all_input_sets(values: Values, mutated: Collection[str]) -> tuple[list[InputSet], dict[int, str]]:
    """Return the input sets of `values` and those that are only checked, with a description of each of the latter."""
    further = list(check_only_sets(values, mutated))
    sets = [*values.input_sets, *(one.inputs for one in further)]
    return (
        [{**values.stored_states(mutated, index), **inputs} for index, inputs in enumerate(sets)],
        {index: one.description for index, one in enumerate(further, SETS)},
    )


def weights_of(module: torch.nn.Module) -> dict[str, torch.Tensor]:
    owner = module.module if isinstance(module, FlatModule) else module
    return dict([*owner.named_parameters(), *owner.named_buffers()])


def to_host(outputs: Iterable[torch.Tensor]) -> Outputs:
    """Copies, since a runtime may reuse its buffers in the next call."""
    return tuple(output.detach().to("cpu", copy=True) for output in outputs)
