"""Keeping the names of home folders, which are people's names, out of the names of samples."""

from __future__ import annotations

import os
import re
from pathlib import Path

_ANY_HOME = re.compile(r"(?:/mnt/[a-z]|[A-Za-z]:)?/(?:home|Users)/[^/]+/")
"""It also matches the homes of Windows, both there and as Linux mounts them."""


def name_without_home(name: str, folder: Path) -> str:
    """Return `name`, which is the end of the path `folder`, with `~` for all that it has of a home folder's path."""
    path, own = f"{folder.as_posix()}/", os.path.expanduser("~")
    homes = [f"{Path(home).as_posix()}/" for home in (own, os.path.realpath(own))]
    if found := _ANY_HOME.match(path):
        homes.append(found[0])
    below = min((path[len(home) :] for home in homes if path.startswith(home)), key=len, default=None)
    return name if below is None or len(name) < len(below) else f"~/{below}".rstrip("/")
