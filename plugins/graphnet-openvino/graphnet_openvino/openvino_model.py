"""A model compiled by OpenVINO. `repro.py` holds this source, after its import of `ov`."""

from functools import partial
from typing import Any, Callable, Mapping

import torch

from .library import ov


class OpenVinoModel:
    def __init__(self, model: Any, properties: Mapping[str, Any]) -> None:
        self.compiled = ov.Core().compile_model(model, "CPU", properties)
        self._request = self.compiled.create_infer_request()
        self._in_bfloat16 = [port.get_element_type() == ov.Type.bf16 for port in self.compiled.outputs]

    def bind_inputs(self, *inputs: torch.Tensor) -> Callable[[], Any]:
        """Share memory both ways, as OpenVINO advises. The outputs are its own buffers, which the next call reuses."""
        read = inputs[len(inputs) - len(self.compiled.inputs) :]  # OpenVINO drops a program's first input if unused.
        shared = [tensor.contiguous() for tensor in read]
        return partial(self._infer, list(map(to_openvino, shared)), shared)

    def _infer(self, arrays: list[Any], kept_alive: Any) -> Any:
        return self._request.infer(arrays, share_inputs=True, share_outputs=True)

    def to_torch(self, results: Any) -> list[torch.Tensor]:
        tensors = zip(map(torch.from_numpy, results.to_tuple()), self._in_bfloat16)
        return [tensor.view(torch.bfloat16) if in_bfloat16 else tensor for tensor, in_bfloat16 in tensors]


def to_openvino(tensor: torch.Tensor) -> Any:
    if tensor.dtype == torch.bfloat16:  # numpy has no such dtype, so it crosses as float16 of the same bits.
        return ov.Tensor(tensor.view(torch.float16).numpy(), ov.Shape(list(tensor.shape)), ov.Type.bf16)
    return tensor.numpy()
