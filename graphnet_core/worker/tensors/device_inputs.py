"""One side's own copies of the input sets, on its device."""

from __future__ import annotations

from typing import Any, Callable

import torch

from graphnet_core.worker.checks.verdict import Outputs
from graphnet_core.worker.model.workload import Workload


class DeviceInputs:
    def __init__(self, workload: Workload, device: torch.device, wait: Callable[[Any], None]) -> None:
        """`wait` returns once the device has the tensors that it is given."""
        self.device = device
        self.wait = wait
        self._workload = workload
        self._mutated = [position for position, name in enumerate(workload.input_names) if name in workload.mutated]
        self._sets: dict[int, tuple[Outputs, Outputs]] = {}
        self._copies: dict[int, torch.Tensor] = {}

    def copy(self, tensor: torch.Tensor) -> torch.Tensor:
        return tensor.to(self.device, copy=True)

    def get(self, index: int) -> Outputs:
        """With what the graph mutates restored. Weights that several sets pass are copied once."""
        if index not in self._sets:
            originals = self._workload.inputs(index)
            for tensor in originals:
                if id(tensor) not in self._copies:
                    self._copies[id(tensor)] = self._arrived(self.copy(tensor))
            self._sets[index] = originals, tuple(self._copies[id(tensor)] for tensor in originals)
            self.wait(self._sets[index][1])
        originals, copies = self._sets[index]
        if self._mutated:
            for position in self._mutated:
                self._arrived(copies[position].copy_(originals[position]))
            self.wait(copies)
        return copies

    def changed(self) -> str | None:
        """The name of an input that differs from its original, although eager leaves it alone."""
        checked = set()
        for originals, copies in self._sets.values():
            for name, original, copy in zip(self._workload.input_names, originals, copies):
                if name not in self._workload.mutated and id(copy) not in checked:
                    checked.add(id(copy))
                    if not _same(copy.to(original.device), original):
                        return name
        return None

    def _arrived(self, tensor: torch.Tensor) -> torch.Tensor:
        """A plugin's device may put off a transfer until the tensor is used, which would be inside the clock."""
        if tensor.device != self._workload.device:
            tensor.cpu()
        return tensor


def _same(a: torch.Tensor, b: torch.Tensor) -> bool:
    if a.shape != b.shape or a.dtype != b.dtype:
        return False
    return torch.equal(a, b) or bool(((a == b) | (a.isnan() & b.isnan())).all())
