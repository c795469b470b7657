"""The one place where a user's file becomes text."""

from __future__ import annotations

import io
import json
from pathlib import Path


def open_text(path: Path, errors: str = "strict") -> io.TextIOWrapper:
    """UTF-8, or UTF-16, with any line ends. The file is opened once and never rewound, so it may be a pipe."""
    file = open(path, "rb")  # noqa: SIM115 (closed with its wrapper)
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors)
