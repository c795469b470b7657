"""TensorRT, through Torch-TensorRT."""

from __future__ import annotations

from typing import Any, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import BackendUnavailable, Build, Coverage, Option, UsageError, hookimpl

from . import library, offline
from .compiler import Compiled, compile_model, settings
from .registry import converter

__all__ = ["converter"]

_REPRO = """
import torch_tensorrt


def compile_model(model, inputs):
    settings = {settings!r}
    return {call}
"""
_CALLS = {
    "export": "torch_tensorrt.dynamo.compile(torch.export.export(model, inputs), arg_inputs=list(inputs), **settings)",
    "compile": 'torch.compile(model, backend="tensorrt", dynamic=False, options=settings)',
}


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "frontend": Option("export", "export freezes weights; compile is torch.compile", choices=("export", "compile")),
        "precision": Option("float32", choices=("float32", "float16", "bfloat16")),
        "tf32": Option(False, "let float32 products use TF32, on both sides"),
        "workspace_mb": Option(0, "the builder's scratch memory; 0 leaves it to TensorRT", minimum=0),
        "optimization_level": Option(3, "more searches longer for kernels", choices=range(6)),
        "min_block_size": Option(5, "the fewest operators that make an engine", minimum=1),
    }


@hookimpl
def graphnet_prepare_device(device: str) -> torch.device:
    library.require_installed()
    if device == "cpu":
        cause = "--device is cpu" if torch.cuda.is_available() else "torch sees no GPU here"
        raise BackendUnavailable(
            f"TensorRT runs only on a GPU, and {cause}. To build engines without one, add --build-only --target sm89."
        )
    library.load()
    return torch.device(device)


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return "tf32" if options["tf32"] and options["precision"] == "float32" else options["precision"]


@hookimpl
def graphnet_default_passes() -> Sequence[str]:
    return ["skip_layernorm"]


@hookimpl
def graphnet_compile(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], options: Mapping[str, Any]) -> Compiled:
    return compile_model(model, inputs, options)


@hookimpl
def graphnet_coverage(compiled: Compiled) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_targets() -> Sequence[str]:
    offline.require_supported()
    return offline.TARGETS


@hookimpl
def graphnet_build(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], target: str, options: Mapping[str, Any]
) -> Build:
    if options["frontend"] != "export":
        raise UsageError("--build-only needs frontend=export: torch.compile builds only by running the model.")
    with offline.building_for(target) as engines:
        compiled = compile_model(model, inputs, options)
    return Build({f"engine_{number}.plan": plan for number, plan in enumerate(engines)}, compiled.coverage())


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return library.versions()


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    """With Torch-TensorRT's own converters only, so a failure of ours does not show in it."""
    return _REPRO.format(settings=settings(options), call=_CALLS[options["frontend"]])
