"""A report's records as CSV."""

from __future__ import annotations

import csv
import io
from typing import Any

from graphnet_core.terminal.text import printable

from .summary import Report

_CSV_FIELDS = (
    *("sample", "category", "task", "compiler", "status", "phase", "speedup", "eager_ms", "compiled_ms"),
    *("compile_s", "tolerance", "relative_error", "peak_memory_bytes", "device", "machine", "threads", "error"),
)
_LATER_FIELDS = (
    "fault",
    "recompilations",
    "startup_s",
    "baseline",
    "items_per_s",
    "p99_ms",
    "model_memory_bytes",
    "cosine",
    "top1_agreement",
)
"""These columns come last, so that the released columns keep their places."""


def as_csv(report: Report) -> str:
    """Return CSV with a row for each record."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*_CSV_FIELDS, "speedup_low", "speedup_high", "coverage", "variant", *_LATER_FIELDS])
    for record in report.records:
        values = [getattr(record, name) for name in _CSV_FIELDS]
        values += [
            *(record.speedup_ci or (None, None)),
            (record.coverage or {}).get("share"),
            record.key.variant,
            *(getattr(record, name) for name in _LATER_FIELDS),
        ]
        writer.writerow(map(_escape_formula, values))
    return text.getvalue()


def _escape_formula(value: Any) -> Any:
    """Put a quote before text that starts like a formula, because a spreadsheet would run it."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
