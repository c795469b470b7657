"""Converting a model to TorchScript, and reading what its graph still runs."""

from __future__ import annotations

from typing import Any, Iterator

import torch


def convert(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], how: str) -> torch.jit.ScriptModule:
    """In eval mode, the only one in which BladeDISC freezes weights."""
    model.eval()
    if how == "script":
        return torch.jit.script(model)
    return torch.jit.trace(model, inputs, check_trace=False)  # the core does the checking


def operators(block: Any) -> Iterator[str]:
    for node in block.nodes():
        if node.kind().startswith("aten::"):
            yield node.kind()
        for inner in node.blocks():
            yield from operators(inner)
