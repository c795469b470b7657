"""A hunt's folder, which only the same hunt may go on in."""

from __future__ import annotations

import fcntl
import json
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, Mapping

from graphnet_core import UsageError, write_owned

from .journal import JOURNALS
from .outcome import Hunt
from .page import page_of

ABOUT, BUGS, PAGE = "hunt.json", "bugs.json", "index.html"
_ELSEWHERE = "Choose a new or empty folder."


def require_usable(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"--out {folder} is a file. {_ELSEWHERE}")
    if folder.exists() and any(folder.iterdir()) and not (folder / ABOUT).exists():
        raise UsageError(f"--out {folder} holds files, and no hunt. {_ELSEWHERE}")


@contextmanager
def claimed(folder: Path, about: Mapping[str, Any]) -> Iterator[None]:
    """Start a hunt in the folder, or check that it holds this same hunt. `about` is all that decides the findings."""
    file = folder / ABOUT
    if not file.exists():
        write_owned(folder, {ABOUT: _encoded(about)})
    with open(file, "rb") as stream:
        try:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
            earlier = dict(json.load(stream))
        except BlockingIOError:
            raise UsageError(f"Another hunt is running in {folder}. Wait for it, or choose another folder.") from None
        except (ValueError, TypeError):
            raise UsageError(f"{file} is not the record of a hunt. {_ELSEWHERE}") from None
        changed = [key for key, value in json.loads(_encoded(about)).items() if earlier.get(key) != value]
        if changed:
            difference = f"differs in its {' and '.join(changed)}, as {file} shows"
            raise UsageError(f"--out {folder} holds a hunt that {difference}. {_ELSEWHERE}")
        (folder / JOURNALS).mkdir(exist_ok=True)
        yield


def write_report(hunt: Hunt) -> None:
    write_owned(hunt.folder, {BUGS: _encoded(hunt.to_json(scripts_from_here=False)), PAGE: page_of(hunt).encode()})


def _encoded(data: Any) -> bytes:
    return json.dumps(data, indent=1).encode() + b"\n"
