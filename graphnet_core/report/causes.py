"""Grouping records that went wrong in the same way."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Iterable

from ..results.record import Record


@dataclass(frozen=True)
class Cause:
    compiler: str
    status: str
    message: str
    records: list[Record]


def group_causes(records: Iterable[Record]) -> list[Cause]:
    """Most frequent first."""
    groups: dict[tuple[str, str, str | None, str], list[Record]] = {}
    for record in records:
        if record.status not in ("ok", "built"):
            shape = re.sub(r"\S*/\S+|0x[0-9a-f]+|[-\d][-+.\de]*", "#", _headline(record))
            groups.setdefault((record.compiler, record.status, record.phase, shape), []).append(record)
    causes = [Cause(key[0], key[1], _headline(group[0]), group) for key, group in groups.items()]
    return sorted(causes, key=lambda cause: -len(cause.records))


def _headline(record: Record) -> str:
    lines = [line.strip() for line in (record.error or "no message").splitlines() if line.strip()] or [""]
    # A first line that ends in a colon only introduces the cause.
    return " ".join(lines[:2] if lines[0].endswith(":") else lines[:1])[:400]
