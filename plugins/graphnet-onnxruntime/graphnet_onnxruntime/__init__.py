"""ONNX Runtime, through `torch.onnx.export`."""

from __future__ import annotations

import shutil
import tempfile
from importlib.metadata import packages_distributions, version
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import (
    BackendUnavailable,
    BoundModel,
    Coverage,
    Dynamic,
    Export,
    Option,
    dynamic_shapes,
    hookimpl,
    module_source,
    returning_writes,
)

from .library import ort
from .lowering import lowered
from .ort_model import export_to
from .session import LEVELS, PROVIDERS, coverage_of, nodes_of, open_model, optimized_graph, provider_for, try_provider

_PRECISIONS = ("float32", "tf32", "float16", "int8")
_LOAD = """
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime as ort


def load_runtime():
    config = ort.SessionOptions()
    config.intra_op_num_threads = {threads}
    config.graph_optimization_level = ort.GraphOptimizationLevel.{level}
    config.add_session_config_entry("mlas.enable_gemm_fastmath_arm64_bfloat16", "0")
    session = ort.InferenceSession(HERE / "model.onnx", config, [{provider!r}], enable_fallback=False)
    names = [value.name for value in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, map(as_array, inputs))))
"""
_REPRO = """
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime as ort
{ort_model}

def compile_model(model, inputs):
    model = returning_writes(model, WRITTEN)
    file = export_to(HERE / "model.onnx", model, inputs, dynamic_shapes(model, inputs, DYNAMIC))
    file = lowered(file, inputs, {precision!r})
    return BoundModel(OrtModel(file, DEVICE, {provider!r}, {level!r}), WRITTEN)
"""
_BRIEF_REPRO = """
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime as ort


def compile_model(model, inputs):
    exported = torch.onnx.export(model, inputs, dynamo=True, verbose=False).model_proto
    session = ort.InferenceSession(exported.SerializeToString(), providers=["CPUExecutionProvider"])
    names = [value.name for value in session.get_inputs()]
    return lambda *xs: list(map(torch.from_numpy, session.run(None, {n: x.numpy() for n, x in zip(names, xs)})))
"""
_RUN = """import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnxruntime as ort

config = ort.SessionOptions()
config.graph_optimization_level = ort.GraphOptimizationLevel.{level}
session = ort.InferenceSession("model.onnx", config, ["CPUExecutionProvider"])
feeds = {{value.name: np.load(f"input_{{n}}.npy") for n, value in enumerate(session.get_inputs())}}
for n, output in enumerate(session.run(None, feeds)):
    np.save(f"actual_{{n}}.npy", output)
"""


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "optimization": Option("all", "the session's graph optimisations", choices=tuple(LEVELS)),
        "precision": Option("float32", "tf32 lets both sides use TF32 on a GPU", choices=_PRECISIONS),
        "cuda_graphs": Option(False, "on a GPU, launch all kernels as one CUDA graph"),
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    chosen = torch.device(device)
    if PROVIDERS[chosen.type] not in ort.get_available_providers():
        raise BackendUnavailable(
            f"This ONNX Runtime has no {PROVIDERS[chosen.type]}. For the GPU, run "
            "`pip uninstall onnxruntime && pip install onnxruntime-gpu` in its environment."
        )
    if chosen.type == "cuda":
        try_provider(chosen, options)
    elif options["precision"] == "tf32" or options["cuda_graphs"]:
        option = "cuda_graphs=true" if options["cuda_graphs"] else "precision=tf32"
        raise BackendUnavailable(f"{option} is for a GPU, and this is the CPU. Leave out the option.")
    return chosen


@hookimpl
def graphnet_device_name(device: torch.device) -> str:
    return f"{device} ({PROVIDERS[device.type]})"


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return options["precision"]


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None]) -> None:
    compile_tiny_graph()


@hookimpl
def graphnet_variants(device: torch.device) -> Sequence[str]:
    """On the CPU it has no products or convolutions in bfloat16."""
    return ["float16", "dynamic"] if device.type == "cpu" else ["bfloat16", "float16", "dynamic"]


@hookimpl
def graphnet_compile(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    device: torch.device,
    options: Mapping[str, Any],
    written: tuple[int, ...],
    dynamic: Dynamic,
) -> BoundModel:
    model, file = returning_writes(model, written), Path(tempfile.mkdtemp(), "model.onnx")  # It goes with the worker.
    export_to(file, model, inputs, dynamic_shapes(model, inputs, dynamic))
    return BoundModel(open_model(lowered(file, inputs, options["precision"]), device, options), written)


@hookimpl(optionalhook=True)
def graphnet_spare_memory(weights: Sequence[torch.Tensor]) -> int:
    """The session has its own copy of every weight."""
    return sum(weight.nbytes for weight in weights)


@hookimpl
def graphnet_coverage(compiled: BoundModel) -> Coverage:
    return coverage_of(compiled.runtime)


@hookimpl
def graphnet_code(compiled: BoundModel) -> Mapping[str, str]:
    return {"optimized.onnx.txt": optimized_graph(compiled.runtime)}


@hookimpl(optionalhook=True)
def graphnet_compiled_precision(compiled: BoundModel, options: Mapping[str, Any]) -> str:
    """A model may have nothing that can be quantized."""
    is_quantized = any("Quantiz" in kind or "QLinear" in kind for _, kind in nodes_of(compiled.runtime))
    return "float32" if options["precision"] == "int8" and not is_quantized else options["precision"]


@hookimpl(optionalhook=True)
def graphnet_export(compiled: BoundModel, folder: Path, device: torch.device, options: Mapping[str, Any]) -> Export:
    """A CUDA graph needs fixed addresses, which a function of numpy arrays does not have."""
    for file in compiled.runtime.model.parent.iterdir():  # A model of over 2 GB has its weights in a second file.
        shutil.copy(file, folder)
    provider, level = provider_for(device, {**options, "cuda_graphs": False}), LEVELS[options["optimization"]]
    source = _LOAD.format(threads=torch.get_num_threads(), level=level, provider=provider)
    return Export(source, packages_distributions()["onnxruntime"])


@hookimpl(optionalhook=True)
def graphnet_native_input(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], folder: Path, options: Mapping[str, Any]
) -> Sequence[str]:
    import onnx

    file = export_to(Path(tempfile.mkdtemp(), "model.onnx"), model, inputs, None)
    exported = onnx.load(lowered(file, inputs, options["precision"]))
    for node in exported.graph.node:  # The exporter notes the paths of source files there.
        node.ClearField("metadata_props")
    onnx.save(exported, folder / "model.onnx")
    (folder / "run.py").write_text(_RUN.format(level=LEVELS[options["optimization"]]))
    return ["python run.py"]


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {"onnxruntime": ort.__version__, "onnx": version("onnx"), "onnxscript": version("onnxscript")}


@hookimpl
def graphnet_repro(device: torch.device, options: Mapping[str, Any], brief: bool) -> str:
    if brief and options["optimization"] == "all" and options["precision"] == "float32":
        return _BRIEF_REPRO
    source = module_source(__file__, "ort_model.py", "lowering.py")
    level = LEVELS[options["optimization"]]
    return _REPRO.format(
        ort_model=source, provider=provider_for(device, options), level=level, precision=options["precision"]
    )
