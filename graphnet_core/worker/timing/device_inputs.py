"""One side's own copies of the input sets, on its device."""

from __future__ import annotations

from typing import Any, Callable

import torch

from graphnet_core.common.tensors import copy_of
from graphnet_core.worker.model.workload import Workload
from graphnet_core.worker.tensors.equality import Outputs, identical


class DeviceInputs:
    def __init__(self, workload: Workload, device: torch.device, wait: Callable[[Any], None]) -> None:
        """`wait` returns once the device has the tensors that it is given."""
        self.device = device
        self.wait = wait
        self.written = workload.written
        self._workload = workload
        self._sets: dict[int, tuple[Outputs, list[torch.Tensor]]] = {}
        self._copies: dict[int, torch.Tensor] = {}

    def for_workload(self, workload: Workload) -> DeviceInputs:
        """On the same device. Weights that both pass stay the same tensors, which a compiler may have pinned."""
        if workload is self._workload:
            return self
        other = DeviceInputs(workload, self.device, self.wait)
        other._copies = self._copies
        return other

    def copy(self, tensor: torch.Tensor) -> torch.Tensor:
        return copy_of(tensor, self.device)

    def get(self, index: int) -> Outputs:
        """With what the graph writes to restored."""
        if index not in self._sets:
            self._transfer(index, self._workload.inputs(index))
        originals, copies = self._sets[index]
        for position in self.written:
            if copies[position].shape == originals[position].shape and 0 not in originals[position].stride():
                self._arrived(copies[position].copy_(originals[position]))
            else:  # it was reshaped in place, or it is expanded, which `copy_` refuses
                copies[position] = self._arrived(self.copy(originals[position]))
        if self.written:
            self.wait(tuple(copies))
        return tuple(copies)

    def add(self, originals: Outputs) -> int:
        """Takes inputs that are none of the workload's sets. Their index is negative."""
        index = -1 - len(self._sets)
        self._transfer(index, originals)
        return index

    def changed(self) -> str | None:
        """The name of an input that differs from its original, although eager leaves it alone."""
        checked = set()
        for originals, copies in self._sets.values():
            for name, original, copy in zip(self._workload.input_names, originals, copies):
                if name not in self._workload.mutated and id(copy) not in checked:
                    checked.add(id(copy))
                    if not identical(copy.to(original.device), original):
                        return name
        return None

    def _transfer(self, index: int, originals: Outputs) -> None:
        """Weights that several sets pass are copied once."""
        for tensor in originals:
            if id(tensor) not in self._copies:
                self._copies[id(tensor)] = self._arrived(self.copy(tensor))
        copies = [self._copies[id(tensor)] for tensor in originals]
        self._sets[index] = originals, copies
        self.wait(tuple(copies))

    def _arrived(self, tensor: torch.Tensor) -> torch.Tensor:
        """A plugin's device may put off a transfer until the tensor is used, which would be inside the clock."""
        if tensor.device != self._workload.device:
            tensor.cpu()
        return tensor
