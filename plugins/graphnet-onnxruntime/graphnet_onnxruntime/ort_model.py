"""A PyTorch model run by ONNX Runtime. `repro.py` holds this source, after its import of `ort`."""

from functools import partial
from pathlib import Path
from typing import Any, Callable, Sequence

import torch
from torch.utils.dlpack import to_dlpack

from .library import ort

Provider = tuple[str, dict[str, str]]
"""An execution provider's name, with its options."""


def export_to(file: Path, model: torch.nn.Module, inputs: Sequence[torch.Tensor], shapes: Any) -> Path:
    """Export the model to a file, since protobuf holds at most 2 GB in memory."""
    try:
        program = torch.onnx.export(model, tuple(inputs), dynamic_shapes=shapes, dynamo=True, verbose=False)
    except torch.onnx.OnnxExporterError as error:
        # Its message is the same page of advice for every failure. The cause is at the end of the chain.
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        raise cause from None
    assert program is not None
    program.save(file)
    return file


class OrtModel:
    def __init__(self, model: Path | bytes, device: torch.device, provider: Provider, level: str) -> None:
        self.model, self.provider, self._device = model, provider, (device.type, device.index or 0)
        config = ort.SessionOptions()
        config.intra_op_num_threads = torch.get_num_threads()
        config.graph_optimization_level = getattr(ort.GraphOptimizationLevel, level)
        config.add_session_config_entry("mlas.enable_gemm_fastmath_arm64_bfloat16", "0")
        config.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
        self.session = ort.InferenceSession(model, config, [provider], enable_fallback=False)
        inputs, outputs = self.session.get_inputs(), self.session.get_outputs()
        self._inputs, self._outputs = [value.name for value in inputs], [value.name for value in outputs]
        lacks_dtype = any("bfloat16" in value.type or "float8" in value.type for value in (*inputs, *outputs))
        self._takes_numpy = device.type == "cpu" and not lacks_dtype

    def bind_inputs(self, *inputs: torch.Tensor) -> Callable[[], Any]:
        """ONNX Runtime advises numpy arrays on the CPU, and an I/O binding on a GPU. Both share PyTorch's memory."""
        if self._takes_numpy:
            return partial(self.session.run, self._outputs, dict(zip(self._inputs, map(torch.Tensor.numpy, inputs))))
        values = [ort.OrtValue.from_dlpack(to_dlpack(tensor.contiguous())) for tensor in inputs]
        binding = self.session.io_binding()
        for name, value in zip(self._inputs, values):
            binding.bind_ortvalue_input(name, value)
        return partial(self._run_bound, binding, values)

    def _run_bound(self, binding: Any, kept_alive: Any) -> Any:
        for name in self._outputs:  # They are bound again, since their shapes may depend on the inputs' values.
            binding.bind_output(name, *self._device)
        self.session.run_with_iobinding(binding)  # returns when the device has finished
        return binding.get_outputs()

    def to_torch(self, results: Sequence[Any]) -> list[torch.Tensor]:
        return [torch.from_numpy(one) if self._takes_numpy else torch.from_dlpack(one.__dlpack__()) for one in results]
