"""Standard output and standard error that cannot stop a run."""

from __future__ import annotations

import errno
import io
import sys
from typing import Any

from graphnet_core.errors import UsageError


class _Output(io.FileIO):
    """Once nobody reads it, as after `| head` or a closed terminal, what is written is dropped."""

    def __init__(self, descriptor: int, essential: bool) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._essential = essential
        self._lost = False

    def write(self, data: Any) -> int:
        if not self._lost:
            try:
                return super().write(data)
            except OSError as error:
                self._lost = True
                if self._essential and error.errno not in (errno.EPIPE, errno.EIO):
                    raise UsageError(f"Cannot write the output: {error.strerror}.") from None
        return len(data)


def guard_streams() -> None:
    """Standard output is the result, so a full disk there is an error. Standard error is only progress."""
    for name, essential in (("stdout", True), ("stderr", False)):
        stream = getattr(sys, name)
        if stream is not None and stream is getattr(sys, f"__{name}__") and sys.platform != "win32":
            guarded = io.BufferedWriter(_Output(stream.fileno(), essential))
            setattr(sys, name, io.TextIOWrapper(guarded, stream.encoding, "replace", line_buffering=True))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
