"""The programs that Inductor and AOTInductor build their kernels with."""

from __future__ import annotations

import os
import shutil
from importlib.util import find_spec

from graphnet_core import BackendUnavailable


def require_cpp_compiler(backend: str) -> None:
    _require_program(f"{backend} needs a C++ compiler", "CXX", "g++", "clang++")


def require_triton(backend: str) -> None:
    if not find_spec("triton"):
        raise BackendUnavailable(f"On a GPU, {backend} needs Triton. Reinstall torch with its dependencies.")
    _require_program(f"On a GPU, {backend} needs a C compiler for Triton's launchers", "CC", "gcc", "clang")


def _require_program(need: str, variable: str, usual: str, other: str) -> None:
    names = [os.environ[variable]] if variable in os.environ else [usual, other]
    if not any(map(shutil.which, names)):
        raise BackendUnavailable(f"{need}, and '{names[0]}' is not found. Install {usual}, or set {variable}.")
