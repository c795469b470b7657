"""Converting a model to TorchScript, and reading what its graph still runs."""

from __future__ import annotations

import warnings
from typing import Any, Iterator

import torch


def convert(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], how: str) -> torch.jit.ScriptModule:
    """Convert the model in eval mode, the only one in which BladeDISC freezes weights.

    `auto` scripts the model, because a script follows values and branches. It traces a model that cannot be scripted,
    unless the trace would keep a value of `inputs` as a constant.
    """
    model.eval()
    if how == "trace":
        return _trace(model, inputs)
    if how == "script":
        return torch.jit.script(model)
    try:
        script: torch.jit.ScriptModule = torch.jit.script(model)
        script(*inputs)  # some calls are rejected only when they run
    except Exception as error:
        with warnings.catch_warnings(record=True) as heard:
            warnings.simplefilter("always")
            script = _trace(model, inputs)
        if any("Converting a tensor to a" in str(warning.message) for warning in heard):
            cause = " ".join(str(error).split())
            raise RuntimeError(f"a trace would freeze a value of the input, and scripting fails: {cause}") from error
    return script


def _trace(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> torch.jit.ScriptModule:
    return torch.jit.trace(model, inputs, check_trace=False)  # the core does the checking


def operators(block: Any) -> Iterator[str]:
    for node in block.nodes():
        if node.kind().startswith("aten::"):
            yield node.kind()
        for inner in node.blocks():
            yield from operators(inner)
