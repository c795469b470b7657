"""Helpers for runtimes that cannot write to their inputs. `repro.py` holds this source, so it stands alone."""

import ctypes
from typing import Sequence, Tuple

import torch


class _ReturningWrites(torch.nn.Module):
    def __init__(self, model: torch.nn.Module, written: Sequence[int]) -> None:
        super().__init__()
        self.model, self.written = model, written

    def forward(self, *inputs: torch.Tensor) -> Tuple[torch.Tensor, ...]:
        own = [tensor.clone() if position in self.written else tensor for position, tensor in enumerate(inputs)]
        return (*self.model(*own), *(own[position] for position in self.written))


def returning_writes(model: torch.nn.Module, written: Sequence[int]) -> torch.nn.Module:
    """Wrap `model` to leave its inputs alone, and to return the new values of the `written` ones after its outputs."""
    return _ReturningWrites(model, written).eval() if written else model


def write_back(
    results: Sequence[torch.Tensor], inputs: Sequence[torch.Tensor], written: Sequence[int]
) -> Tuple[torch.Tensor, ...]:
    """Copy the new values at the end of `results` into the `written` inputs, and return the other results."""
    outputs = len(results) - len(written)
    for position, value in zip(written, results[outputs:]):
        copy_into(inputs[position], value)
    return tuple(results[:outputs])


def copy_into(target: torch.Tensor, source: torch.Tensor) -> None:
    """Copy values, if possible without torch's threads, which would then spin on the cores that a runtime needs."""
    are_plain = all(type(t) is torch.Tensor and t.device.type == "cpu" and t.is_contiguous() for t in (target, source))
    if are_plain and (target.shape, target.dtype) == (source.shape, source.dtype) and not source.requires_grad:
        ctypes.memmove(target.data_ptr(), source.data_ptr(), source.numel() * source.element_size())
    else:
        target.copy_(source)


def unshared(results: Sequence[torch.Tensor], inputs: Sequence[torch.Tensor]) -> Tuple[torch.Tensor, ...]:
    """Copy each result that lies in an input's memory, because a runtime may return an input in place of its copy."""
    storages = [tensor.untyped_storage() for tensor in inputs]
    spans = [range(storage.data_ptr(), storage.data_ptr() + storage.nbytes()) for storage in storages]

    def is_shared(result: torch.Tensor) -> bool:
        address = result.data_ptr()
        return any(address in span for span in spans)

    return tuple(result.clone() if is_shared(result) else result for result in results)
