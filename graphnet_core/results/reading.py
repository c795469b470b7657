"""Reading a run's records, and how many were planned."""

from __future__ import annotations

import json
import math
import os
import warnings
from collections import Counter
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, Dict, Iterable, Iterator, List, Mapping, Optional

from graphnet_core.common.errors import UsageError
from graphnet_core.common.files import open_text
from graphnet_core.common.units import format_size
from graphnet_core.common.validation import validated
from graphnet_core.common.vocabulary import Variant

from .jobs import JobKey, variant_text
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
        ending = ", and ends in the middle of a job" if self.cut_off else ""
        return f"{self.source} is unfinished: it has {counted}{ending}"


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
                yield line.lstrip("\ufeff")  # files that were joined each had their own
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}.") from None


@dataclass(frozen=True)
class _Plan:
    """The least that makes a file a plan."""

    schema: int
    settings: Dict[str, Any]
    compilers: Dict[str, Any]
    samples: Dict[str, Any]
    variants: Optional[List[Optional[Variant]]] = None


def read_plan(file: Path) -> dict[str, Any] | None:
    """None if the file is missing, or is not a plan. One of the first release gets the variant that it implies."""
    try:
        plan = json.loads("".join(read_lines(file))) if file.is_file() else None
        variants = validated(plan, _Plan).variants or [None]
    except (UsageError, ValueError, RecursionError):
        return None
    return {**(plan or {}), "variants": variants}


def plan_beside(file: Path) -> dict[str, Any] | None:
    return read_plan(file.with_name(PLAN)) if file.name == RESULTS else None


def planned_jobs(plan: Mapping[str, Any]) -> Iterator[JobKey]:
    for sample, variant, compiler in product(plan["samples"], plan["variants"], plan["compilers"]):
        yield JobKey(sample, compiler, variant_text(variant))


def progress_of(source: str, file: Path, stated: Mapping[JobKey, int | None], cut_off: bool) -> Progress:
    """`stated` has each record's field `planned`. That counts where no plan is beside `file`."""
    plan = plan_beside(file)
    if plan:
        jobs = [job in stated for job in planned_jobs(plan)]
        return Progress(source, sum(jobs), len(jobs), cut_off)
    # Records of several runs may have been joined. Those of runs of one size must make up whole runs.
    sizes = Counter(filter(None, stated.values()))
    planned = sum(math.ceil(records / size) * size for size, records in sizes.items())
    return Progress(source, sum(sizes.values()) or len(stated), planned or None, cut_off)


def read_records(path: str | os.PathLike[str]) -> list[Record]:
    """The records in a results folder or file. It warns if the run is unfinished."""
    file = Path(path) / RESULTS if Path(path).is_dir() else Path(path)
    lines = RecordLines(read_lines(file), file)
    records = [record for _, record in lines]
    if lines.cut_off:
        raise UsageError(f"{file}: the last line is cut off. Finish the run with `graphnet run --resume`.")
    progress = progress_of(os.fspath(path), file, {record.key: record.planned for record in records}, cut_off=False)
    if not records:
        raise no_records([progress])
    if progress.unfinished:
        warnings.warn(f"{progress}.", stacklevel=2)
    return records


def no_records(runs: Iterable[Progress]) -> UsageError:
    said = [f"{run}" if run.unfinished else f"{run.source}: holds no records" for run in runs]
    return UsageError(f"{'; '.join(said)}.")
