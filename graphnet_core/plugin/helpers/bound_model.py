"""A wrapper for runtimes that have tensors of their own. `repro.py` holds this source, after what it imports."""

from typing import Any, Callable, Sequence, Tuple

import torch

from .writes import write_back

Tensors = Tuple[torch.Tensor, ...]


class BoundModel:
    """A model that is timed through its runtime's own API, without the conversions from and to PyTorch's tensors.

    `runtime.bind_inputs(*inputs)` returns a function without arguments, which runs the model. It must share the memory
    of contiguous inputs, whose values come later. `runtime.to_torch(results)` makes a sequence of tensors from what
    that function returns, and must do no other work. `written` is as for `write_back`.
    """

    def __init__(self, runtime: Any, written: Sequence[int] = ()) -> None:
        self.runtime, self._written = runtime, written

    def __call__(self, *inputs: torch.Tensor) -> Tensors:
        run = self.bind(inputs)  # It may hold memory that the results need.
        return self.outputs(run(), inputs)

    def bind(self, inputs: Tensors) -> Callable[[], Any]:
        return self.runtime.bind_inputs(*inputs)

    def outputs(self, results: Any, inputs: Tensors) -> Tensors:
        return write_back(self.to_torch(results, inputs), inputs, self._written)

    def to_torch(self, results: Any, inputs: Tensors) -> Sequence[torch.Tensor]:
        return self.runtime.to_torch(results)
