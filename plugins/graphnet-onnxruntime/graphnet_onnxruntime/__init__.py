"""ONNX Runtime, through `torch.onnx.export`."""

from __future__ import annotations

import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import BackendUnavailable, Coverage, Dynamic, Option, dynamic_shapes, hookimpl, returning_writes

from .library import ort
from .operator_table import build_operator_table_once
from .session import LEVELS, PROVIDERS, Session, try_provider

_REPRO = """
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime as ort


def compile_model(model, inputs):
    model = returning_writes(model, WRITTEN)
    shapes = dynamic_shapes(model, inputs, DYNAMIC)
    torch.onnx.export(model, inputs, dynamic_shapes=shapes, dynamo=True, verbose=False).save(HERE / "model.onnx")
    config = ort.SessionOptions()
    config.intra_op_num_threads = torch.get_num_threads()
    config.graph_optimization_level = ort.GraphOptimizationLevel.{level}
    session = ort.InferenceSession(HERE / "model.onnx", config, [{provider!r}])
    names = [value.name for value in session.get_inputs()]

    def call(*inputs):
        values = [ort.OrtValue.from_dlpack(tensor.contiguous()) for tensor in inputs]
        results = session.run_with_ort_values(None, dict(zip(names, values)))
        return write_back([torch.from_dlpack(value) for value in results], inputs, WRITTEN)

    return call
"""


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "optimization": Option("all", "the session's graph optimisations", choices=tuple(LEVELS)),
        "tf32": Option(False, "on CUDA, let float32 products use TF32, on both sides"),
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    chosen = torch.device(device)
    if PROVIDERS[chosen.type] not in ort.get_available_providers():
        raise BackendUnavailable(
            f"This ONNX Runtime has no {PROVIDERS[chosen.type]}. For the GPU, run "
            "`pip uninstall onnxruntime && pip install onnxruntime-gpu` in its environment."
        )
    if options["tf32"] and chosen.type != "cuda":
        raise BackendUnavailable("ONNX Runtime has TF32 only on CUDA. Leave out the option tf32.")
    if chosen.type == "cuda":
        try_provider(chosen, options)
    return chosen


@hookimpl
def graphnet_device_name(device: torch.device) -> str:
    return f"{device} ({PROVIDERS[device.type]})"


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return "tf32" if options["tf32"] else "float32"


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None]) -> None:
    build_operator_table_once()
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
) -> Session:
    model = returning_writes(model, written)
    shapes = dynamic_shapes(model, inputs, dynamic)
    try:
        program = torch.onnx.export(model, inputs, dynamic_shapes=shapes, dynamo=True, verbose=False)
    except torch.onnx.OnnxExporterError as error:
        # Its message is the same page of advice for every failure. The cause is at the end of the chain.
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        raise cause from None
    assert program is not None
    # Through a file, since protobuf holds at most 2 GB. It goes with the worker's temporary folder.
    file = Path(tempfile.mkdtemp(), "model.onnx")
    program.save(file)
    return Session(file, device, options, written)


@hookimpl
def graphnet_coverage(compiled: Session) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_code(compiled: Session) -> Mapping[str, str]:
    return {"optimized.onnx.txt": compiled.optimized_graph()}


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {"onnxruntime": ort.__version__, "onnx": version("onnx"), "onnxscript": version("onnxscript")}


@hookimpl
def graphnet_repro(device: torch.device, options: Mapping[str, Any]) -> str:
    extra = {"use_tf32": str(int(options["tf32"]))} if device.type == "cuda" else {}
    return _REPRO.format(level=LEVELS[options["optimization"]], provider=(PROVIDERS[device.type], extra))
