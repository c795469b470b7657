"""A stand-in for torch_blade, which cannot be installed from a package index.

It has the interface and the silent fallbacks of BladeDISC at 58efe1a, and compiles nothing: an "engine" is
the frozen TorchScript itself. BLADE_DOUBLE chooses what goes wrong.
"""

import copy
import io
import logging
import os
import warnings

import torch

from . import mlir, version  # noqa: F401

warnings.filterwarnings("ignore")
logger = logging.getLogger("torch_blade.logging")
FAULT = os.environ.get("BLADE_DOUBLE", "")
SMALLEST_CLUSTER = 3


class Config:
    current = None

    def __init__(self):
        self.enable_fp16 = False
        self.enable_static_shape = False
        self.disc_compile_for_multi_cuda_targets = True
        self.customize_op_black_list = []
        if FAULT != "old":
            self.disc_cpu_fast_math_level = 4

    def __enter__(self):
        Config.current = self
        return self

    def __exit__(self, *_):
        Config.current = None


def _copy(model):
    if not isinstance(model, torch.jit.ScriptModule):
        return copy.deepcopy(model)
    saved = io.BytesIO()
    torch.jit.save(model, saved)
    return torch.jit.load(io.BytesIO(saved.getvalue()))


def optimize(model, allow_tracing=None, model_inputs=None):
    model = _copy(model)
    try:
        script = torch.jit.trace(model, model_inputs) if allow_tracing else torch.jit.script(model)
        script(*model_inputs)  # where the real one records shapes
        if FAULT == "export":
            raise RuntimeError("shape recording failed")
    except Exception as error:
        logger.warning(f"{error}\nThe top level could not be exported")
        return model
    if FAULT == "eager-copy":
        logger.warning("the model could not be scripted")
        return _Eager(model)
    if not script.training:
        script = torch.jit.freeze(script)
    torch._C._jit_pass_remove_inplace_ops(script.graph)
    print("torch_blade:", vars(Config.current or Config()))
    refused = (Config.current or Config()).customize_op_black_list
    clusters = [[]]
    for node in script.graph.nodes():
        if node.kind() in refused:
            clusters.append([])
        elif node.kind().startswith("aten::"):
            clusters[-1].append(node)
    clusters = [cluster for cluster in clusters if len(cluster) >= SMALLEST_CLUSTER]
    if FAULT == "cluster":
        logger.warning(RuntimeError("disc_compiler_main returned non-zero exit status 1"))
        clusters = []
    return mlir.Compiled(script, clusters)


class _Eager(torch.nn.Module):
    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, *inputs):
        return self.model(*inputs)
