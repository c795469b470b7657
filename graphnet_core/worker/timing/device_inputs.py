"""The copies of the input sets that eager or the compiled model has to itself, on its device."""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, Callable, Iterator

import torch

from graphnet_core.common.tensors import bytes_of, copy_of
from graphnet_core.plugin.helpers.writes import copy_into
from graphnet_core.worker.model.workload import Workload
from graphnet_core.worker.tensors.equality import Outputs, identical


class DeviceInputs:
    def __init__(self, workload: Workload, device: torch.device, wait: Callable[[Any], None]) -> None:
        """Start with no copies. `wait` returns once the device has the tensors that it is given."""
        self.device = device
        self.wait = wait
        self.written = workload.written
        self._workload = workload
        self._sets: dict[int, tuple[Outputs, list[torch.Tensor]]] = {}
        self._copies: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}
        """Each original with its copy, by the original's id."""

    def for_workload(self, workload: Workload) -> DeviceInputs:
        """Return `workload`'s inputs on this device. Shared weights stay the same tensors: a compiler may pin them."""
        if workload is self._workload:
            return self
        other = DeviceInputs(workload, self.device, self.wait)
        other._copies = self._copies
        return other

    def copy(self, tensor: torch.Tensor) -> torch.Tensor:
        return copy_of(tensor, self.device)

    def own(self, tensor: torch.Tensor) -> torch.Tensor:
        """Return this side's one copy of a tensor."""
        if id(tensor) not in self._copies:
            self._copies[id(tensor)] = tensor, self._finish_transfer(self.copy(tensor))
        return self._copies[id(tensor)][1]

    @property
    def held_bytes(self) -> int:
        return bytes_of(copy for _, copy in self._copies.values())

    def get(self, index: int) -> Outputs:
        """Return the copies of input set `index`, after restoring those that the graph writes to."""
        if index not in self._sets:
            self._transfer(index, self._workload.inputs(index))
        originals, copies = self._sets[index]
        for position in self.written:
            if copies[position].shape == originals[position].shape and 0 not in originals[position].stride():
                copy_into(copies[position], originals[position])
                self._finish_transfer(copies[position])
            else:  # The copy was reshaped in place, or it is expanded, which `copy_` refuses.
                copies[position] = self._finish_transfer(self.copy(originals[position]))
        if self.written:
            self.wait(tuple(copies))
        return tuple(copies)

    @contextmanager
    def blanked(self, index: int) -> Iterator[None]:
        """Within it, the copies of a set that `get` has returned hold zeros."""
        originals, copies = self._sets[index]
        for copy in copies:
            copy.zero_()
        yield
        for copy, original in zip(copies, originals):
            copy_into(copy, original)
        self.wait(tuple(copies))

    def add(self, originals: Outputs) -> int:
        """Copy inputs that are none of the workload's sets to the device, and return their index, which is negative."""
        index = -1 - len(self._sets)
        self._transfer(index, originals)
        return index

    def changed(self) -> str | None:
        """Return the name of an input that differs from its original although eager leaves it alone, or None."""
        checked = set()
        for originals, copies in self._sets.values():
            for name, original, copy in zip(self._workload.input_names, originals, copies):
                if name not in self._workload.mutated and id(copy) not in checked:
                    checked.add(id(copy))
                    if not identical(copy.to(original.device), original):
                        return name
        return None

    def _transfer(self, index: int, originals: Outputs) -> None:
        """Copy a set to the device. Weights that several sets pass are copied once."""
        copies = [self.own(tensor) for tensor in originals]
        self._sets[index] = originals, copies
        self.wait(tuple(copies))

    def _finish_transfer(self, tensor: torch.Tensor) -> torch.Tensor:
        """Force a transfer to finish. A plugin's device may put it off until the tensor is used, inside the clock."""
        if tensor.device != self._workload.device:
            tensor.cpu()
        return tensor
