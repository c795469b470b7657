"""Helpers for runtimes that cannot write to their inputs. `repro.py` holds this source, so it stands alone."""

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
        inputs[position].copy_(value)
    return tuple(results[:outputs])


def unshared(results: Sequence[torch.Tensor], inputs: Sequence[torch.Tensor]) -> Tuple[torch.Tensor, ...]:
    """Copy each result that lies in an input's memory, because a runtime may return an input in place of its copy."""
    storages = [tensor.untyped_storage() for tensor in inputs]
    spans = [range(storage.data_ptr(), storage.data_ptr() + storage.nbytes()) for storage in storages]

    def is_shared(result: torch.Tensor) -> bool:
        address = result.data_ptr()
        return any(address in span for span in spans)

    return tuple(result.clone() if is_shared(result) else result for result in results)
