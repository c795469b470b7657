"""Fixing how memory is allocated. An exported `load.py` holds this source too, so it imports nothing of GraphNet's."""

import ctypes
import platform


def keep_freed_memory() -> None:
    """Make glibc's malloc reuse up to 1 GiB of freed memory, in the whole process.

    Left alone, it adapts to what was freed so far, and whether a call pays for fresh pages is down to chance.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(-3, 32 << 20)  # M_MMAP_THRESHOLD, as high as it would rise by itself
        libc.mallopt(-1, 1 << 30)  # M_TRIM_THRESHOLD
