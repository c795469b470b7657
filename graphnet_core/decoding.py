"""The one place where a user's file becomes text."""

from __future__ import annotations

import io
import json
import tokenize
from pathlib import Path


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
