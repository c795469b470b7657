"""Measuring the memory that one model holds and uses, apart from all else in its process."""

from __future__ import annotations

import ctypes
import platform
import re
from typing import Any, Callable, Iterable

import torch

from graphnet_core.common.files import system_file
from graphnet_core.common.tensors import bytes_of

from . import gpu

_M_MMAP_MAX, _USUAL_MMAP_MAX = -4, 65536


class MemoryMeter:
    """Make it before anything of the model's is on a GPU. On the CPU, it works only on Linux with glibc."""

    def __init__(self, device: torch.device) -> None:
        self._device = device
        self._before = self._used() if device.type == "cuda" else None

    def start(self, weights: Iterable[Any], ours: int) -> None:
        """Count from now on the CPU, where imports and start-ups would drown the model. Its `weights` are loaded."""
        if self._device.type == "cpu" and platform.libc_ver()[0] == "glibc":
            tensors = {id(one): one for one in weights if torch.is_tensor(one)}
            self._before = self._used() - bytes_of(tensors.values()) - ours

    def measure(self, call: Callable[[], Any], ours: int) -> int | None:
        """Return the memory that is in use after `call`, less `ours`. The allocator keeps what the call has freed."""
        if self._before is None:
            return None
        self._used()
        if self._device.type == "cuda":
            call()
            needed = gpu.used_memory(self._device) - self._before - ours
        else:
            libc = ctypes.CDLL(None)
            libc.mallopt(_M_MMAP_MAX, 0)  # A large block would go back to the system when it is freed.
            try:
                call()
                needed = _private_bytes() - self._before - ours
            finally:
                libc.mallopt(_M_MMAP_MAX, _USUAL_MMAP_MAX)
        return needed if needed > 0 else None  # Something else has freed memory meanwhile.

    def _used(self) -> int:
        """Give back what the allocator keeps, and return what is left."""
        if self._device.type == "cuda":
            gpu.release_cached_memory()
            return gpu.used_memory(self._device)
        ctypes.CDLL(None).malloc_trim(0)
        return _private_bytes()


def _private_bytes() -> int:
    """Leave out files, such as libraries and GraphNet's references."""
    found = re.search(r"^RssAnon:\s*(\d+) kB", system_file("/proc/self/status"), re.MULTILINE)
    return 1024 * int(found[1]) if found else 0
