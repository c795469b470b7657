"""Making copies of a user's module, in the mode and the dtype of a job."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

import torch

from graphnet_core.capture.function import callable_of
from graphnet_core.capture.original import set_training
from graphnet_core.capture.saved import Copy, SavedModule
from graphnet_core.plugin.helpers.flat_module import FlatModule
from graphnet_core.worker.process.model_output import leave_out_the_models_output
from graphnet_core.worker.tensors.narrow import narrowed

from .signature import Example, Habits, ModuleSignature
from .workload import Convert, unchanged

_DROPOUT_RATE = re.compile(r"(^|_)(dropout|drop_prob|drop_path|layerdrop|pdrop)")
"""Layers that call a dropout function keep its rate in an attribute with such a name."""


@dataclass(frozen=True)
class UserModel:
    """Two that are equal load the same module. The other fields say how it is called."""

    saved: SavedModule
    train: bool = False
    cast: tuple[torch.dtype, torch.dtype] | None = None
    """For `--dtype`: the model's own dtype, and the one that takes its place."""
    learns: tuple[str, ...] = ()
    """The parameters that must have gradients."""
    sizes: tuple[int, ...] = field(default=(), compare=False)
    """The positions of the examples that it takes."""
    habits: Habits = field(default=Habits(), compare=False)

    def in_its_dtype(self, tensor: torch.Tensor) -> torch.Tensor:
        return narrowed(tensor, self.cast[1]) if self.cast and tensor.dtype == self.cast[0] else tensor

    def load(self, device: torch.device, convert: Convert = unchanged, own_memory: bool = False) -> Copy:
        leave_out_the_models_output()
        mapped = not own_memory and convert is unchanged and not self.cast
        copy = self.saved.load(device, lambda tensor: convert(self.in_its_dtype(tensor)), mapped)
        set_training(copy.module, self.train)
        for layer, name in dropout_rates(copy.module) if self.train else ():
            setattr(layer, name, 0.0)
        for name in self.learns:
            copy.module.get_parameter(name).requires_grad_()
        return copy

    def examples(self, copy: Copy) -> list[Example]:
        return [Example(copy.examples[size], copy.module, self.habits.writes_inputs) for size in self.sizes]

    def flat(self, copy: Copy) -> FlatModule:
        signature = ModuleSignature(copy.module, self.examples(copy), self.habits)
        return FlatModule(copy.module, callable_of(copy.module), signature)


def dropout_rates(module: torch.nn.Module) -> list[tuple[torch.nn.Module, str]]:
    """Return each layer that drops values at random in training, with the name of the attribute that has its rate."""

    def is_rate(layer: torch.nn.Module, name: str) -> bool:
        if name == "p":
            return bool(re.search("Drop|Stochastic", type(layer).__name__))
        return bool(_DROPOUT_RATE.search(name)) and "keep" not in name

    attributes = ((layer, *item) for layer in module.modules() for item in vars(layer).items())
    return [(layer, name) for layer, name, rate in attributes if type(rate) is float and rate and is_rate(layer, name)]


def without_nested_tensors(copy: Copy) -> Copy:
    """With nested tensors, `nn.TransformerEncoder` gives zeros for padding, where every other path gives values."""
    for layer in copy.module.modules():
        if isinstance(layer, torch.nn.TransformerEncoder):
            layer.use_nested_tensor = False
    return copy
