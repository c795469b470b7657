"""Finding outputs that share memory with an argument. Whoever writes to one of them changes the other."""

from __future__ import annotations

from typing import Mapping, Sequence

import torch

from graphnet_core.common.interception import is_packed
from graphnet_core.common.tensors import has_strides
from graphnet_core.worker.model.workload import Workload, weights_of


def memory_of(tensor: torch.Tensor) -> range:
    """The addresses of its storage. Empty on a plugin's device, which does not tell."""
    if not has_strides(tensor.device) or tensor.layout != torch.strided or is_packed(tensor):
        return range(0)
    functorch = getattr(torch._C, "_functorch", None)  # torch 1.12 has none
    while functorch and functorch.is_functorch_wrapped_tensor(tensor):  # as inside vmap
        tensor = functorch.get_unwrapped(tensor)
    if hasattr(tensor, "untyped_storage"):
        start, size = tensor.untyped_storage().data_ptr(), tensor.untyped_storage().nbytes()
    else:
        start, size = tensor.storage().data_ptr(), tensor.storage().size() * tensor.element_size()
    return range(start, start + size)


def find_aliases(outputs: Sequence[torch.Tensor], arguments: Mapping[str, torch.Tensor]) -> set[tuple[int, str]]:
    """Each output's number, with the name of an argument whose memory it shares."""
    memories = {name: memory_of(tensor) for name, tensor in arguments.items()}
    found = set()
    for number, output in enumerate(outputs):
        own = memory_of(output)
        for name, memory in memories.items():
            overlaps = max(own.start, memory.start) < min(own.stop, memory.stop)
            if output.numel() and (overlaps or output is arguments[name]):
                found.add((number, name))
    return found


def eager_aliases(workload: Workload, index: int) -> set[tuple[int, str]]:
    module = workload.module()
    weights = weights_of(module)
    model = workload.step(module, weights, workload.history_of(module))
    inputs = workload.ready(model, index)
    return find_aliases(model.function(*inputs), {**weights, **dict(zip(workload.input_names, inputs))})
