"""An ONNX Runtime session that is called with PyTorch's tensors."""

from __future__ import annotations

import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Mapping

import torch
from torch.utils.dlpack import to_dlpack

from graphnet_core import BackendUnavailable, Coverage, write_back

from .library import ort

PROVIDERS = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider"}
LEVELS = {
    "none": "ORT_DISABLE_ALL",
    "basic": "ORT_ENABLE_BASIC",
    "extended": "ORT_ENABLE_EXTENDED",
    "all": "ORT_ENABLE_ALL",
}
SPIN_MICROSECONDS = 3000
"""How long idle threads look for work. That spans the gap between calls. Eager must wait out the default of 50 ms."""


class Session:
    def __init__(
        self, model: Path | bytes, device: torch.device, options: Mapping[str, Any], written: tuple[int, ...] = ()
    ) -> None:
        self._model, self._written = model, written
        self._device = device.type, device.index or 0
        self._provider = PROVIDERS[device.type]
        config = ort.SessionOptions()
        config.intra_op_num_threads = torch.get_num_threads()
        config.graph_optimization_level = getattr(ort.GraphOptimizationLevel, LEVELS[options["optimization"]])
        config.add_session_config_entry("mlas.enable_gemm_fastmath_arm64_bfloat16", "0")
        config.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
        config.add_session_config_entry("session.intra_op.spin_duration_us", str(SPIN_MICROSECONDS))
        pinned = {"device_id": str(device.index or 0), "use_tf32": str(int(options["tf32"]))}
        pinned = pinned if device.type == "cuda" else {}
        self._providers = [(self._provider, pinned)]
        self.session = ort.InferenceSession(model, config, self._providers, enable_fallback=False)
        self._require(pinned)
        self._inputs = [value.name for value in self.session.get_inputs()]
        self._outputs = [value.name for value in self.session.get_outputs()]

    def _require(self, pinned: Mapping[str, str]) -> None:
        """A provider that cannot start is only logged, and the session carries on with the next."""
        in_use = self.session.get_provider_options().get(self._provider, {})
        wanted = {"provider": self._provider, "threads": torch.get_num_threads(), **pinned}
        found = {
            "provider": self.session.get_providers()[0],
            "threads": self.session.get_session_options().intra_op_num_threads,
            **{key: in_use.get(key) for key in pinned},
        }
        if found != wanted:
            raise BackendUnavailable(f"ONNX Runtime was asked for {wanted}, and runs with {found}. Its log says why.")

    def __call__(self, *inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
        values = [ort.OrtValue.from_dlpack(to_dlpack(tensor.contiguous())) for tensor in inputs]
        binding = self.session.io_binding()
        for name, value in zip(self._inputs, values):
            binding.bind_ortvalue_input(name, value)
        for name in self._outputs:
            binding.bind_output(name, *self._device)
        self.session.run_with_iobinding(binding)  # returns when the device has finished
        results = [torch.from_dlpack(value.__dlpack__()) for value in binding.get_outputs()]
        return write_back(results, inputs, self._written)

    def coverage(self) -> Coverage:
        parts = self.session.get_provider_graph_assignment_info()
        nodes = [(part.ep_name, node.op_type) for part in parts for node in part.get_nodes()]
        left = Counter(f"onnx::{kind}" for provider, kind in nodes if provider != self._provider)
        return Coverage(
            engines=1, ops_compiled=len(nodes) - sum(left.values()), ops_left=left, graph_breaks=0, recompilations=0
        )

    def optimized_graph(self) -> str:
        """As text, with its weights as inputs. A session writes its graph only while it starts, so this starts one."""
        import onnx

        with tempfile.TemporaryDirectory() as folder:
            config = self.session.get_session_options()
            config.optimized_model_filepath = str(Path(folder, "optimized.onnx"))
            config.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
            ort.InferenceSession(self._model, config, self._providers, enable_fallback=False)
            graph = onnx.load(config.optimized_model_filepath, load_external_data=False).graph
        for weight in graph.initializer:
            graph.input.append(onnx.helper.make_tensor_value_info(weight.name, weight.data_type, weight.dims))
        graph.ClearField("initializer")
        return onnx.printer.to_text(graph) + "\n"


def try_provider(device: torch.device, options: Mapping[str, Any]) -> None:
    """A provider is listed even where its libraries are missing or do not fit the driver. A tiny session tells."""
    from onnx import parser

    tiny = parser.parse_model('<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) {y = Relu(x)}')
    try:
        Session(tiny.SerializeToString(), device, options)
    except RuntimeError as error:
        raise BackendUnavailable(f"ONNX Runtime cannot start on {device}: {error}") from error
