"""Reading text files as people save them, within limits."""

from __future__ import annotations

import ast
import codecs
import stat
import warnings
from pathlib import Path

from ..errors import SampleError
from ..sizes import format_size

MAX_FILE_BYTES = 32_000_000


def read_text(path: Path) -> str:
    """The file's text with plain newlines. UTF-8 with or without a BOM, or UTF-16 with one."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise SampleError(f"{path}: not a regular file")
        if status.st_size > MAX_FILE_BYTES:
            sizes = f"{format_size(status.st_size)} is over the limit of {format_size(MAX_FILE_BYTES)}"
            raise SampleError(f"{path}: {sizes}")
        data = path.read_bytes()
    except FileNotFoundError:
        raise SampleError(f"{path}: the file is missing") from None
    except OSError as error:
        raise SampleError(f"{path}: {error.strerror}") from None
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise SampleError(f"{path}: not UTF-8 text (at byte {error.start}). Save it as UTF-8.") from None
    if "\0" in text:
        raise SampleError(f"{path}: not a text file")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def parse_python(text: str, path: Path) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text, str(path))
    except SyntaxError as error:
        raise SampleError(f"{path}, line {error.lineno}: {error.msg}") from None
    except (RecursionError, MemoryError, ValueError):
        raise SampleError(f"{path}: nested too deeply to parse") from None
