"""OpenVINO on the CPU, through its PyTorch front end."""

from __future__ import annotations

from importlib.util import find_spec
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

from .engine import PRECISIONS, Engine, properties
from .library import ov
from .quantizing import quantized
from .traceable import as_openvino_reads_it, cause_first, input_shapes

_LOAD = """
sys.modules.setdefault("openvino_telemetry", None)  # So OpenVINO sends nothing.
import openvino as ov


def load_runtime():
    properties = {properties!r}
    compiled = ov.Core().compile_model(HERE / "model.xml", "CPU", properties)
    request = compiled.create_infer_request()
    return lambda *inputs: request.infer([as_array(one) for one in inputs{read}], share_inputs=True).to_tuple()
"""
_REPRO = """
sys.modules["openvino_telemetry"] = None  # sends nothing
import openvino as ov
{sources}

def compile_model(model, inputs):
    model = returning_writes(model, WRITTEN)
    source = as_openvino_reads_it(model, inputs, {frontend!r}, dynamic_shapes(model, inputs, DYNAMIC))
    shapes = [ov.PartialShape(shape) for shape in input_shapes(inputs, DYNAMIC)]
    with cause_first():
        converted = ov.convert_model(source, example_input=inputs, input=shapes){quantize}
        return BoundModel(OpenVinoModel(converted, {properties!r}), WRITTEN)
"""
_BRIEF_REPRO = """
sys.modules["openvino_telemetry"] = None  # sends nothing
import openvino as ov


def compile_model(model, inputs):
    converted = ov.convert_model(torch.export.export(model, inputs), input=[list(x.shape) for x in inputs])
    compiled = ov.compile_model(converted, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return lambda *xs: list(map(torch.from_numpy, compiled([x.numpy() for x in xs]).to_tuple()))
"""
_RUN = """import sys

sys.modules["openvino_telemetry"] = None  # sends nothing
import numpy as np
import openvino as ov

compiled = ov.compile_model("model.xml", "CPU", {properties!r})
for n, output in enumerate(compiled([np.load(f"input_{{n}}.npy") for n in {inputs}]).to_tuple()):
    np.save(f"actual_{{n}}.npy", output)
"""


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "frontend": Option("export", "what OpenVINO reads: torch.export or a trace", choices=("export", "trace")),
        "precision": Option("float32", choices=tuple(PRECISIONS)),
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    if device != "cpu":
        raise BackendUnavailable("OpenVINO does not run on CUDA. Use --device cpu.")
    if options["precision"] == "int8" and not find_spec("nncf"):
        raise BackendUnavailable(
            "int8 needs NNCF. From a checkout, run `pip install './plugins/graphnet-openvino[int8]'`."
        )
    # One operator shows, before any sample, whether this processor follows the settings.
    value = ov.opset13.parameter([8, 8], ov.Type.f32)
    Engine(ov.Model([ov.opset13.matmul(value, value, False, False)], [value]), options["precision"])
    return torch.device("cpu")


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return options["precision"]


@hookimpl(optionalhook=True)
def graphnet_compiled_precision(compiled: BoundModel) -> str:
    return compiled.runtime.lowest_precision()


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None]) -> None:
    compile_tiny_graph()


@hookimpl
def graphnet_variants() -> Sequence[str]:
    return ["bfloat16", "float16", "dynamic"]


@hookimpl
def graphnet_compile(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    options: Mapping[str, Any],
    written: tuple[int, ...],
    dynamic: Dynamic,
) -> BoundModel:
    converted = _converted(returning_writes(model, written), inputs, options, dynamic)
    with cause_first():
        return BoundModel(Engine(converted, options["precision"]), written)


def _converted(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], options: Mapping[str, Any], dynamic: Dynamic
) -> Any:
    source = as_openvino_reads_it(model, inputs, options["frontend"], dynamic_shapes(model, inputs, dynamic))
    shapes = [ov.PartialShape(shape) for shape in input_shapes(inputs, dynamic)]
    with cause_first():
        converted = ov.convert_model(source, example_input=inputs, input=shapes)
        return quantized(converted, inputs) if options["precision"] == "int8" else converted


@hookimpl
def graphnet_coverage(compiled: BoundModel) -> Coverage:
    return compiled.runtime.coverage()


@hookimpl
def graphnet_code(compiled: BoundModel) -> Mapping[str, str]:
    return {"runtime_graph.xml": compiled.runtime.runtime_graph()}


@hookimpl(optionalhook=True)
def graphnet_export(compiled: BoundModel, folder: Path, options: Mapping[str, Any]) -> Export:
    """Left alone, OpenVINO would round the saved weights to float16, and may compute in bfloat16."""
    converted = compiled.runtime.converted
    ov.save_model(converted, folder / "model.xml", compress_to_fp16=False)
    read = f"[len(inputs) - {len(converted.inputs)} :]"  # OpenVINO drops a program's first input if it is unused.
    return Export(_LOAD.format(properties=properties(options["precision"]), read=read), ["openvino"])


@hookimpl(optionalhook=True)
def graphnet_native_input(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], folder: Path, options: Mapping[str, Any]
) -> Sequence[str]:
    converted = _converted(model, inputs, options, dynamic=())
    ov.save_model(converted, folder / "model.xml", compress_to_fp16=False)
    read = range(len(inputs) - len(converted.inputs), len(inputs))
    (folder / "run.py").write_text(_RUN.format(properties=properties(options["precision"]), inputs=read))
    return ["python run.py"]


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {"openvino": ov.__version__}


@hookimpl
def graphnet_repro(options: Mapping[str, Any], brief: bool) -> str:
    if brief and options["frontend"] == "export" and options["precision"] == "float32":
        return _BRIEF_REPRO
    sources = module_source(__file__, "traceable.py", "openvino_model.py", "quantizing.py")
    quantize = "\n        converted = quantized(converted, inputs)" if options["precision"] == "int8" else ""
    settings = {"frontend": options["frontend"], "properties": properties(options["precision"])}
    return _REPRO.format(sources=sources, quantize=quantize, **settings)
