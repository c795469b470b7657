"""BladeDISC, through TorchScript and `torch_blade.optimize`."""

from __future__ import annotations

from collections import Counter
from typing import Any, Mapping, Sequence

import torch

from graphnet_core import (
    BackendUnavailable,
    Coverage,
    Dynamic,
    NotCompiled,
    Option,
    hookimpl,
    returning_writes,
    write_back,
)

from .library import load, logged_warnings, refuse_runtime_fallback
from .torchscript import convert, operators


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "convert": Option("auto", "how the model becomes TorchScript", choices=("auto", "trace", "script")),
        "enable_fp16": Option(False, "compute in float16"),
        "precision": Option("float32", "tf32 lets both sides use TF32 on a GPU", choices=("float32", "tf32")),
        "enable_static_shape": Option(True, "specialise on the input shapes, unless --dynamic is given"),
        "disc_cpu_fast_math_level": Option(4, "0 is strict, 4 allows everything", choices=range(5)),
        "disc_compile_for_multi_cuda_targets": Option(False, "also build for other GPUs than this one"),
        "customize_op_black_list": Option("", "operators to leave to TorchScript, separated by commas"),
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    blade = load()
    refuse_runtime_fallback()
    # Its target is fixed when BladeDISC is built, whatever device the model is on.
    for_cuda = getattr(blade.version, "cuda_available", True)
    if device != "cpu" and not for_cuda:
        raise BackendUnavailable("This torch_blade was built without CUDA. Use --device cpu, or a CUDA image.")
    if device == "cpu" and for_cuda:
        cause = "--device is cpu" if torch.cuda.is_available() else "torch sees no GPU here"
        raise BackendUnavailable(f"This torch_blade was built for a GPU, and {cause}. For the CPU, use a CPU image.")
    if device == "cpu" and options["precision"] == "tf32":
        raise BackendUnavailable("precision=tf32 is for a GPU, and this is the CPU. Leave out the option.")
    return torch.device(device)


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return "float16" if options["enable_fp16"] else options["precision"]


@hookimpl
def graphnet_variants() -> Sequence[str]:
    return ["bfloat16", "float16", "dynamic"]


class Optimized:
    def __init__(self, module: torch.jit.ScriptModule, reasons: list[str], written: Sequence[int]) -> None:
        self.module, self._written = module, written
        self.reasons = reasons

    def __call__(self, *inputs: torch.Tensor) -> Any:
        results = self.module(*inputs)
        return write_back(results, inputs, self._written) if self._written else results


@hookimpl
def graphnet_compile(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    options: Mapping[str, Any],
    written: tuple[int, ...],
    dynamic: Dynamic,
) -> Optimized:
    blade = load()
    # BladeDISC makes in-place operators return new tensors, which loses a write to an argument. Only a trace can follow
    # the wrapper that returns such writes.
    written = () if options["convert"] == "script" else written
    examples = tuple(tensor.clone() for tensor in inputs)  # they are run, and the graph may write to them
    # Converted here, where a failure raises. torch_blade would log it and return an eager copy.
    script = convert(returning_writes(model, written), examples, options["convert"])
    static = options["enable_static_shape"] and not dynamic
    with _config(blade, {**options, "enable_static_shape": static}), logged_warnings() as reasons:
        module = blade.optimize(script, allow_tracing=False, model_inputs=examples)
    if not isinstance(module, torch.jit.ScriptModule):
        raise NotCompiled(f"BladeDISC returned an eager copy: {'; '.join(reasons) or 'it logged no reason'}")
    return Optimized(module, reasons, written)


def _config(blade: Any, options: Mapping[str, Any]) -> Any:
    config, declared = blade.Config(), graphnet_options()
    for key, value in options.items():
        if key in ("convert", "precision") or value == "":
            continue
        if hasattr(config, key):
            setattr(config, key, [name.strip() for name in value.split(",")] if isinstance(value, str) else value)
        elif value != declared[key].default:  # Assigning it would succeed, and do nothing.
            raise BackendUnavailable(f"torch_blade {blade.version.__version__} has no option '{key}'.")
    return config


@hookimpl(optionalhook=True)
def graphnet_spare_memory(weights: Sequence[torch.Tensor]) -> int:
    """BladeDISC works on a copy of the model."""
    return sum(weight.numel() * weight.element_size() for weight in weights)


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
