"""A wrapper for runtimes that read `torch.export` programs. `repro.py` holds this source, after what it imports."""

from typing import Any, Callable, Mapping, Sequence, Tuple

import torch

from .exporting import dynamic_shapes
from .writes import returning_writes, unshared, write_back


class ExportedModel:
    """A model that is exported and compiled at once, for a runtime that takes and returns tensors and writes to none.

    `build` takes the exported program, and returns the callable that becomes `runtime`.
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
        self.runtime = build(self.program)
        self._written = written

    def __call__(self, *inputs: torch.Tensor) -> Tuple[torch.Tensor, ...]:
        return write_back(unshared(self.runtime(*inputs), inputs), inputs, self._written)
