"""Compiling with OpenVINO, and reading back what it really does."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

import torch

from graphnet_core import BackendUnavailable, Coverage

from .library import ov
from .openvino_model import OpenVinoModel

PRECISIONS = {"float32": "f32", "bfloat16": "bf16", "float16": "f16", "int8": "f32"}
"""The precision of the layers that compute in floats, for each value of the option."""
_NOT_OPERATORS = ("Parameter", "Constant", "Result")
_COARSEST_FIRST = {"bf16": "bfloat16", "f16": "float16", "f32": "float32"}


def properties(precision: str) -> dict[str, Any]:
    return {
        "PERFORMANCE_HINT": "LATENCY",
        "NUM_STREAMS": 1,
        "INFERENCE_NUM_THREADS": torch.get_num_threads(),
        "INFERENCE_PRECISION_HINT": PRECISIONS[precision],
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,  # left alone, it rounds to 8 bits what it multiplies with integer weights
        "ENABLE_CPU_PINNING": False,
        "ENABLE_HYPER_THREADING": True,  # the cores are the harness's choice
    }


class Engine(OpenVinoModel):
    def __init__(self, model: Any, precision: str) -> None:
        self._operators = sum(op.get_type_name() not in _NOT_OPERATORS for op in model.get_ops())
        self.converted, self._is_quantized = model, precision == "int8"
        super().__init__(model, properties(precision))
        self._require(precision)

    def _require(self, precision: str) -> None:
        """OpenVINO takes properties as hints, and changes those that it cannot follow."""
        read = self.compiled.get_property
        found = {
            "device": " ".join(read("EXECUTION_DEVICES")),
            "precision": read("INFERENCE_PRECISION_HINT").get_type_name(),
            "threads": read("INFERENCE_NUM_THREADS"),
            "streams": read("NUM_STREAMS"),
        }
        wanted = {"device": "CPU", "precision": PRECISIONS[precision], "threads": torch.get_num_threads(), "streams": 1}
        for key, value in wanted.items():
            if str(found[key]) != str(value):
                raise BackendUnavailable(
                    f"OpenVINO was asked for {key} {value}, and uses {found[key]} here. Ask for that instead."
                )

    def lowest_precision(self) -> str:
        """Read the precision of each compiled layer. The hint does not decide it, and reads back as it was given."""
        layers = [op.get_rt_info() for op in self.compiled.get_runtime_model().get_ops()]
        found = {info["runtimePrecision"].astype(str) for info in layers if info["layerType"].astype(str) != "Const"}
        if self._is_quantized and found & {"u8", "i8"}:
            return "int8"
        return next((name for kind, name in _COARSEST_FIRST.items() if kind in found), "float64")

    def coverage(self) -> Coverage:
        return Coverage(engines=1, ops_compiled=self._operators, ops_left={}, graph_breaks=0, recompilations=0)

    def runtime_graph(self) -> str:
        """After fusion, with each layer's kernel and layout. The weights are in a second file, which is dropped."""
        with tempfile.TemporaryDirectory() as folder:
            ov.serialize(self.compiled.get_runtime_model(), Path(folder, "graph.xml"))
            return Path(folder, "graph.xml").read_text(encoding="utf-8")
