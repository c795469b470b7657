"""TensorRT, through Torch-TensorRT."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import BackendUnavailable, Build, Coverage, Dynamic, Export, Option, hookimpl, module_source

from . import exporting, gpus, library, offline
from .compiler import SIXTEEN_BITS, Compiled, compile_model, settings
from .registry import converter

__all__ = ["converter"]

_REPRO = """
import torch_tensorrt
{definitions}

def compile_model(model, inputs):
    settings = {settings!r}
    model = returning_writes(model, WRITTEN)
    compiled = {call}{cuda_graphs}

    def call(*inputs):
        results = compiled(*inputs)
        return write_back((results,) if torch.is_tensor(results) else results, inputs, WRITTEN)

    return call
"""
_LOWERING = """

from torch_tensorrt.dynamo.lowering.passes._aten_lowering_pass import _aten_lowering_pass


@_aten_lowering_pass(index=0)
def lowering(gm, settings):
    return lower_precision(gm, torch.{precision})
"""
_CALLS = {
    "export": """torch_tensorrt.dynamo.compile(
        torch.export.export(model, inputs, dynamic_shapes=dynamic_shapes(model, inputs, DYNAMIC)),
        arg_inputs=list(inputs),
        **settings,
    )""",
    "compile": 'torch.compile(model, backend="tensorrt", dynamic=False, options=settings)',
}
_CUDA_GRAPHS = {
    "export": "\n    compiled = torch_tensorrt.runtime.enable_cudagraphs(compiled).__enter__()",
    "compile": "\n    torch_tensorrt.runtime.set_cudagraphs_mode(True)",
}


@dataclass(frozen=True)
class _Build(Build):
    source: Compiled


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "frontend": Option("export", "export freezes weights; compile is torch.compile", choices=("export", "compile")),
        "precision": Option("float32", "tf32 lets both sides use TF32", choices=("float32", "tf32", *SIXTEEN_BITS)),
        "cuda_graphs": Option(False, "launch all kernels as one CUDA graph"),
        "workspace_mb": Option(0, "the builder's scratch memory; 0 leaves it to TensorRT", minimum=0),
        "optimization_level": Option(3, "more searches longer for kernels", choices=range(6)),
        "min_block_size": Option(5, "the fewest operators that make an engine", minimum=1),
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    library.require_installed()
    if device == "cpu":
        cause = "--device is cpu" if torch.cuda.is_available() else "torch sees no GPU here"
        raise BackendUnavailable(
            f"TensorRT runs only on a GPU, and {cause}. To build engines without one, add --build-only --target sm89."
        )
    gpus.require_usable(
        torch.cuda.get_device_name(device),
        torch.cuda.get_device_capability(device),
        library.installed_tensorrt(),
        options,
    )
    torch.cuda.set_device(device)  # Torch-TensorRT builds for the current one
    library.load()
    return torch.device(device)


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return options["precision"]


@hookimpl
def graphnet_default_passes() -> Sequence[str]:
    return ["skip_layernorm"]


@hookimpl
def graphnet_variants(options: Mapping[str, Any]) -> Sequence[str]:
    """Only the front end for `torch.export` takes the ranges of an optimisation profile."""
    return ["bfloat16", "float16", "dynamic"] if options["frontend"] == "export" else ["bfloat16", "float16"]


@hookimpl
def graphnet_compile(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    options: Mapping[str, Any],
    written: tuple[int, ...],
    dynamic: Dynamic,
) -> Compiled:
    compiled = compile_model(model, inputs, options, written, dynamic)
    compiled.inputs = inputs
    if options["cuda_graphs"]:
        compiled.use_cuda_graphs()
    return compiled


@hookimpl(optionalhook=True)
def graphnet_spare_memory(compiled: Compiled, weights: Sequence[torch.Tensor]) -> int:
    return sum(weight.nbytes for weight in compiled.frozen(weights))


@hookimpl
def graphnet_coverage(compiled: Compiled) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_targets(options: Mapping[str, Any]) -> Sequence[str]:
    offline.require_supported()
    return [target for target in gpus.RTX_TARGETS if not gpus.lacking_precision(gpus.capability_of(target), options)]


@hookimpl
def graphnet_build(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    target: str,
    options: Mapping[str, Any],
    written: tuple[int, ...],
    dynamic: Dynamic,
) -> Build:
    with offline.building_for(target) as engines:
        compiled = compile_model(model, inputs, options, written, dynamic)
    plans = {f"engine_{number}.plan": plan for number, plan in enumerate(engines)}
    return _Build(plans, compiled.coverage(), compiled)


@hookimpl
def graphnet_code(compiled: Compiled | _Build) -> Mapping[str, str]:
    return (compiled.source if isinstance(compiled, _Build) else compiled).layers()


@hookimpl(optionalhook=True)
def graphnet_export(compiled: Compiled, folder: Path, options: Mapping[str, Any]) -> Export:
    return exporting.export(compiled, folder, options)


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return library.versions()


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    """With Torch-TensorRT's own converters only, so a failure of ours does not show in it."""
    definitions = ""
    if options["precision"] in SIXTEEN_BITS:
        definitions = module_source(__file__, "precision.py")
        definitions += _LOWERING.format(precision=options["precision"])
    call = _CALLS[options["frontend"]]
    cuda_graphs = _CUDA_GRAPHS[options["frontend"]] if options["cuda_graphs"] else ""
    return _REPRO.format(definitions=definitions, settings=settings(options), call=call, cuda_graphs=cuda_graphs)
