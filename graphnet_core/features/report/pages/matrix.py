"""The data of a page's table of samples by compilers. templates/matrix.js draws it."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, Sequence
from urllib.parse import quote

from graphnet_core.features.report.ranking.summary import Report
from graphnet_core.results.groups import group_by
from graphnet_core.results.ranking import over_shared_baseline
from graphnet_core.results.record import Record
from graphnet_core.terminal.cells import record_cells, seconds_text
from graphnet_core.terminal.text import printable

LARGE_CHANGE = 1.5
"""A speedup or a slowdown of this factor gets the stronger colour."""


@dataclass(frozen=True)
class Matrix:
    compilers: list[str]
    rows: Iterator[tuple[str, list[Any]]]
    """Each sample's name, and a cell or None for each compiler. Rows are made one at a time, as they may be many."""


def matrix_of(report: Report, folder: Path) -> Matrix:
    """Return the table's data, with links that are relative to a page in `folder`."""
    compilers = list(dict.fromkeys(standing.compiler for standing in report.standings))
    return Matrix([printable(name) for name in compilers], _rows(report.records, compilers, folder))


def _rows(records: Sequence[Record], compilers: Sequence[str], folder: Path) -> Iterator[tuple[str, list[Any]]]:
    for of_sample in group_by(records, lambda record: record.sample).values():
        for label, own in group_by(over_shared_baseline(of_sample), lambda record: record.key.label).items():
            cells = {record.compiler: _cell(record, folder) for record in own}
            yield printable(label), [cells.get(name) for name in compilers]


def _cell(record: Record, folder: Path) -> list[Any]:
    """Return a record's values in the order of FIELDS in matrix.js."""
    messages = [printable(text) for text in (record.error, *record.warnings) if text]
    command = printable(record.command or "") if record.error else ""
    rank = round(record.speedup, 4) if record.speedup else None
    links = [_link(file, folder) for file in record.code or ()]
    return [_colour(record), rank, *record_cells(record), seconds_text(record.compile_s), messages, command, links]


def _link(file: str, folder: Path) -> list[str]:
    """Return a link's text and address. Quoting leaves no colon, so it cannot name a script or another site."""
    return [printable(Path(file).name), quote(os.path.relpath(file, folder), errors="replace")]


def _colour(record: Record) -> str:
    if record.against_compiler:
        return "failed"
    if record.status != "ok" or not record.speedup:
        return "unjudged"
    low, high = record.speedup_ci or (record.speedup, record.speedup)
    if low > 1:
        return "much-faster" if record.speedup >= LARGE_CHANGE else "faster"
    if high < 1:
        return "much-slower" if record.speedup <= 1 / LARGE_CHANGE else "slower"
    return "even"
