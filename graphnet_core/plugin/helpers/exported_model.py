"""A wrapper for runtimes that read `torch.export` programs. `repro.py` holds this source, after what it imports."""

from functools import partial
from typing import Any, Callable, Mapping, Sequence

import torch

from .bound_model import BoundModel, Tensors
from .exporting import dynamic_shapes
from .writes import returning_writes, unshared


class ExportedModel(BoundModel):
    """A model that is exported and compiled at once, for a runtime that takes and returns tensors and writes to none.

    `build` takes the exported program, and returns `runtime`: a callable, or an object such as `BoundModel` takes.
    """

    def __init__(
        self,
        model: torch.nn.Module,
        inputs: Sequence[torch.Tensor],
        written: Sequence[int],
        dynamic: Sequence[Mapping[int, Any]],
        build: Callable[[Any], Any],
    ) -> None:
        model = returning_writes(model, written)
        self.program = torch.export.export(model, tuple(inputs), dynamic_shapes=dynamic_shapes(model, inputs, dynamic))
        super().__init__(build(self.program), written)
        self._binds = hasattr(self.runtime, "bind_inputs")

    def bind(self, inputs: Tensors) -> Callable[[], Any]:
        return super().bind(inputs) if self._binds else partial(self.runtime, *inputs)

    def to_torch(self, results: Any, inputs: Tensors) -> Sequence[torch.Tensor]:
        return unshared(super().to_torch(results, inputs) if self._binds else results, inputs)
