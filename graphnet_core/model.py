"""A user's model, as `run` takes it and as a loader returns it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import torch


@dataclass(frozen=True)
class Model:
    module: torch.nn.Module
    inputs: Any
    """A tensor, a tuple of positional arguments, or a dict of named ones.

    Or a function that returns one of those, and has a parameter with a default for each size that it can set:
    `batch`, `length`, `side`.
    """
    name: str | None = None
    """In the records of a run from Python. By default, that of the module's class."""
    task: str | None = None
    """Such as nlp or computer_vision."""
    note: str | None = None
    """What the user should know about what is measured."""
    revision: str | None = None
    """The version of the model at its source, such as a hub's commit. Records have it as `model_revision`."""
