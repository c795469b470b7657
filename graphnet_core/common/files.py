"""Opening users' text files, finding GraphNet's own folder, and locking. Nothing here fails to import on Windows."""

from __future__ import annotations

import io
import json
import os
import tokenize
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Iterator

from .errors import UsageError


def open_text(path: Path, errors: str = "strict") -> io.TextIOWrapper:
    """Open a file in UTF-8 or UTF-16, with any line ends. It is opened once and never rewound, so it may be a pipe."""
    file = open(path, "rb")  # noqa: SIM115 (closed with its wrapper)
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors)


def open_source(path: Path, errors: str = "strict") -> io.TextIOWrapper:
    """Open Python source as Python does, which obeys a `coding:` line. A file with a BOM or in UTF-16 is plain text.

    Raises SyntaxError or LookupError if Python cannot tell the encoding from the first two lines.
    """
    file = open_text(path, errors)
    if file.encoding == "utf-8":
        file.close()
        file = tokenize.open(path)  # type: ignore[assignment]  # noqa: SIM115 (the caller closes it)
        file.reconfigure(errors=errors)
    return file


def data_folder() -> Path:
    shared = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return Path(os.environ.get("GRAPHNET_HOME") or shared / "graphnet").absolute()


def has_locks() -> bool:
    return find_spec("fcntl") is not None


def require_unix() -> None:
    if not has_locks():
        raise UsageError("This command needs Linux or macOS. On Windows, run it under WSL.")


@contextmanager
def holding_lock(path: Path, wait: bool) -> Iterator[int]:
    """Lock a folder, or a file that is made if need be, and give the descriptor that holds the lock.

    Without `wait`, a `BlockingIOError` means that another process has it. A lock ends with its process.
    """
    require_unix()
    import fcntl

    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_WRONLY | os.O_CREAT, 0o666)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield descriptor
    finally:
        os.close(descriptor)


def system_file(path: str) -> str:
    """Return the text of a file under /proc or /sys, or "" on a system that lacks it."""
    try:
        return Path(path).read_text().strip()
    except OSError:
        return ""
