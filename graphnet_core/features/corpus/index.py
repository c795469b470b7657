"""Facts about samples that are slow to read. Those of the corpus are kept from one command to the next."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable

from graphnet_core.common.errors import SampleError
from graphnet_core.common.files import data_folder
from graphnet_core.samples.corpus import paddle_folder
from graphnet_core.samples.meta_file import tensor_bytes
from graphnet_core.samples.sample import FILES
from graphnet_core.samples.tasks import task_of
from graphnet_core.samples.text import read_text

from .operators import operators_in

_MARK = "graphnet index"
_VERSION = 2
"""Increase this version when a fact is worked out differently."""


class Index:
    """A cache of facts about samples. An entry lasts until one of the sample's files changes.

    A fact is None if those files are faulty. With `needed`, a faulty sample of the user's raises SampleError, so that
    no filter drops it in silence. The corpus is not the user's to mend, and must not stop a listing.
    """

    def __init__(self, corpus: Path | None) -> None:
        self._folders = tuple(f"{folder}{os.sep}" for folder in (corpus, paddle_folder()) if folder)
        self._file = data_folder() / "index" / f"{hashlib.sha256(os.fsencode(corpus or '')).hexdigest()[:16]}.json"
        self._entries: dict[str, dict[str, Any]] = {}
        self._checked: set[str] = set()
        self._changed = False
        self._may_replace = not os.path.lexists(self._file)
        """A file that GraphNet did not write is never replaced."""
        with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
            stored = json.loads(self._file.read_bytes())
            self._may_replace = _MARK in stored
            if stored[_MARK] == _VERSION:
                self._entries = stored["samples"]

    def task(self, folder: Path, needed: bool = False) -> str | None:
        return self._fact(folder, "task", task_of, needed)

    def tensor_bytes(self, folder: Path, needed: bool = False) -> int | None:
        return self._fact(folder, "tensor_bytes", _size, needed)

    def operators(self, folder: Path, needed: bool = False) -> list[str]:
        return self._fact(folder, "operators", _operators, needed) or []

    def save(self) -> None:
        """Store the facts about the corpus. A failure to write is ignored, since it only slows the next listing."""
        kept = {path: entry for path, entry in self._entries.items() if self._is_in_corpus(path)}
        if not (kept and self._changed and self._may_replace):
            return
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._file.parent) as drafts:
                Path(drafts, "index").write_text(json.dumps({_MARK: _VERSION, "samples": kept}))
                Path(drafts, "index").replace(self._file)

    def _is_in_corpus(self, path: str) -> bool:
        return path.startswith(self._folders)

    def _fact(self, folder: Path, name: str, read: Callable[[Path], Any], needed: bool) -> Any:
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
                if needed and not self._is_in_corpus(path):
                    raise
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
