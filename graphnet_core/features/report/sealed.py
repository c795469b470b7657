"""Writing a page or a JUnit file. It may go anywhere, so it ends in its own checksum and leaves no ledger beside it."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path

from graphnet_core.common.errors import UsageError
from graphnet_core.common.ownership import locked

_GENERATOR = b'name="generator" content="GraphNet"'
_JUNIT = b'<testsuites name="graphnet compare"'


def check_target(path: str | os.PathLike[str], flag: str, example: str) -> Path:
    target = Path(path)
    if target.is_dir():
        raise UsageError(f"{target}: is a folder. Give {flag} a name like {example}.")
    if target.suffix in (".jsonl", ".log"):
        raise UsageError(f"{target}: that is a name for results. Give {flag} a name like {example}.")
    return target


def write_sealed(target: Path, text: str) -> None:
    """Write `text` with its checksum. Replace only a file that was written this way, and has not changed since."""
    content = text.encode(errors="replace")
    content += _seal(content)
    if target.is_fifo() or target.is_char_device():  # Such a file, like /dev/stdout, holds nothing to lose.
        target.write_bytes(content)
        return
    with locked(target.parent, _is_ours) as folder:
        folder.write({target.name: [content]}, listed=False)


def _seal(content: bytes) -> bytes:
    return f"\n<!-- {hashlib.sha256(content).hexdigest()} -->\n".encode()


def _is_ours(file: Path) -> bool:
    with open(file, "rb") as opened:
        start = opened.read(1000)
        if _GENERATOR not in start and _JUNIT not in start:
            return False
        content = start + opened.read()
    body = content[: -len(_seal(b""))]
    return content == body + _seal(body)
