"""Standard output and standard error that cannot stop a run, or give orders to a CI system."""

from __future__ import annotations

import errno
import io
import re
import sys
from typing import Any

from graphnet_core.common.errors import UsageError

_BREAK = r"[\r\n\v\f\x1c-\x1e\x85\u2028\u2029]"
_BLANKS = r"(?:[^\S\r\n]|\x1b\[[0-9;]*m)*"
_CI_COMMAND = re.compile(rf"{_BREAK}{_BLANKS}:(?=:)|#(?=#(?:vso|teamcity)?\[)")
_BLANK_END = re.compile(rf"{_BREAK}{_BLANKS}\Z")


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


class _InertText(io.TextIOWrapper):
    """CI systems obey commands in a program's output, such as a line `::error::`. These are broken by a space."""

    _at_line_start = True

    def write(self, text: str) -> int:
        marked = ("\n" if self._at_line_start else ".") + text
        if text:
            self._at_line_start = bool(_BLANK_END.search(marked))
        super().write(_CI_COMMAND.sub(r"\g<0> ", marked)[1:])
        return len(text)


def guard_streams() -> None:
    """Standard output is the result, so a full disk there is an error. Standard error is only progress."""
    for name, essential in (("stdout", True), ("stderr", False)):
        stream = getattr(sys, name)
        if stream is not None and stream is getattr(sys, f"__{name}__") and sys.platform != "win32":
            guarded = io.BufferedWriter(_Output(stream.fileno(), essential))
            setattr(sys, name, _InertText(guarded, stream.encoding, "replace", line_buffering=True))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
