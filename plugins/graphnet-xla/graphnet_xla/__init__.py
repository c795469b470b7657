"""XLA, through torch-xla or through JAX. A model on torch's `xla` device is torch-xla's, and any other is JAX's."""

from __future__ import annotations

import sys
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import numpy
import torch

from graphnet_core import Coverage, DynamoModel, Option, hookimpl

from . import with_jax, with_torch_xla
from .target import accelerators, choose_target

_RUNTIMES = {"torch-xla": with_torch_xla, "jax": with_jax}
_PACKAGES = ("torch-xla", "libtpu", "jax", "jaxlib", "jax-cuda12-plugin", "jax-cuda13-plugin")


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "runtime": Option("auto", "auto takes jax on CUDA, and torch-xla elsewhere", choices=("auto", *_RUNTIMES)),
        "precision": Option("float32", "of float32 products", choices=("float32", "tf32", "bfloat16")),
    }


@hookimpl
def graphnet_accelerators(requested: str) -> Sequence[str]:
    return accelerators(requested)


@hookimpl
def graphnet_prepare_device(device: str, accelerator: int | None, options: Mapping[str, Any]) -> torch.device:
    target = choose_target(device, accelerator, options)
    return _RUNTIMES[target.runtime].start(target)


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return options["precision"]


@hookimpl
def graphnet_device_name(device: torch.device) -> str:
    return with_torch_xla.device_name() if device.type == "xla" else with_jax.device_name()


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None]) -> None:
    compile_tiny_graph()


@hookimpl
def graphnet_variants() -> Sequence[str]:
    """XLA compiles each shape afresh."""
    return ["bfloat16", "float16", "backward"]


@hookimpl
def graphnet_compile(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], device: torch.device
) -> Callable[..., Any]:
    return DynamoModel(model, inputs, "openxla") if device.type == "xla" else with_jax.compile_model(model, inputs)


@hookimpl
def graphnet_synchronize(device: torch.device, outputs: Any) -> None:
    if device.type == "xla":  # JAX's results are waited for in the call, before they become tensors
        with_torch_xla.wait_for(outputs)


@hookimpl
def graphnet_coverage(compiled: Callable[..., Any]) -> Coverage:
    return with_torch_xla.coverage(compiled) if isinstance(compiled, DynamoModel) else with_jax.coverage(compiled)


@hookimpl(optionalhook=True)
def graphnet_spare_memory(compiled: Callable[..., Any]) -> int:
    return 0 if isinstance(compiled, DynamoModel) else with_jax.spare_memory(compiled)


@hookimpl
def graphnet_code(compiled: Any, model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> Mapping[str, str]:
    return with_torch_xla.hlo(model, inputs) if isinstance(compiled, DynamoModel) else with_jax.optimized_hlo(compiled)


@hookimpl(optionalhook=True)
def graphnet_native_input(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], folder: Path, options: Mapping[str, Any]
) -> Sequence[str]:
    """The weights are arguments of the StableHLO program too, so all its inputs are written anew."""
    target = choose_target("cpu", None, options)
    files, arguments = _RUNTIMES[target.runtime].stablehlo(model, inputs)
    for number, argument in enumerate(arguments):
        numpy.save(folder / f"input_{number}.npy", argument)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return ["python run.py"]


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    versions = {name: found.version for name in _PACKAGES for found in list(distributions(name=name))[:1]}
    if "torchax" in sys.modules:  # two packages ship it, so only the module knows which one this is
        versions["torchax"] = sys.modules["torchax"].__version__
    return versions


@hookimpl
def graphnet_repro(device: torch.device, accelerator: int | None, options: Mapping[str, Any]) -> str:
    target = choose_target(str(device), accelerator, options)
    return _RUNTIMES[target.runtime].repro(target)
