"""Facts about samples that are slow to read. Those of the corpus are kept from one command to the next."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable

from graphnet_core.errors import SampleError
from graphnet_core.home import data_folder

from .meta_file import tensor_bytes
from .operators import operators_in
from .sample import FILES
from .tasks import task_of
from .text import read_text

_MARK = "graphnet index"
_VERSION = 2
"""Increase it when a fact is worked out differently."""


class Index:
    """A fact is None if the sample's files cannot be read. An entry lasts until one of them changes."""

    def __init__(self, corpus: Path | None) -> None:
        self._corpus = corpus
        self._file = data_folder() / "index" / f"{hashlib.sha256(os.fsencode(corpus or '')).hexdigest()[:16]}.json"
        self._entries: dict[str, dict[str, Any]] = {}
        self._checked: set[str] = set()
        self._changed = False
        self._may_replace = not os.path.lexists(self._file)
        """A file that GraphNet did not write is never replaced."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads(self._file.read_bytes())
            self._may_replace = _MARK in stored
            if stored[_MARK] == _VERSION:
                self._entries = stored["samples"]

    def task(self, folder: Path) -> str | None:
        return self._fact(folder, "task", task_of)

    def tensor_bytes(self, folder: Path) -> int | None:
        return self._fact(folder, "tensor_bytes", _size)

    def operators(self, folder: Path) -> list[str]:
        return self._fact(folder, "operators", _operators) or []

    def save(self) -> None:
        """Without a place to write, the next listing is only slower."""
        kept = {path: entry for path, entry in self._entries.items() if path.startswith(f"{self._corpus}{os.sep}")}
        if not (kept and self._changed and self._may_replace):
            return
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._file.parent) as drafts:
                Path(drafts, "index").write_text(json.dumps({_MARK: _VERSION, "samples": kept}))
                Path(drafts, "index").replace(self._file)

    def _fact(self, folder: Path, name: str, read: Callable[[Path], Any]) -> Any:
        path = str(folder)
        if path not in self._checked:
            self._checked.add(path)
            stamp = [_stamp(os.path.join(path, file)) for file in FILES]
            if self._entries.get(path, {}).get("stamp") != stamp:
                self._entries[path] = {"stamp": stamp}
        entry = self._entries[path]
        if name not in entry:
            self._changed = True
            try:
                entry[name] = read(folder)
            except SampleError:
                entry[name] = None
        return entry[name]


def _stamp(path: str) -> list[int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return [status.st_size, status.st_ctime_ns]


def _size(folder: Path) -> int:
    inputs = folder / "input_meta.py"
    return tensor_bytes(folder / "weight_meta.py") + (tensor_bytes(inputs) if inputs.exists() else 0)


def _operators(folder: Path) -> list[str]:
    return operators_in(read_text(folder / "model.py"))
