"""Fixing how memory is allocated. An exported `load.py` holds this source too, so it imports nothing of GraphNet's."""

import ctypes
import platform


def keep_freed_memory() -> None:
    """Make glibc's malloc reuse up to 1 GiB of freed memory, in the whole process.

    Left alone, it adapts to what was freed so far, and whether a call pays for fresh pages is down to chance.
    """
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        libc = ctypes.CDLL(None)
        libc.mallopt(mmap_threshold, 32 << 20)  # This is as far as it would rise by itself.
        libc.mallopt(trim_threshold, 1 << 30)
