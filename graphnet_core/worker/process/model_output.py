"""Keeping what a user's model prints out of the logs, which may be shared. It often shows inputs and weights."""

from __future__ import annotations

import sys
import sysconfig
import traceback
from typing import Any, TextIO

from graphnet_core.capture.state import is_library_file

LEFT_OUT = "[What the model's own code prints is left out.]\n"
_STANDARD_LIBRARY = (sysconfig.get_paths()["stdlib"], "<frozen")


def leave_out_the_models_output() -> None:
    """From now on, this process drops what the user's code prints or logs. Libraries and plugins are still heard."""
    if not isinstance(sys.stdout, _Filter):
        sys.stdout, sys.stderr = _Filter(sys.stdout), _Filter(sys.stderr)


class _Filter:
    def __init__(self, stream: TextIO) -> None:
        self._stream, self._notice = stream, LEFT_OUT

    def write(self, text: str) -> int:
        if not _is_called_by_the_users_code():
            return self._stream.write(text)
        self._stream.write(self._notice)
        self._notice = ""
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _is_called_by_the_users_code() -> bool:
    """A plugin's files may lie anywhere, as the user's do, but it is pluggy that calls them."""
    is_own = False
    for frame, _ in traceback.walk_stack(sys._getframe(2)):
        file, module = frame.f_code.co_filename, str(frame.f_globals.get("__name__"))
        if file.startswith(_STANDARD_LIBRARY) and "-packages" not in file:
            continue
        if is_library_file(file) or module.startswith("graphnet_core."):
            return is_own and not module.startswith("pluggy")
        is_own = True
    return is_own
