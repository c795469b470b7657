"""OpenVINO on the CPU, through its PyTorch front end."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, Mapping

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import BackendUnavailable, Coverage, Option, hookimpl, returning_writes

from .engine import PRECISIONS, Engine, properties
from .library import ov
from .traceable import as_openvino_reads_it

_REPRO = """
sys.modules["openvino_telemetry"] = None  # sends nothing
import openvino as ov
{traceable}

def compile_model(model, inputs):
    source = as_openvino_reads_it(returning_writes(model, WRITTEN), inputs, {frontend!r})
    converted = ov.convert_model(source, example_input=inputs, input=[list(tensor.shape) for tensor in inputs])
    compiled = ov.Core().compile_model(converted, "CPU", {properties!r})

    def call(*inputs):
        results = compiled([tensor.contiguous().numpy() for tensor in inputs])
        return write_back([torch.from_numpy(results[port]) for port in compiled.outputs], inputs, WRITTEN)

    return call
"""


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "frontend": Option("trace", "what OpenVINO reads: TorchScript or torch.export", choices=("trace", "export")),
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


@hookimpl
def graphnet_compile(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], options: Mapping[str, Any], written: tuple[int, ...]
) -> Engine:
    source = as_openvino_reads_it(returning_writes(model, written), inputs, options["frontend"])
    try:
        converted = ov.convert_model(source, example_input=inputs, input=[list(t.shape) for t in inputs])
    except ov.frontend.OpConversionFailure as error:
        # The operators are named at the end of a long log.
        summary = re.findall(r"^-- (?!normalize).+", str(error), re.MULTILINE)
        raise RuntimeError(" ".join(line[3:] for line in summary) or str(error)) from error
    return Engine(converted, options["precision"], written)


@hookimpl
def graphnet_coverage(compiled: Engine) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {"openvino": ov.__version__}


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    traceable = Path(__file__).with_name("traceable.py").read_text(encoding="utf-8").partition("\n")[2]
    return _REPRO.format(traceable=traceable, frontend=options["frontend"], properties=properties(options["precision"]))
