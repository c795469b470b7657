"""All that lets Torch-TensorRT build engines with no GPU. Only `--build-only` uses it.

It answers Torch-TensorRT's questions about the GPU, and replaces the one step that would load an engine.
"""

from __future__ import annotations

import json
import os
from contextlib import ExitStack, contextmanager
from typing import Any, Iterator
from unittest.mock import patch

import torch

from graphnet_core import BackendUnavailable

from . import api, library
from .gpus import capability_of


def require_supported() -> None:
    library.require_installed()
    if not library.installed_tensorrt().rtx:
        raise BackendUnavailable(
            f"--build-only needs TensorRT-RTX, and this is {library.installed_tensorrt()}. "
            "Run graphnet backends install './plugins/graphnet-tensorrt[rtx]' --no-check."
        )


@contextmanager
def building_for(target: str) -> Iterator[list[bytes]]:
    """Within it, each engine is built for `target` and added to the list."""
    require_supported()
    engines: list[bytes] = []
    host = torch.device("cpu")

    def convert_module(module: torch.fx.GraphModule, inputs: Any, settings: Any, **_: Any) -> torch.nn.Module:
        plan, interpreter = _build(module, inputs, settings, target)
        engines.append(plan)
        return _Unloaded(module, interpreter)

    with ExitStack() as stack:
        answers = {
            "get_device_capability": capability_of(target),
            "current_device": 0,
            "mem_get_info": (1 << 36, 1 << 36),
        }
        for name, answer in answers.items():
            stack.enter_context(patch.object(torch.cuda, name, lambda *_, answer=answer: answer))
        if not hasattr(torch._C, "_CudaDeviceProperties"):
            stack.enter_context(patch.object(torch._C, "_CudaDeviceProperties", object, create=True))
        is_file = os.path.isfile  # its C++ runtime links against CUDA, and it does without if it finds none
        with patch.object(os.path, "isfile", lambda path: "libtorchtrt" not in str(path) and is_file(path)):
            dynamo = library.load().dynamo
        stack.enter_context(patch.object(dynamo._compiler, "convert_module", convert_module))
        stack.enter_context(patch.object(dynamo._compiler, "to_torch_device", lambda device: host))
        yield engines


class _Unloaded(torch.nn.Module):
    """Stands where the engine would. torch.compile reaches a later graph only by running this one, so PyTorch does."""

    def __init__(self, module: torch.fx.GraphModule, interpreter: Any) -> None:
        super().__init__()
        self.module = module
        self._interpreter = interpreter

    def get_layer_info(self) -> str:
        """Those of the network, before TensorRT fused them: only a GPU can look into an engine."""
        layers = [{"Name": layer.name, "LayerType": layer.type.name} for layer in self._interpreter.ctx.net]
        return json.dumps({"Layers before fusion": layers}, indent=2)

    def set_output_tensors_as_unowned(self, enabled: bool) -> None:
        """Torch-TensorRT calls this on the engines that give the graph's outputs."""

    def forward(self, *inputs: Any) -> Any:
        return self.module(*inputs)


def _build(module: torch.fx.GraphModule, inputs: Any, settings: Any, target: str) -> tuple[bytes, Any]:
    """The engine, and the interpreter that holds its network."""
    import tensorrt
    from torch_tensorrt.dynamo.conversion import TRTInterpreter
    from torch_tensorrt.dynamo.conversion._conversion import infer_module_output_dtypes

    dtypes = infer_module_output_dtypes(module, truncate_double=settings.truncate_double)
    interpreter = TRTInterpreter(module, inputs, output_dtypes=dtypes, compilation_settings=settings)
    interpreter._construct_trt_network_def()
    config = interpreter._populate_trt_builder_config()
    config.num_compute_capabilities = 1
    config.set_compute_capability(getattr(tensorrt.ComputeCapability, target.upper()), 0)
    _check_outputs(module, interpreter.ctx.net)
    return api.serialize(interpreter.builder, interpreter.ctx.net, config), interpreter


def _check_outputs(module: torch.fx.GraphModule, network: Any) -> None:
    """An engine that cannot be run can still be held to PyTorch's shapes and dtypes."""
    from torch_tensorrt import dtype

    nodes: list[torch.fx.Node] = []
    torch.fx.node.map_arg(module.graph.output_node().args, nodes.append)
    for number, node in enumerate(nodes):
        want, got = node.meta.get("val"), network.get_output(number)
        if isinstance(want, torch.Tensor) and all(isinstance(size, int) for size in want.shape):
            made = (tuple(got.shape), dtype._from(got.dtype).to(torch.dtype))
            if made != (tuple(want.shape), want.dtype):
                raise RuntimeError(
                    f"the engine gives {made} for {node.name}, and torch {tuple(want.shape), want.dtype}"
                )
