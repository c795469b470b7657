"""Writing a results folder: `run.json` (the plan), `results.jsonl` (the records), and their files."""

from __future__ import annotations

import hashlib
import os
import re
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Iterator, Mapping

from graphnet_core.common.errors import MachineError, UsageError
from graphnet_core.common.files import holding_lock
from graphnet_core.common.ownership import OwnedFolder
from graphnet_core.protocol import encode

from .jobs import JobKey
from .reading import PLAN, RESULTS, RecordLines, planned_jobs, read_lines, read_plan
from .record import Record

LOGS = "logs"
ARTIFACTS = "artifacts"
CODE = "code"
MODELS = "models"
DEFAULT_PARENT = "graphnet-results"
IGNORE_ALL = b"# GraphNet wrote this file, so that git ignores this folder.\n*\n"


def new_folder() -> Path:
    """Makes a folder under `graphnet-results/` that no other run has."""
    stem = Path(DEFAULT_PARENT, time.strftime("%Y%m%d-%H%M%S"))
    folder, number = stem, 1
    with writing(stem):
        stem.parent.mkdir(exist_ok=True)
        while True:
            try:
                folder.mkdir()
                return folder
            except FileExistsError:
                number += 1
                folder = Path(f"{stem}-{number}")


def job_stem(job: JobKey) -> str:
    """A file name for what belongs to one job."""
    return file_stem(job.compiler, job.label)


def file_stem(*names: str) -> str:
    readable = re.sub(r"[^\w.+-]+", "_", "-".join(names), flags=re.ASCII)[:120]
    distinct = hashlib.sha256(ascii(names).encode()).hexdigest()[:6]
    return f"{readable}-{distinct}"


def log_name(job: JobKey) -> str:
    return f"{LOGS}/{job_stem(job)}.log"


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    """This process alone may write the folder, for as long as the `with` block lasts."""
    with ExitStack() as stack:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if folder.parent.name == DEFAULT_PARENT:
                with suppress(FileExistsError), open(folder.with_name(".gitignore"), "xb") as ignored:
                    ignored.write(IGNORE_ALL)
            try:
                stack.enter_context(holding_lock(folder / ".lock", wait=False))
            except BlockingIOError:
                raise UsageError(f"{folder}: another run is writing here. Wait, or choose another --out.") from None
        yield Store(folder)


class Store:
    """A locked results folder. One that has a `run.json` or `results.jsonl` of someone else's is refused."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._results = folder / RESULTS
        self._plan = read_plan(folder / PLAN)
        self._records = self._read_stored()
        """In the order of the file."""
        self._named = set(_logs_of(self._plan))
        for record in self._records.values():
            self._named.update(record.artifacts or (), record.code or ())
        self.files = OwnedFolder(folder, self._recognise)
        self.files.require_free([PLAN, RESULTS])

    def _read_stored(self) -> dict[JobKey, Record]:
        try:
            return {record.key: record for _, record in self._lines()}
        except UsageError as error:
            raise UsageError(
                f"{error} The file is left as it is. Mend it, move it away, or choose another --out."
            ) from None

    def _lines(self) -> RecordLines:
        return RecordLines(read_lines(self._results) if self._results.is_file() else (), self._results)

    def _recognise(self, file: Path) -> bool:
        """The records and the plan are known by content. Without a ledger, they name the other files."""
        name = file.relative_to(self.folder).as_posix()
        if name == PLAN:
            return read_plan(file) is not None
        if name == RESULTS:
            return True  # or `_read_stored` would have refused it
        return name in self._named

    @property
    def has_results(self) -> bool:
        return bool(self._records)

    def stored_plan(self) -> dict[str, Any]:
        if self._plan is None:
            raise UsageError(f"{self.folder / PLAN}: missing, so the run cannot be resumed. Choose another --out.")
        return self._plan

    def start(self, plan: Mapping[str, Any]) -> None:
        """Begins afresh, dropping earlier records with their logs, artifacts, code and models."""
        self.files.require_free(_logs_of(plan))
        with writing(self.folder):
            self.files.adopt(self._named)
            self.files.write({RESULTS: [], PLAN: [encode(plan)]}, listed=False)
            self._records, self._named, self._plan = {}, set(), dict(plan)
            folders = (f"{LOGS}/", f"{ARTIFACTS}/", f"{CODE}/", f"{MODELS}/")
            self.files.remove([name for name in self.files.listed() if name.startswith(folders)])

    def resume(self, plan: Mapping[str, Any]) -> list[Record]:
        """Go on under `plan`, and return the finished records. A last line that was cut off is dropped."""
        repeated = [job for job, count in Counter(record.key for _, record in self._lines()).items() if count > 1]
        if repeated:
            job = repeated[0]
            raise UsageError(
                f"{self._results}: {job.label} with {job.compiler} appears twice. Delete one of the lines."
            )
        self._rewrite(None)
        if plan != self._plan:
            with writing(self.folder):
                self.files.write({PLAN: [encode(plan)]}, listed=False)
        return list(self._records.values())

    def save(self, record: Record) -> None:
        """A job's earlier record stays until this one takes its place."""
        key = record.key
        if key in self._records:
            self._rewrite(record)
        else:
            with writing(self._results), self._results.open("ab") as file:
                file.write(encode(record.to_json()))
                file.flush()
                os.fsync(file.fileno())
        self._records[key] = record

    def _rewrite(self, newer: Record | None) -> None:
        def lines() -> Iterator[bytes]:
            for line, record in self._lines():
                if not newer or record.key != newer.key:
                    yield line.strip().encode() + b"\n"  # as it was, with any fields that this version does not know
            if newer:
                yield encode(newer.to_json())

        with writing(self._results):
            self.files.write({RESULTS: lines()}, listed=False)


def _logs_of(plan: Mapping[str, Any] | None) -> list[str]:
    return [log_name(job) for job in planned_jobs(plan)] if plan else []


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MachineError(f"Cannot write {path}: {error.strerror}.") from None
