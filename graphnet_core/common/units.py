"""Numbers of bytes, as people write them."""

from __future__ import annotations

import re

from .errors import UsageError

_POWERS = {"": 0, "k": 1, "m": 2, "g": 3, "t": 4}


def parse_size(text: str) -> int:
    match = re.fullmatch(r"(\d{1,20}(?:\.\d+)?)\s*(?:([kmgt])(i?))?b?", text.strip().lower())
    if not match:
        raise UsageError(f"Cannot read '{text:.40}' as a size. Write it like 500MB or 2GB.")
    return int(float(match[1]) * (1024 if match[3] else 1000) ** _POWERS[match[2] or ""])


def format_size(size: float) -> str:
    for unit in ("B", "kB", "MB", "GB"):
        if size < 999.5:
            return f"{size:.3g} {unit}"
        size /= 1000
    return f"{size:.3g} TB"
