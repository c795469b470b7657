"""Reading a run's records, and how many were planned."""

from __future__ import annotations

import json
import os
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterable, Iterator

from ..decoding import open_text
from ..errors import UsageError
from ..sizes import format_size
from .record import Record

RESULTS = "results.jsonl"
PLAN = "run.json"
MAX_LINE = 64_000_000


@dataclass(frozen=True)
class Progress:
    """How far one run got."""

    source: str
    done: int
    planned: int | None
    """None where nothing says, as in upstream's logs."""
    cut_off: bool = False

    @property
    def unfinished(self) -> bool:
        return self.cut_off or (self.planned is not None and self.done < self.planned)

    def __str__(self) -> str:
        counted = f"{self.done} records" if self.planned is None else f"{self.done} of {self.planned} planned records"
        return f"{self.source} is unfinished: it has {counted}{', and one that is cut off' if self.cut_off else ''}"


class RecordLines:
    """The records in the lines of a results file. After a pass over them, `cut_off` says how the file ended."""

    def __init__(self, lines: Iterable[str], file: Path) -> None:
        self._lines = lines
        self._file = file
        self.cut_off = False

    def __iter__(self) -> Iterator[tuple[str, Record]]:
        for number, line in enumerate(self._lines, 1):
            if not line.strip():
                continue
            try:
                yield line, Record.from_json(json.loads(line))
            except (json.JSONDecodeError, RecursionError):
                if not _is_cut_off(line):
                    raise UsageError(f"{self._file}, line {number}: not a GraphNet record.") from None
                self.cut_off = True
            except ValueError as error:
                raise UsageError(f"{self._file}, line {number}: {error}.") from None


def _is_cut_off(line: str) -> bool:
    """Whether it is the start of a record and no more, as a kill leaves it. A power cut may leave zeros after that."""
    written, start = line.rstrip("\0"), '{"schema": '
    if written.endswith("\n") or not start.startswith(written[: len(start)]):
        return False
    try:
        json.loads(written)
    except json.JSONDecodeError as error:
        # Anything wrong before the last word is an edit, and the record may be a finished one.
        return error.msg.startswith("Unterminated string") or len(written) - error.pos <= len("\\u0000")
    except RecursionError:
        return False
    return True


def read_lines(file: Path) -> Iterator[str]:
    """Of results or a log, whose bytes may be anything."""
    try:
        with open_text(file, errors="replace") as text:
            for line in iter(lambda: text.readline(MAX_LINE), ""):
                if len(line) == MAX_LINE:
                    raise UsageError(f"{file}: a line is over the limit of {format_size(MAX_LINE)}.")
                yield line
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}.") from None


def read_plan(file: Path) -> dict[str, Any] | None:
    """None if the file is missing, or is not a plan."""
    try:
        plan = json.loads("".join(read_lines(file))) if file.is_file() else None
    except (UsageError, ValueError, RecursionError):
        return None
    parts = {"schema": int, "settings": dict, "compilers": dict, "samples": dict}
    is_plan = isinstance(plan, dict) and all(isinstance(plan.get(key), kind) for key, kind in parts.items())
    return plan if is_plan else None


def planned_records(file: Path, stated: Iterable[int | None]) -> int | None:
    """By the plan beside `file`, or else by what its records state. Those of version 0.1 state nothing."""
    plan = read_plan(file.with_name(PLAN)) if file.name == RESULTS else None
    if plan:
        return len(plan["samples"]) * len(plan["compilers"])
    return max(filter(None, stated), default=None)


def read_records(path: str | os.PathLike[str]) -> list[Record]:
    """The records in a results folder or file. It warns if the run is unfinished."""
    file = Path(path) / RESULTS if Path(path).is_dir() else Path(path)
    lines = RecordLines(read_lines(file), file)
    records = [record for _, record in lines]
    if lines.cut_off:
        raise UsageError(f"{file}: the last line is cut off. Finish the run with `graphnet run --resume`.")
    progress = Progress(os.fspath(path), len(records), planned_records(file, (r.planned for r in records)))
    if not records:
        raise no_records([progress])
    if progress.unfinished:
        warnings.warn(f"{progress}.", stacklevel=2)
    return records


def no_records(runs: Iterable[Progress]) -> UsageError:
    said = [f"{run}" if run.unfinished else f"{run.source}: holds no records" for run in runs]
    return UsageError(f"{'; '.join(said)}.")
