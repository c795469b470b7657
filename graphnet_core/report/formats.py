"""A report for the terminal, as Markdown, and as CSV."""

from __future__ import annotations

import csv
import io
import re
from typing import Any

from rich.console import Console

from .causes import Cause
from .summary import Report
from .tables import remarks, report_tables
from .text import count, print_table, printable, say

MAX_CAUSES = 20

_CSV_FIELDS = (
    *("sample", "category", "task", "compiler", "status", "phase", "speedup", "eager_ms", "compiled_ms"),
    *("compile_s", "tolerance", "relative_error", "peak_memory_bytes", "device", "machine", "threads", "error"),
)


def cause_title(cause: Cause) -> str:
    example = cause.records[0].key.label
    return f"{count(len(cause.records), 'sample')} {cause.status} with {cause.compiler}, such as {example}"


def print_report(console: Console, report: Report) -> None:
    for number, table in enumerate(report_tables(report)):
        if number:
            say(console)
        say(console, table.title, "bold")
        print_table(console, table.headers, table.rows, table.left)
        if number == 0:  # the leaderboard
            for remark in remarks(report):
                say(console, remark)
    for cause in report.causes[:MAX_CAUSES]:
        say(console, f"\n{cause_title(cause)}", "bold")
        say(console, f"  {cause.message}")
        say(console, f"  {cause.command}", "cyan")
    if len(report.causes) > MAX_CAUSES:
        say(console, f"\n{count(len(report.causes) - MAX_CAUSES, 'rarer cause')}: see --json or --html.")


def as_markdown(report: Report) -> str:
    parts = []
    for number, table in enumerate(report_tables(report)):
        rule = [":--" if column < table.left else "--:" for column in range(len(table.headers))]
        rows = [table.headers, rule, *([_escaped(cell) for cell in row] for row in table.rows)]
        parts += [f"## {_escaped(table.title)}", "\n".join(f"| {' | '.join(row)} |" for row in rows)]
        if number == 0:  # the leaderboard
            parts += map(_escaped, remarks(report))
    if report.causes:
        parts.append("## Failures")
    for cause in report.causes:
        parts += [f"**{_escaped(cause_title(cause))}**: {_escaped(cause.message)}", f"    {_line(cause.command)}"]
    return "\n\n".join(parts) + "\n"


def _line(text: str) -> str:
    return printable(text).replace("\n", " ")


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~$!#]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])", r"\\\g<0>", _line(text))


def as_csv(report: Report) -> str:
    """A row for each record."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*_CSV_FIELDS, "speedup_low", "speedup_high", "coverage", "variant", "fault", "recompilations"])
    for record in report.records:
        values = [getattr(record, name) for name in _CSV_FIELDS]
        values += [
            *(record.speedup_ci or (None, None)),
            (record.coverage or {}).get("share"),
            record.key.variant,
            record.fault,
            record.recompilations,
        ]
        writer.writerow(map(_inert, values))
    return text.getvalue()


def _inert(value: Any) -> Any:
    """A spreadsheet runs text that starts like a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
