"""Reading text files as people save them, within limits."""

from __future__ import annotations

import ast
import stat
import warnings
from pathlib import Path

from graphnet_core.decoding import open_text
from graphnet_core.errors import SampleError
from graphnet_core.sizes import format_size

MAX_FILE_BYTES = 32_000_000


def read_text(path: Path, pipe_allowed: bool = False) -> str:
    """The file's text with plain newlines."""
    limit = f"over the limit of {format_size(MAX_FILE_BYTES)}"
    try:
        status = path.stat()
        if not (stat.S_ISREG(status.st_mode) or (pipe_allowed and stat.S_ISFIFO(status.st_mode))):
            raise SampleError(f"{path}: not a regular file")
        if status.st_size > MAX_FILE_BYTES:
            raise SampleError(f"{path}: {format_size(status.st_size)} is {limit}")
        with open_text(path) as file:
            text = file.read(MAX_FILE_BYTES + 1 if pipe_allowed else None)
    except FileNotFoundError:
        raise SampleError(f"{path}: the file is missing") from None
    except OSError as error:
        raise SampleError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SampleError(f"{path}: not text in UTF-8 or UTF-16") from None
    if len(text) > MAX_FILE_BYTES:
        raise SampleError(f"{path}: {limit}")
    if "\0" in text:
        raise SampleError(f"{path}: not a text file")
    return text


def parse_python(text: str, path: Path) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text, str(path))
    except SyntaxError as error:
        raise SampleError(f"{path}, line {error.lineno}: {error.msg}") from None
    except (RecursionError, MemoryError, ValueError):
        raise SampleError(f"{path}: nested too deeply to parse") from None
