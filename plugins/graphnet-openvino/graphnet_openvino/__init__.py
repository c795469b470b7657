"""OpenVINO on the CPU, through its PyTorch front end."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import BackendUnavailable, Coverage, Dynamic, Option, dynamic_shapes, hookimpl, returning_writes

from .engine import PRECISIONS, Engine, properties
from .library import ov
from .traceable import as_openvino_reads_it, cause_first, input_shapes

_REPRO = """
sys.modules["openvino_telemetry"] = None  # sends nothing
import openvino as ov
{traceable}

def compile_model(model, inputs):
    model = returning_writes(model, WRITTEN)
    source = as_openvino_reads_it(model, inputs, {frontend!r}, dynamic_shapes(model, inputs, DYNAMIC))
    shapes = [ov.PartialShape(shape) for shape in input_shapes(inputs, DYNAMIC)]
    with cause_first():
        converted = ov.convert_model(source, example_input=inputs, input=shapes)
        compiled = ov.Core().compile_model(converted, "CPU", {properties!r})
    request, shared = compiled.create_infer_request(), []

    def call(*inputs):
        read = inputs[len(inputs) - len(compiled.inputs) :]  # OpenVINO drops a program's first input if it is unused
        shared[:] = [tensor.contiguous() for tensor in read]  # the request does not keep their memory alive
        for number, (tensor, port) in enumerate(zip(shared, compiled.inputs)):
            # numpy has no bfloat16, so that crosses as float16 of the same bits
            array = (tensor.view(torch.float16) if tensor.dtype == torch.bfloat16 else tensor).numpy()
            request.set_input_tensor(number, ov.Tensor(array, ov.Shape(list(tensor.shape)), port.get_element_type()))
        request.infer(share_outputs=True)
        outputs = [(torch.from_numpy(output.data), output.element_type) for output in request.output_tensors]
        results = [tensor.view(torch.bfloat16) if kind == ov.Type.bf16 else tensor for tensor, kind in outputs]
        return write_back(results, inputs, WRITTEN)

    return call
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
    # One operator shows, before any sample, whether this processor follows the settings.
    value = ov.opset13.parameter([8, 8], ov.Type.f32)
    Engine(ov.Model([ov.opset13.matmul(value, value, False, False)], [value]), options["precision"])
    return torch.device("cpu")


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return options["precision"]


@hookimpl(optionalhook=True)
def graphnet_compiled_precision(compiled: Engine) -> str:
    return compiled.lowest_precision()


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
) -> Engine:
    model = returning_writes(model, written)
    source = as_openvino_reads_it(model, inputs, options["frontend"], dynamic_shapes(model, inputs, dynamic))
    shapes = [ov.PartialShape(shape) for shape in input_shapes(inputs, dynamic)]
    with cause_first():
        converted = ov.convert_model(source, example_input=inputs, input=shapes)
        return Engine(converted, options["precision"], written)


@hookimpl
def graphnet_coverage(compiled: Engine) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_code(compiled: Engine) -> Mapping[str, str]:
    return {"runtime_graph.xml": compiled.runtime_graph()}


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {"openvino": ov.__version__}


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    traceable = Path(__file__).with_name("traceable.py").read_text(encoding="utf-8").partition("\n")[2]
    return _REPRO.format(traceable=traceable, frontend=options["frontend"], properties=properties(options["precision"]))
