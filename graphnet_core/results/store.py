"""The results folder: `run.json` (the plan), `results.jsonl` (the records) and `logs/`."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterable, Iterator, Mapping

from ..errors import UsageError
from ..protocol import encode
from ..system import lock_file
from .record import Record

RESULTS = "results.jsonl"
PLAN = "run.json"
LOGS = "logs"
ARTIFACTS = "artifacts"


def read_records(path: str | os.PathLike[str]) -> list[Record]:
    """The records in a results folder or file."""
    file = Path(path) / RESULTS if Path(path).is_dir() else Path(path)
    records, torn = _scan(file)
    if torn:
        raise UsageError(f"{file}: the last line is cut off. Finish the run with `graphnet run --resume`.")
    if not records:
        raise UsageError(f"{file}: holds no records.")
    return records


def _scan(file: Path) -> tuple[list[Record], bool]:
    """The whole records, and whether a write was interrupted after them."""
    records: list[Record] = []
    try:
        with file.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                if not line.strip():
                    continue
                try:
                    records.append(Record.from_json(json.loads(line)))
                except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
                    if not line.endswith(b"\n") and line.startswith((b"{", b"\0")):
                        return records, True
                    raise UsageError(f"{file}, line {number}: not a GraphNet record.") from None
                except ValueError as error:
                    raise UsageError(f"{file}, line {number}: {error}.") from None
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}.") from None
    return records, False


def new_folder() -> Path:
    """Makes a folder under `graphnet-results/` that no other run has."""
    stem = Path("graphnet-results", time.strftime("%Y%m%d-%H%M%S"))
    folder, number = stem, 1
    with _writing(stem):
        while True:
            try:
                folder.mkdir(parents=True)
                return folder
            except FileExistsError:
                number += 1
                folder = Path(f"{stem}-{number}")


def job_stem(compiler: str, sample: str) -> str:
    """A file name for what belongs to one job."""
    readable = re.sub(r"[^\w.+-]+", "_", f"{compiler}-{sample}", flags=re.ASCII)[:120]
    distinct = hashlib.sha256(ascii((compiler, sample)).encode()).hexdigest()[:6]
    return f"{readable}-{distinct}"


def save_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Logs and artifacts that were made elsewhere."""
    with _writing(folder):
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


class Store:
    """A folder that this process alone may write, for as long as the `with` block lasts."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._results = folder / RESULTS

    def __enter__(self) -> Store:
        with _writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = os.open(self.folder / ".lock", os.O_WRONLY | os.O_CREAT, 0o666)
        try:
            lock_file(self._lock, wait=False)
        except OSError:
            os.close(self._lock)
            raise UsageError(f"{self.folder}: another run is writing here. Wait, or choose another --out.") from None
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self._lock)

    @property
    def has_results(self) -> bool:
        return self._results.exists() and self._results.stat().st_size > 0

    def stored_plan(self) -> dict[str, Any]:
        path = self.folder / PLAN
        try:
            plan = json.loads(path.read_bytes())
        except (OSError, ValueError):
            plan = None
        if not isinstance(plan, dict):
            raise UsageError(f"{path}: missing or damaged, so the run cannot be resumed. Choose another --out.")
        return plan

    def start(self, plan: Mapping[str, Any]) -> None:
        """Begins afresh, dropping earlier records and their logs."""
        with _writing(self.folder):
            if (self.folder / PLAN).exists():
                for name in (LOGS, ARTIFACTS):
                    shutil.rmtree(self.folder / name, ignore_errors=True)
            self._results.write_bytes(b"")
            _replace(self.folder / PLAN, [encode(plan)])
            (self.folder / LOGS).mkdir(exist_ok=True)

    def resume(self, retry_failed: bool) -> list[Record]:
        """The records that stand. A torn last line goes, and so do failures that are to run again."""
        records = [r for r in _scan(self._results)[0] if not (retry_failed and r.failed)]
        with _writing(self.folder):
            _replace(self._results, (encode(record.to_json()) for record in records))
            (self.folder / LOGS).mkdir(exist_ok=True)
        return records

    def append(self, record: Record) -> None:
        with _writing(self._results), self._results.open("ab") as file:
            file.write(encode(record.to_json()))
            file.flush()
            os.fsync(file.fileno())


def _replace(path: Path, lines: Iterable[bytes]) -> None:
    """Leaves the old content or the new, whenever it is interrupted."""
    draft = path.with_name(path.name + ".new")
    try:
        with draft.open("wb") as file:
            file.writelines(lines)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(
            f"Cannot write {path}: {error.strerror}. Records written so far are kept; continue with --resume."
        ) from None
