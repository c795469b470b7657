"""The programs that Inductor and AOTInductor build their kernels with."""

from __future__ import annotations

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import torch

from graphnet_core import BackendUnavailable


def require_cpp_compiler(backend: str) -> None:
    _require_program(f"{backend} needs a C++ compiler", "CXX", "g++", "clang++")


def require_triton(backend: str, device: str) -> None:
    if not find_spec("triton"):
        raise BackendUnavailable(f"On a GPU, {backend} needs Triton. Reinstall torch with its dependencies.")
    _require_program(f"On a GPU, {backend} needs a C compiler for Triton's launchers", "CC", "gcc", "clang")
    if torch.cuda.get_device_capability(device) < (7, 0):
        raise BackendUnavailable(f"{backend} needs a GPU of sm70 or later for Triton. Use --device cpu.")


def require_cuda_toolkit(backend: str) -> None:
    """A driver and the libraries that come with torch are not enough to build against CUDA."""
    from torch.utils.cpp_extension import CUDA_HOME

    headers = ("include/cuda_runtime.h", "targets/*/include/cuda_runtime.h")  # The second is conda's place.
    if not (CUDA_HOME and any(any(Path(CUDA_HOME).glob(header)) for header in headers)):
        problem = f"{CUDA_HOME} lacks its headers" if CUDA_HOME else "none is found"
        raise BackendUnavailable(
            f"On a GPU, {backend} needs the CUDA toolkit, and {problem}. Install it, or set CUDA_HOME to its folder."
        )


def _require_program(need: str, variable: str, usual: str, other: str) -> None:
    names = [os.environ[variable]] if variable in os.environ else [usual, other]
    if not any(map(shutil.which, names)):
        raise BackendUnavailable(f"{need}, and '{names[0]}' is not found. Install {usual}, or set {variable}.")
