"""Loading records from our results or from upstream's logs."""

from __future__ import annotations

import codecs
import os
from dataclasses import replace
from pathlib import Path
from typing import Iterable

from ..errors import UsageError
from .record import Record
from .store import RESULTS, read_records
from .upstream_log import read_upstream_log


def load_results(paths: Iterable[str | os.PathLike[str]]) -> list[Record]:
    """The records of all `paths`. A compiler that measured the same sample twice is named after its source."""
    sources = {os.fspath(path): _load(Path(path)) for path in paths}
    seen, repeated = set(), set()
    for record in (record for records in sources.values() for record in records):
        if (record.compiler, record.sample) in seen:
            repeated.add(record.compiler)
        seen.add((record.compiler, record.sample))
    return [
        replace(record, compiler=f"{record.compiler} ({source})") if record.compiler in repeated else record
        for source, records in sources.items()
        for record in records
    ]


def _load(path: Path) -> list[Record]:
    try:
        if path.is_dir() and not (path / RESULTS).exists():
            logs = sorted(path.glob("*.log"))
            return _distinct(path, [record for log in logs for record in _upstream(log)])
        file = path / RESULTS if path.is_dir() else path
        with file.open("rb") as stream:
            start = stream.read(4096).lstrip(codecs.BOM_UTF8).lstrip()
        ours = not start or start.startswith((b"{", b"\0"))
        return _distinct(file, read_records(file) if ours else _upstream(file))
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}.") from None


def _upstream(path: Path) -> list[Record]:
    with path.open("rb") as stream:
        wide = stream.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    with path.open(encoding="utf-16" if wide else "utf-8", errors="replace") as lines:
        return read_upstream_log(lines)


def _distinct(path: Path, records: list[Record]) -> list[Record]:
    if not records:
        raise UsageError(f"{path}: neither GraphNet results ({RESULTS}) nor a log of upstream's harness.")
    seen = set()
    for record in records:
        if (record.compiler, record.sample) in seen:
            raise UsageError(f"{path}: {record.sample} with {record.compiler} appears twice. Give each run separately.")
        seen.add((record.compiler, record.sample))
    return records
