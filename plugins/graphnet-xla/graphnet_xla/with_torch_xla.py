"""XLA through torch-xla. It reads its variables at import, so it is imported only once they are set."""

from __future__ import annotations

import ctypes
import os
import re
import sys
import sysconfig
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from importlib.metadata import PackageNotFoundError, version
from typing import Any
from unittest.mock import patch

import torch

from graphnet_core import BackendUnavailable, Coverage, DynamoModel

from .target import Target

_REINSTALL = "Reinstall the plugin, or give it its own environment: `graphnet backends install ./plugins/graphnet-xla`."
# Left alone, a TPU multiplies float32 in bfloat16.
_MATMUL_PRECISIONS = {"float32": "highest", "bfloat16": "default"}

_LIBPYTHON = f"/lib/libpython{sysconfig.get_python_version()}.so.1.0"
_LOAD_LIBPYTHON = f"""
import ctypes

if os.path.exists(libpython := sys.base_prefix + {_LIBPYTHON!r}):
    ctypes.CDLL(libpython)"""

_REPRO = """
os.environ.update({environment!r})
import torch_xla
import torch_xla.backends

torch_xla.backends.set_mat_mul_precision({precision!r})
DEVICE = torch_xla.device()


def compile_model(model, inputs):
    return torch.compile(model, backend="openxla", dynamic=False)
"""
_RUN = """import os

os.environ["PJRT_DEVICE"] = "CPU"
import numpy as np
import torch
import torch_xla

arguments = [torch.from_numpy(np.load(f"input_{{n}}.npy")).to(torch_xla.device()) for n in range({arguments})]
with open("model.stablehlo.mlirbc", "rb") as program:
    for n, output in enumerate(torch_xla._XLAC._run_stablehlo(program.read(), arguments)):
        np.save(f"actual_{{n}}.npy", output.cpu().numpy())
"""


def start(target: Target) -> torch.device:
    os.environ.update(target.environment())
    xla, precision = load(), _MATMUL_PRECISIONS[target.precision]
    xla.backends.set_mat_mul_precision(precision)
    try:
        device = xla.device()
    except (RuntimeError, OSError) as error:
        raise BackendUnavailable(
            f"XLA cannot start with PJRT_DEVICE={target.kind}: {str(error).splitlines()[0]} "
            "To use the CPU, unset PJRT_DEVICE and give --device cpu."
        ) from error
    found = xla.core.xla_model.xla_device_hw(device), xla.backends.get_mat_mul_precision()
    if found != (target.kind.partition("_")[0], precision):
        raise BackendUnavailable(f"torch-xla was asked for {target.kind, precision}, and runs with {found}.")
    return device


def device_name() -> str:
    xla = load()
    kind = xla.runtime.device_type()
    return f"xla:{xla.core.xla_model.xla_device_kind() if kind == 'TPU' else kind}"


def wait_for(outputs: Any) -> None:
    xla = load()
    tensors = [t for t in outputs if isinstance(t, torch.Tensor) and t.device.type == "xla"]
    # What ran outside a compiled graph is still only recorded, and waiting alone would never run it.
    if any(xla._XLAC._check_tensor_need_materialization(tensors)):
        xla.sync(wait=True)
    xla.core.xla_model.wait_device_ops()


def coverage(compiled: DynamoModel) -> Coverage:
    metrics = load().debug.metrics

    def counts() -> tuple[int, Counter[str]]:
        executions = (metrics.metric_data("ExecuteTime") or (0,))[0]
        names = [name for name in metrics.counter_names() if name.startswith("aten::")]
        return executions, Counter({name: metrics.counter_value(name) for name in names})

    load().core.xla_model.wait_device_ops()
    executions_before, fallbacks_before = counts()
    dynamo = compiled.coverage()
    load().core.xla_model.wait_device_ops()
    executions, fallbacks = counts()
    # Operators between Dynamo's graphs are still XLA's to compile. Only its own fallbacks run eagerly.
    left = fallbacks - fallbacks_before
    del left["aten::_local_scalar_dense"]
    total = (dynamo.ops_compiled or 0) + sum((dynamo.ops_left or {}).values())
    return replace(
        dynamo,
        engines=executions - executions_before,
        ops_compiled=max(0, total - sum(left.values())),
        ops_left=left,
    )


def hlo(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> dict[str, str]:
    """Of each graph as XLA gets it. torch-xla keeps no text of those, so this traces the model again, and watches."""
    native, texts = load()._XLAC, []
    compile_graph = native._xla_warm_up_cache

    def watched(tensors: list[torch.Tensor], devices: list[str]) -> None:
        texts.append(native._get_xla_tensors_hlo(tensors))
        compile_graph(tensors, devices)

    torch._dynamo.reset()
    with patch.object(native, "_xla_warm_up_cache", watched):
        DynamoModel(model, inputs, "openxla")
    return {f"graph_{number}.hlo.txt": text for number, text in enumerate(texts)}


def stablehlo(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> tuple[dict[str, bytes], list[Any]]:
    """Trace the model without running it. Return its StableHLO and a script by their names, and its arguments."""
    xla = load()
    outputs = list(model.to(xla.device())(*(tensor.to(xla.device()) for tensor in inputs)))
    _, arguments = xla._XLAC._get_tensors_xla_device_data_node(outputs)
    text = re.sub(r"^#loc.*\n| loc\((#loc\d*|unknown)\)", "", xla.core.xla_model.get_stablehlo(outputs), flags=re.M)
    files = {
        "model.stablehlo.mlir": text.encode(),
        "model.stablehlo.mlirbc": xla.core.xla_model.get_stablehlo_bytecode(outputs),  # torch-xla runs only this form.
        "run.py": _RUN.format(arguments=len(arguments)).encode(),
    }
    return files, [one.cpu().numpy() for one in arguments]


def repro(target: Target) -> str:
    source = _REPRO.format(environment=target.environment(), precision=_MATMUL_PRECISIONS[target.precision])
    return _LOAD_LIBPYTHON + source if _hides_libpython() else source


def _hides_libpython() -> bool:
    """Say whether this Python, like conda's, has the libpython that torch-xla links to, but does not load it itself."""
    return not sysconfig.get_config_var("Py_ENABLE_SHARED") and os.path.exists(sys.base_prefix + _LIBPYTHON)


@lru_cache(maxsize=None)
def load() -> Any:
    try:
        installed = version("torch-xla")
    except PackageNotFoundError:
        raise BackendUnavailable(f"torch-xla is not installed. {_REINSTALL}") from None
    release = installed.split(".")[:2]
    if torch.__version__.split(".")[:2] != release:
        raise BackendUnavailable(
            f"torch-xla {installed} needs torch {'.'.join(release)}, "
            f"and this is torch {torch.__version__}. {_REINSTALL}"
        )
    if _hides_libpython():
        ctypes.CDLL(sys.base_prefix + _LIBPYTHON)
    try:
        import torch_xla
        import torch_xla.backends
        import torch_xla.core.xla_model
        import torch_xla.debug.metrics
        import torch_xla.runtime
    except ImportError as error:
        shared = "It needs a Python with a shared libpython: install that, or put it on LD_LIBRARY_PATH."
        advice = shared if "libpython" in str(error) else _REINSTALL
        raise BackendUnavailable(f"torch-xla failed to import: {error}. {advice}") from error
    return torch_xla
