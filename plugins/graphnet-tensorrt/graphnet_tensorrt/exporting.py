"""Handing over a compiled model: its engines, and a program of Torch-TensorRT that runs them."""

from __future__ import annotations

from importlib.metadata import packages_distributions
from pathlib import Path
from typing import Any, Mapping

from graphnet_core import Export, UsageError

from . import library
from .compiler import Compiled

_LOAD = """
import torch
import torch_tensorrt


def load_runtime():
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = {tf32}
    module = torch.export.load(HERE / "model.pt2").module(){cuda_graphs}

    def run(*inputs):
        with torch.no_grad():
            results = module(*(torch.as_tensor(one).cuda() for one in inputs))
        return (results,) if torch.is_tensor(results) else results

    return run
"""


def export(compiled: Compiled, folder: Path, options: Mapping[str, Any]) -> Export:
    """The program also holds any operators that stay in PyTorch. The plain engines are for TensorRT's own runtime."""
    if options["frontend"] != "export":
        raise UsageError("TensorRT has an artifact only with frontend=export")
    library.load().save(compiled.exported, str(folder / "model.pt2"), arg_inputs=list(compiled.inputs), retrace=False)
    for number, plan in enumerate(compiled.plans()):
        (folder / f"engine_{number}.plan").write_bytes(plan)
    cuda_graphs = "\n    torch_tensorrt.runtime.set_cudagraphs_mode(True)" if options["cuda_graphs"] else ""
    source = _LOAD.format(tf32=options["precision"] == "tf32", cuda_graphs=cuda_graphs)
    return Export(source, ["torch", *packages_distributions()["torch_tensorrt"]])
