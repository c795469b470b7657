"""Finding and importing Torch-TensorRT. Its import needs a GPU, so versions come from package metadata."""

from __future__ import annotations

import re
from importlib import import_module
from importlib.metadata import distributions
from typing import Any

import torch

from graphnet_core import BackendUnavailable

from .version import TensorRT

SUPPORTED = ("2.13", "2.14")
"""We patch private names of Torch-TensorRT, and it ignores settings that it does not know."""
_EXTRAS = "pip install './plugins/graphnet-tensorrt[cuda]' for a GPU, or [rtx] to build without one"


def versions() -> dict[str, str]:
    """Of Torch-TensorRT, of TensorRT, and of the CUDA that TensorRT was built for."""
    found = {}
    for dist in reversed(list(distributions())):  # the first on the path is the one that is imported
        name = (dist.metadata["Name"] or "").lower().replace("_", "-")
        if re.fullmatch(r"(torch-)?tensorrt(-rtx)?", name):
            found[name] = dist.version
        elif match := re.fullmatch(r"(tensorrt(?:-rtx)?)-cu(\d+)", name):
            found.update({match[1]: dist.version, "tensorrt-cuda": match[2]})
    return found


def require_installed() -> str:
    """The version of Torch-TensorRT."""
    found = versions()
    version = found.get("torch-tensorrt-rtx") or found.get("torch-tensorrt")
    if not version:
        raise BackendUnavailable(f"Torch-TensorRT is not installed. Run {_EXTRAS}.")
    release = version.split(".")[:2]
    if ".".join(release) not in SUPPORTED:
        raise BackendUnavailable(
            f"This plugin works with Torch-TensorRT {' and '.join(SUPPORTED)}, and this is {version}. Run {_EXTRAS}."
        )
    if torch.__version__.split(".")[:2] != release:
        raise BackendUnavailable(
            f"Torch-TensorRT {version} needs torch {'.'.join(release)}, and this is {torch.__version__}. Run {_EXTRAS}."
        )
    return version


def installed_tensorrt() -> TensorRT:
    found = versions()
    rtx = "torch-tensorrt-rtx" in found
    version = found.get("tensorrt-rtx" if rtx else "tensorrt")
    if not version:
        try:
            version = import_module("tensorrt").__version__  # a system package has no metadata
        except ImportError:
            raise BackendUnavailable(f"TensorRT is not installed. Run {_EXTRAS}.") from None
    return TensorRT(version, rtx)


def load() -> Any:
    require_installed()
    try:
        return import_module("torch_tensorrt")
    except Exception as error:
        raise BackendUnavailable(f"Torch-TensorRT failed to import: {error}. Run {_EXTRAS}.") from error
