"""Starting torch-xla. It reads `PJRT_DEVICE` once, at import, so it is imported only once the device is known."""

from __future__ import annotations

import os
from functools import lru_cache
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from typing import Any

import torch

from graphnet_core import BackendUnavailable

_REINSTALL = "Reinstall the plugin, or give it its own environment: `graphnet backends install ./plugins/graphnet-xla`."


def start(device: str) -> torch.device:
    if not os.environ.get("PJRT_DEVICE"):
        if device != "cpu" and not find_spec("torch_xla_cuda_plugin"):
            raise BackendUnavailable("This torch-xla has no CUDA support (2.7 was the last). Use --device cpu.")
        os.environ["PJRT_DEVICE"] = "CPU" if device == "cpu" else "CUDA"
    xla = load()
    try:
        return xla.device()
    except (RuntimeError, OSError) as error:
        raise BackendUnavailable(
            f"XLA cannot start with PJRT_DEVICE={os.environ['PJRT_DEVICE']}: {str(error).splitlines()[0]} "
            "Unset PJRT_DEVICE to use the CPU."
        ) from error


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
    try:
        import torch_xla
        import torch_xla.core.xla_model
        import torch_xla.debug.metrics
        import torch_xla.runtime
    except ImportError as error:
        shared = "It needs a Python with a shared libpython: install that, or put it on LD_LIBRARY_PATH."
        advice = shared if "libpython" in str(error) else _REINSTALL
        raise BackendUnavailable(f"torch-xla failed to import: {error}. {advice}") from error
    return torch_xla
