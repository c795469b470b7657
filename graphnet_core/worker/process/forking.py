"""Keeping the workers' parent fit to fork.

A process cannot use CUDA if its parent has so much as counted the GPUs, and torch does that in some imports:
2.9 in Inductor's, and 1.12 in `import torch` itself.
"""

from __future__ import annotations

import ctypes
import os
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from typing import Sequence

_CUDA_ERROR_NOT_INITIALIZED = 3


def parent_can_fork() -> bool:
    """Otherwise each worker starts as a fresh interpreter."""
    wanted = sys.platform == "linux" and os.environ.get("GRAPHNET_FORK") != "0"
    return wanted and threading.active_count() == 1 and not _driver_started()


def cuda_is_spoilt() -> bool:
    """Whether torch will refuse CUDA in this forked process. Only the child can tell."""
    return sys.modules["torch"].cuda._is_in_bad_fork()


def torch_modules_since(already: set[str]) -> list[str]:
    """What the parent may import for later workers. The plugin itself must not be loaded ahead of the references."""
    return [name for name in list(sys.modules) if name not in already and name.startswith("torch.")]


def preload(modules: Sequence[str]) -> None:
    """Imports `modules` in the parent. Those that count the GPUs get the true answer from a child."""
    native = sys.modules["torch"]._C
    count_gpus = getattr(native, "_cuda_getDeviceCount", None)  # absent from builds without CUDA

    @lru_cache(maxsize=None)
    def count_in_a_child() -> int:
        assert count_gpus
        pid = os.fork()
        if not pid:
            count = 0
            try:
                count = count_gpus()
            finally:
                os._exit(count)
        return os.WEXITSTATUS(os.waitpid(pid, 0)[1])

    if count_gpus:
        native._cuda_getDeviceCount = count_in_a_child
    try:
        for name in modules:
            with suppress(Exception):  # the worker will import it, and report what is wrong
                import_module(name)
    finally:
        if count_gpus:
            native._cuda_getDeviceCount = count_gpus


def _driver_started() -> bool:
    """Whether any library has started NVIDIA's driver in this process. Asking does not start it."""
    try:
        driver = ctypes.CDLL("libcuda.so.1", os.RTLD_NOLOAD)
    except OSError:
        return False
    return driver.cuDeviceGetCount(ctypes.byref(ctypes.c_int())) != _CUDA_ERROR_NOT_INITIALIZED
