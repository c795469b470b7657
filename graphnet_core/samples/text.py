"""Reading text files as people save them, within limits."""

from __future__ import annotations

import ast
import io
import re
import stat
import warnings
from pathlib import Path
from typing import Callable

from graphnet_core.common.errors import SampleError
from graphnet_core.common.files import open_source, open_text
from graphnet_core.common.units import format_size

from .access import why_unreadable

MAX_FILE_BYTES = 32_000_000
MAX_NESTING = 50
"""How deeply brackets may nest. Every supported Python can parse this depth."""
TOO_DEEP = f"brackets are nested deeper than the limit of {MAX_NESTING} levels"
TOO_COMPLEX = "an expression is too long for Python to compile, or the memory ran out. Split the longest statement."

STRING = "|".join(
    [rf"{q * 3}[^{q}\\]*(?:(?:\\[\s\S]|{q}(?!{q * 2}))[^{q}\\]*)*(?:{q * 3})?" for q in "\"'"]
    + [rf"{q}[^{q}\\\n]*(?:\\[\s\S][^{q}\\\n]*)*{q}?" for q in "\"'"]
)
"""A pattern for a string of Python or JSON. It also matches an unclosed one, so that no text is scanned twice."""
_BRACKET = re.compile(rf"\(|\)|\[|\]|\{{|\}}|#.*|{STRING}")
_DEPTH_CHANGES = {**dict.fromkeys("([{", 1), **dict.fromkeys(")]}", -1)}
_UNDECODED = re.compile("[\udc80-\udcff]")


def read_text(path: Path) -> str:
    """Return the file's text with plain newlines. A `.py` file may name its encoding in a `coding:` line."""
    is_source = path.suffix == ".py"
    text = _read(path, open_source if is_source else open_text, pipe_allowed=False)
    position = first_undecoded(text)
    if position is not None:
        expected = "UTF-8, nor in an encoding that a `coding:` line names" if is_source else "UTF-8"
        raise SampleError(f"{path}, line {line_at(text, position)}: not text in {expected}. Save the file as UTF-8.")
    return text


def read_loosely(path: Path, pipe_allowed: bool = False) -> str:
    """Return the file's text with plain newlines. Bytes that are not UTF-8 are kept, as they are in file names."""
    return _read(path, open_text, pipe_allowed)


def first_undecoded(text: str) -> int | None:
    """Return the position of the first byte that could not be decoded, if there is one."""
    found = None if text.isascii() else _UNDECODED.search(text)
    return found.start() if found else None


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _read(path: Path, opener: Callable[[Path, str], io.TextIOWrapper], pipe_allowed: bool) -> str:
    limit = f"over the limit of {format_size(MAX_FILE_BYTES)}"
    try:
        status = path.stat()
        if not (stat.S_ISREG(status.st_mode) or (pipe_allowed and stat.S_ISFIFO(status.st_mode))):
            raise SampleError(f"{path}: not a regular file")
        if status.st_size > MAX_FILE_BYTES:
            raise SampleError(f"{path}: {format_size(status.st_size)} is {limit}")
        with opener(path, "surrogateescape") as file:
            text = file.read(MAX_FILE_BYTES + 1 if pipe_allowed else None)
    except OSError as error:
        raise SampleError(f"{path}: {why_unreadable(path, error)}") from None
    except (SyntaxError, LookupError):
        raise SampleError(
            f"{path}, line 1 or 2: not text in UTF-8, or a `coding:` comment there names no known encoding. "
            "Save the file as UTF-8, without such a comment."
        ) from None
    except UnicodeError as error:
        raise SampleError(f"{path}: not text in {getattr(error, 'encoding', 'the encoding that it names')}") from None
    if len(text) > MAX_FILE_BYTES:
        raise SampleError(f"{path}: {limit}")
    if "\0" in text:
        raise SampleError(f"{path}: not a text file")
    return text


def require_shallow(text: str, path: Path) -> None:
    """Raise SampleError at the first bracket of Python or JSON text that is nested past the limit."""
    depth = 0
    for found in _BRACKET.finditer(text):
        depth += _DEPTH_CHANGES.get(found[0], 0)
        if depth > MAX_NESTING:
            raise SampleError(f"{path}, line {line_at(text, found.start())}: {TOO_DEEP}")


def parse_python(text: str, path: Path) -> ast.Module:
    require_shallow(text, path)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text, str(path))
    except SyntaxError as error:
        raise SampleError(f"{path}, line {error.lineno}: {error.msg}") from None
    except (RecursionError, MemoryError, ValueError):
        raise SampleError(f"{path}: {TOO_COMPLEX}") from None
