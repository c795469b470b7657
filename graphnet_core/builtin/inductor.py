"""TorchInductor, PyTorch's own compiler."""

from __future__ import annotations

import os
import shutil
from typing import Any, Mapping

import torch

from graphnet_core import BackendUnavailable, Coverage, Option, hookimpl

try:
    import torch._inductor.compile_fx
    from torch._inductor import config, list_mode_options
except ImportError as error:
    raise BackendUnavailable(
        f"Inductor needs torch 2.1 or later, and this is {torch.__version__}. Upgrade torch, or use --python."
    ) from error

from graphnet_core import DynamoModel

MODES = ("default", "reduce-overhead", "max-autotune", "max-autotune-no-cudagraphs")
_REPRO = """
import torch._inductor.config

torch._inductor.config.freezing = {freeze}


def compile_model(model, inputs):
    return torch.compile(model, mode="{mode}", dynamic=False)
"""


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "mode": Option("default", "torch.compile's mode", choices=MODES),
        "freeze": Option(True, "fold bound weights into the graph as constants"),
    }


@hookimpl
def graphnet_prepare_device(device: str) -> torch.device:
    compiler = os.environ.get("CXX", "g++" if shutil.which("g++") else "clang++")
    if device == "cpu" and not shutil.which(compiler):
        raise BackendUnavailable(
            f"Inductor needs a C++ compiler, and '{compiler}' is not found. Install g++, or set CXX."
        )
    return torch.device(device)


@hookimpl
def graphnet_compile(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], options: Mapping[str, Any]
) -> DynamoModel:
    config.freezing = options["freeze"]  # Dynamo reads it too, so it cannot be a patch for the backend alone
    patches = list_mode_options(options["mode"])
    return DynamoModel(model, inputs, torch._inductor.compile_fx.compile_fx, config_patches=patches)


@hookimpl
def graphnet_coverage(compiled: DynamoModel) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    return _REPRO.format(**options)
