"""The exit codes of the commands that serve as gates."""

from __future__ import annotations

from typing import Sequence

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
