"""BladeDISC, through TorchScript and `torch_blade.optimize`."""

from __future__ import annotations

from collections import Counter
from typing import Any, Mapping

import torch

from graphnet_core import BackendUnavailable, Coverage, NotCompiled, Option, hookimpl

from .library import load, logged_warnings, refuse_runtime_fallback
from .torchscript import convert, operators


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "convert": Option("auto", "how the model becomes TorchScript", choices=("auto", "trace", "script")),
        "enable_fp16": Option(False, "compute in float16"),
        "enable_static_shape": Option(False, "specialise on the input shapes"),
        "disc_cpu_fast_math_level": Option(4, "0 is strict, 4 allows everything", choices=range(5)),
        "disc_compile_for_multi_cuda_targets": Option(True, "also build for other GPUs than this one"),
        "customize_op_black_list": Option("", "operators to leave to TorchScript, separated by commas"),
    }


@hookimpl
def graphnet_prepare_device(device: str) -> torch.device:
    blade = load()
    refuse_runtime_fallback()
    if device != "cpu" and not getattr(blade.version, "cuda_available", True):
        raise BackendUnavailable("This torch_blade was built without CUDA. Use --device cpu, or a CUDA image.")
    return torch.device(device)


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return "float16" if options["enable_fp16"] else "float32"


class Optimized:
    def __init__(self, module: torch.jit.ScriptModule, reasons: list[str]) -> None:
        self.module = module
        self.reasons = reasons

    def __call__(self, *inputs: torch.Tensor) -> Any:
        return self.module(*inputs)


@hookimpl
def graphnet_compile(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], options: Mapping[str, Any]) -> Optimized:
    blade = load()
    examples = tuple(tensor.clone() for tensor in inputs)  # they are run, and the graph may write to them
    # Converted here, where a failure raises. torch_blade would log it and return an eager copy.
    script = convert(model, examples, options["convert"])
    with _config(blade, options), logged_warnings() as reasons:
        module = blade.optimize(script, allow_tracing=False, model_inputs=examples)
    if not isinstance(module, torch.jit.ScriptModule):
        raise NotCompiled(f"BladeDISC returned an eager copy: {'; '.join(reasons) or 'it logged no reason'}")
    return Optimized(module, reasons)


def _config(blade: Any, options: Mapping[str, Any]) -> Any:
    config, declared = blade.Config(), graphnet_options()
    for key, value in options.items():
        if key == "convert" or value == declared[key].default:
            continue
        if not hasattr(config, key):  # assigning would succeed, and do nothing
            raise BackendUnavailable(f"torch_blade {blade.version.__version__} has no option '{key}'.")
        setattr(config, key, [name.strip() for name in value.split(",")] if isinstance(value, str) else value)
    return config


@hookimpl
def graphnet_coverage(compiled: Optimized) -> Coverage:
    mlir = load().mlir
    engines = mlir.num_engines(compiled.module)
    counted = hasattr(mlir, "num_compiled_nodes")  # absent in 0.2.0
    silence = [] if engines else ["BladeDISC logged no reason; it leaves clusters of under 3 nodes alone"]
    return Coverage(
        engines=engines,
        ops_compiled=sum(mlir.num_compiled_nodes(compiled.module)) if counted else None,
        ops_left=Counter(operators(compiled.module.graph)),
        reasons=compiled.reasons or silence,
    )


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {"torch-blade": load().version.__version__}
