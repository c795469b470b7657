"""XLA, through `torch.compile(backend="openxla")`."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from importlib.metadata import version
from typing import Any, Mapping

import torch

from graphnet_core import Coverage, DynamoModel, hookimpl

from .runtime import load, start

_REPRO = """
os.environ.setdefault("PJRT_DEVICE", "{kind}")
import torch_xla

DEVICE = torch_xla.device()


def compile_model(model, inputs):
    return torch.compile(model, backend="openxla", dynamic=False)
"""


@hookimpl
def graphnet_prepare_device(device: str) -> torch.device:
    return start(device)


@hookimpl
def graphnet_device_name() -> str:
    return f"xla:{load().runtime.device_type()}"


@hookimpl
def graphnet_compile(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> DynamoModel:
    return DynamoModel(model, inputs, "openxla")


@hookimpl
def graphnet_synchronize(outputs: Any) -> None:
    xla = load()
    tensors = [t for t in outputs if isinstance(t, torch.Tensor) and t.device.type == "xla"]
    # What ran outside a compiled graph is still only recorded, and waiting alone would never run it.
    if any(xla._XLAC._check_tensor_need_materialization(tensors)):
        xla.sync(wait=True)
    xla.core.xla_model.wait_device_ops()


@hookimpl
def graphnet_coverage(compiled: DynamoModel) -> Coverage:
    metrics = load().debug.metrics

    def counts() -> tuple[int, Counter[str]]:
        executions = (metrics.metric_data("ExecuteTime") or (0,))[0]
        names = [name for name in metrics.counter_names() if name.startswith("aten::")]
        return executions, Counter({name: metrics.counter_value(name) for name in names})

    load().core.xla_model.wait_device_ops()
    executions_before, fallbacks_before = counts()
    coverage = compiled.coverage()
    load().core.xla_model.wait_device_ops()
    executions, fallbacks = counts()
    # Operators between Dynamo's graphs are still XLA's to compile. Only its own fallbacks run eagerly.
    left = fallbacks - fallbacks_before
    del left["aten::_local_scalar_dense"]
    total = (coverage.ops_compiled or 0) + sum((coverage.ops_left or {}).values())
    return replace(
        coverage,
        engines=executions - executions_before,
        ops_compiled=max(0, total - sum(left.values())),
        ops_left=left,
    )


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {"torch-xla": version("torch-xla")}


@hookimpl
def graphnet_repro(device: torch.device) -> str:
    start(str(device))
    return _REPRO.format(kind=load().runtime.device_type())
