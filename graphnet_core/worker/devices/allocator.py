"""Fixing how memory is allocated. An exported `load.py` holds this source too, so it imports nothing of GraphNet's."""

import ctypes
import platform


def keep_freed_memory() -> None:
    """Make the whole process reuse up to 1 GiB of freed memory, so that no call pays for fresh pages by chance."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(-3, 32 << 20)  # M_MMAP_THRESHOLD, as high as it would rise by itself
        libc.mallopt(-1, 1 << 30)  # M_TRIM_THRESHOLD
