"""Keeping Paddle to one pool of threads. `repro.py` and an exported `load.py` hold this source too."""

import ctypes
import importlib.util
import os
import struct
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Sequence


def keep_one_thread_pool() -> None:
    """Make Paddle's oneDNN use Paddle's OpenMP, as in a process without torch.

    After an import of torch, oneDNN would get torch's OpenMP, while Paddle's other kernels keep their own. The two
    pools then fight for the cores, and a call can take twice as long. This does nothing if torch has not been
    imported, and comes too late once Paddle has been.
    """
    spec = importlib.util.find_spec("paddle")
    if "torch" not in sys.modules or not (spec and spec.origin):
        return
    openmp, onednn = (Path(spec.origin).parent / "libs" / name for name in ("libiomp5.so", "libdnnl.so.3"))
    if openmp.exists() and onednn.exists():  # Only the builds for Linux on x86 have both.
        ctypes.CDLL(str(openmp))
        # With RTLD_DEEPBIND, oneDNN looks for a function in what the loaded library depends on, and only then in the
        # rest of the process. Paddle's own libraries crash under that flag, so an empty one stands in for them.
        try:
            with tempfile.NamedTemporaryFile() as file:
                Path(file.name).write_bytes(_empty_library([openmp, onednn]))
                ctypes.CDLL(file.name, os.RTLD_DEEPBIND)
        except OSError as error:
            warnings.warn(f"Paddle will be slower beside torch, since it needs a temporary file: {error}", stacklevel=2)


def _empty_library(needed: Sequence[Path]) -> bytes:
    """Return a shared library for x86-64 that has no code, and only depends on others. `man 5 elf` has the format."""
    names, offsets = b"\0", []
    for library in needed:
        offsets.append(len(names))
        names += bytes(library) + b"\0"
    header_size, segment_size, entry_size = 64, 56, 16
    entries_at = header_size + 3 * segment_size
    names_at = entries_at + (len(needed) + 3) * entry_size
    # The entries are DT_NEEDED for each library, and then DT_STRTAB, DT_SYMTAB and DT_NULL.
    entries = [*((1, offset) for offset in offsets), (5, names_at), (6, names_at), (0, 0)]
    # The segments are PT_LOAD, PT_DYNAMIC and PT_GNU_STACK, each with its start and size. None is executable.
    segments = [(1, 0, names_at + len(names)), (2, entries_at, names_at - entries_at), (0x6474E551, 0, 0)]
    shared_object, x86_64, version, read_and_write, page_size = 3, 62, 1, 6, 4096
    header = struct.pack("<16sHHI", b"\x7fELF\2\1\1", shared_object, x86_64, version)
    header += struct.pack("<8xQ12xHHH6x", header_size, header_size, segment_size, len(segments))
    tables = [
        struct.pack("<IIQQQQQQ", kind, read_and_write, start, start, start, size, size, page_size)
        for kind, start, size in segments
    ]
    return b"".join([header, *tables, *(struct.pack("<QQ", *entry) for entry in entries), names])
