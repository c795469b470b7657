"""A user's module behind the compile hook's signature, in which tensors go in and a tuple of tensors comes out."""

from __future__ import annotations

from functools import partial
from typing import Any, Callable, Protocol, Sequence

import torch


class Signature(Protocol):
    changes_arguments: bool
    """Whether a call changes the objects that it is given, such as a cache, so that each call needs new ones."""

    has_python_state: bool
    """Whether a call changes Python's values in the module, such as a counter."""

    def bind(self, function: Callable[..., Any], inputs: Sequence[torch.Tensor]) -> partial[Any]:
        """Return `function` with the arguments that the user would give it, made from these tensors."""

    def outputs(self, returned: Any, call: partial[Any], inputs: Sequence[torch.Tensor]) -> tuple[torch.Tensor, ...]:
        """Return all the results of a call that `bind` made."""


class FlatModule(torch.nn.Module):
    """Only `function` is timed, and not the work of arranging its arguments and its results."""

    def __init__(self, module: torch.nn.Module, function: Callable[..., Any], signature: Signature) -> None:
        """`function` is what the user calls, which is usually `module` itself."""
        super().__init__()
        self.module, self.signature, self.training = module, signature, module.training
        vars(self)["function"] = function  # Assigning it would register the module a second time.

    function: Callable[..., Any]

    def forward(self, *inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
        call = self.bound(inputs)
        return self.signature.outputs(call(), call, inputs)

    def bound(self, inputs: Sequence[torch.Tensor]) -> partial[Any]:
        """Return the user's own call, with arguments that are made from these tensors."""
        return self.signature.bind(self.function, inputs)

    @property
    def has_python_state(self) -> bool:
        return self.signature.has_python_state

    def calling(self, function: Callable[..., Any]) -> FlatModule:
        """Return the same module with another function in the place of the user's, such as a compiled one."""
        return FlatModule(self.module, function, self.signature)
