"""How jobs ended: the exit code that they give, and whether two went wrong in the same way."""

from __future__ import annotations

import re
from typing import Sequence

from graphnet_core.common.errors import shortened

from .record import Record

PASSED, FAILED, NOTHING_JUDGED, PARTLY_JUDGED = 0, 1, 3, 4


def is_unjudged(record: Record) -> bool:
    """Say whether the job ended with no verdict, neither right nor failed."""
    return record.status in ("skipped", "inconclusive")


def exit_code_of(records: Sequence[Record]) -> int:
    """Return 0 only if every job was judged and none failed."""
    if any(record.failed for record in records):
        return FAILED
    unjudged = sum(map(is_unjudged, records))
    if unjudged == len(records):
        return NOTHING_JUDGED
    return PARTLY_JUDGED if unjudged else PASSED


def headline(record: Record) -> str:
    lines = [line.strip() for line in (record.error or "no message").splitlines() if line.strip()] or [""]
    # A first line that ends in a colon only introduces the cause.
    return shortened(" ".join(lines[:2] if lines[0].endswith(":") else lines[:1]), 400)


def failure_kind(record: Record) -> tuple[str, str | None, str]:
    """Return what is the same for the failures of one cause. Two crashes must have the same top frame."""
    text = headline(record)
    return record.status, record.phase, text if record.status == "crashed" else _pattern(text)


def symptom(record: Record) -> tuple[str, str | None, str]:
    """Return what stays the same when the graph around a fault is cut away."""
    if record.status == "wrong":
        # How large an error is depends on the operators that follow it.
        return "wrong", None, "values" if record.fault in (None, "imprecise") else str(record.fault)
    # The top frame of a crash moves with the graph, as when memory is corrupted or a kernel is generated.
    text = re.sub(r"\b(SIG[A-Z]+|signal \d+) in .*", r"\1", headline(record))
    # Nodes are numbered afresh in each graph, and the first of a kind has no number.
    return record.status, record.phase, text if record.status == "crashed" else _pattern(text).replace("_#", "")[:200]


def _pattern(text: str) -> str:
    """Return the text without its paths, addresses and numbers."""
    return re.sub(r"\S*/\S+|0x[0-9a-f]+|[-\d][-+.\de]*", "#", text)
