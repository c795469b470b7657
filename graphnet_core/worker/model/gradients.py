"""One step of `--backward`: a forward pass, and the gradients for random gradients of its outputs."""

from __future__ import annotations

from contextlib import nullcontext
from functools import lru_cache
from typing import Any, Callable, ContextManager, Mapping, Sequence

import torch

from graphnet_core.worker.tensors import draw


class WithGradients:
    """Returns the outputs of `function`, and after them a gradient for each of `names`."""

    def __init__(
        self,
        function: Callable[..., Any],
        weights: Mapping[str, torch.Tensor],
        input_names: Sequence[str],
        names: Sequence[str],
        seed: int,
    ) -> None:
        """Each of `names` is one of the inputs of `function`, or one of the `weights` that it holds."""
        self._function, self._weights, self._seed = function, weights, seed
        self._input_names, self._names = input_names, names
        self._is_tracked = [name in names for name in input_names]
        self._output_gradients: dict[tuple[int, torch.Size], torch.Tensor] = {}

    def __call__(self, *inputs: torch.Tensor) -> Any:
        outputs, leaves = self.forward(inputs)
        if not isinstance(outputs, (tuple, list)) or not all(isinstance(output, torch.Tensor) for output in outputs):
            return outputs  # for the inspector to name the fault
        return (*outputs, *self.backward(outputs, leaves))

    def forward(self, inputs: Sequence[torch.Tensor]) -> tuple[Any, list[torch.Tensor]]:
        """The outputs, and the tensors whose gradients are wanted."""
        own = tracked(inputs, self._is_tracked)
        with torch.enable_grad():
            outputs = self._function(*own)
        tensors = {**self._weights, **dict(zip(self._input_names, own))}
        return outputs, [tensors[name] for name in self._names]

    def backward(self, outputs: Sequence[torch.Tensor], leaves: Sequence[torch.Tensor]) -> list[torch.Tensor]:
        """A tensor that no output depends on gets zeros."""
        roots = {number: output for number, output in enumerate(outputs) if output.requires_grad}
        found: Sequence[torch.Tensor | None] = [None for _ in leaves]
        if roots:
            given = [self._output_gradient(number, output) for number, output in roots.items()]
            with _threads_for(given[0].device):
                found = torch.autograd.grad(list(roots.values()), leaves, given, allow_unused=True)
        return [_dense(gradient, leaf) for gradient, leaf in zip(found, leaves)]

    def _output_gradient(self, number: int, output: torch.Tensor) -> torch.Tensor:
        key = number, output.shape
        if key not in self._output_gradients:
            self._output_gradients[key] = _drawn(self._seed, *key).to(output.device, output.dtype, copy=True)
        return self._output_gradients[key]


def tracked(inputs: Sequence[torch.Tensor], which: Sequence[bool]) -> tuple[torch.Tensor, ...]:
    """The same memory, without the history of earlier calls."""
    return tuple(tensor.detach().requires_grad_(wanted) for tensor, wanted in zip(inputs, which))


def _threads_for(device: torch.device) -> ContextManager[Any]:
    """Autograd starts its threads in eager's first backward pass, so it has none for a device that a plugin adds."""
    return nullcontext() if device.type in ("cpu", "cuda") else torch.autograd.set_multithreading_enabled(False)


def _dense(gradient: torch.Tensor | None, leaf: torch.Tensor) -> torch.Tensor:
    if gradient is None:
        return leaf.new_zeros(()).expand(leaf.shape)
    return gradient.to_dense() if gradient.is_sparse else gradient


@lru_cache(maxsize=None)
def _drawn(seed: int, number: int, shape: torch.Size) -> torch.Tensor:
    """Ones would cancel in a softmax or a norm. Steps of 1/32 are the same numbers in every float format."""
    values = draw.normal(draw.stream(seed, "output gradient", number), shape.numel(), 0.0, 1.0)
    return (torch.from_numpy(values).reshape(shape) * 32).round() / 32
