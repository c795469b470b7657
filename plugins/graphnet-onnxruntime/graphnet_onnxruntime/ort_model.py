"""A PyTorch model run by ONNX Runtime. `repro.py` holds this source, after its import of `ort`."""

from functools import partial
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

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
        self._inputs, self.outputs = [value.name for value in inputs], [value.name for value in outputs]
        lacks_dtype = any("bfloat16" in value.type or "float8" in value.type for value in (*inputs, *outputs))
        self._has_run = False
        self._replays: dict[Any, Replay] | None = {} if provider[1].get("enable_cuda_graph") == "1" else None
        """Each set of input shapes has its own replay. Without CUDA graphs, this is None."""
        self._takes_numpy = device.type == "cpu" and not lacks_dtype and self._replays is None

    def bind_inputs(self, *inputs: torch.Tensor) -> Callable[[], Any]:
        """ONNX Runtime advises numpy arrays on the CPU, and an I/O binding on a GPU. Both share PyTorch's memory."""
        if self._replays is not None:
            shapes = tuple(tensor.shape for tensor in inputs)
            if shapes not in self._replays:
                self._replays[shapes] = Replay(self, inputs, 1 + len(self._replays))
            return partial(self._replays[shapes], inputs)
        if self._takes_numpy:
            return partial(self.session.run, self.outputs, dict(zip(self._inputs, map(torch.Tensor.numpy, inputs))))
        return partial(self.run_bound, *self.new_binding([tensor.contiguous() for tensor in inputs]))

    def new_binding(self, inputs: Sequence[torch.Tensor]) -> tuple[Any, list[Any]]:
        """Return an I/O binding of contiguous inputs, and the values that must live as long as it does."""
        self.wait_for_torch()
        binding, values = self.session.io_binding(), [ort.OrtValue.from_dlpack(to_dlpack(one)) for one in inputs]
        for name, value in zip(self._inputs, values):
            binding.bind_ortvalue_input(name, value)
        return binding, values

    def wait_for_torch(self) -> None:
        """ONNX Runtime has a stream of its own, and would read an input that torch is still copying."""
        if self._device[0] == "cuda":
            torch.cuda.current_stream(self._device[1]).synchronize()

    def run_bound(self, binding: Any, kept_alive: Any) -> Any:
        """Run without a CUDA graph, and return new outputs once the device has finished."""
        for name in self.outputs:  # They are bound again, since their shapes may depend on the inputs' values.
            binding.bind_output(name, *self._device)
        config = {} if self._replays is None else {"gpu_graph_id": "-1"}
        if not self._has_run and self._device[0] == "cuda":  # Give back the memory that tuning takes in this run.
            config["memory.enable_memory_arena_shrinkage"] = f"gpu:{self._device[1]}"
        self._has_run = True
        self.session.run_with_iobinding(binding, run_options(config) if config else None)
        return binding.get_outputs()

    def to_torch(self, results: Sequence[Any]) -> list[torch.Tensor]:
        return [torch.from_numpy(one) if self._takes_numpy else torch.from_dlpack(one.__dlpack__()) for one in results]


class Replay:
    """One CUDA graph. It reads and writes fixed addresses, so each call first copies its inputs there."""

    def __init__(self, model: OrtModel, inputs: Sequence[torch.Tensor], number: int) -> None:
        self._model, self._options = model, run_options({"gpu_graph_id": str(number)})
        self._buffers = [torch.empty(tensor.shape, dtype=tensor.dtype, device=tensor.device) for tensor in inputs]
        self._binding, self._values = model.new_binding(self._buffers)
        self._results: Any = None

    def __call__(self, inputs: Sequence[torch.Tensor]) -> Any:
        for buffer, tensor in zip(self._buffers, inputs):
            buffer.copy_(tensor)
        self._model.wait_for_torch()
        if self._results is None:  # A plain run allocates the outputs, and the graph is then captured with those.
            self._results = self._model.run_bound(self._binding, self._values)
            for name, value in zip(self._model.outputs, self._results):
                self._binding.bind_ortvalue_output(name, value)
        self._model.session.run_with_iobinding(self._binding, self._options)
        return self._results


def run_options(config: Mapping[str, str]) -> Any:
    options = ort.RunOptions()
    for key, value in config.items():
        options.add_run_config_entry(key, value)
    return options
