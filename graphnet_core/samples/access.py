"""Naming the files and folders that cannot be read, so that no sample is left out in silence."""

from __future__ import annotations

import os
import stat
from pathlib import Path

from graphnet_core.common.errors import UsageError


def why_unreadable(path: Path | str, error: OSError) -> str:
    """Return the cause of `error`, which reading `path` raised, in a user's words."""
    if not isinstance(error, FileNotFoundError):
        return f"cannot be read ({error.strerror})"
    return f"a link to {os.readlink(path)}, which does not exist" if os.path.islink(path) else "the file is missing"


def unreadable(path: Path | str, error: OSError) -> UsageError:
    """Return the error for a place that may hold samples, or a part of one."""
    return UsageError(f"{path}: {why_unreadable(path, error)}. Make it readable, or give paths that leave it out.")


def require_readable(path: Path | str) -> None:
    """Raise UsageError unless the file can be opened, or the folder entered. A pipe or a device is left untouched."""
    try:
        mode = os.stat(path).st_mode
        if stat.S_ISREG(mode):
            os.close(os.open(path, os.O_RDONLY))
        elif stat.S_ISDIR(mode):
            os.stat(os.path.join(path, os.curdir))
    except OSError as error:
        raise unreadable(path, error) from None


def require_open_way(path: Path, base: Path) -> None:
    """Raise UsageError if a broken link or a closed folder is on the way from `base` to `path`, which may not exist."""
    for step in (path, *path.parents):
        if step.name and os.path.lexists(base / step):
            require_readable(base / step)
            return
