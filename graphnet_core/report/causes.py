"""Grouping records that went wrong in the same way."""

from __future__ import annotations

import re
import shlex
from dataclasses import dataclass
from typing import Iterable

from ..results.record import Record


@dataclass(frozen=True)
class Cause:
    compiler: str
    status: str
    message: str
    records: list[Record]

    @property
    def command(self) -> str:
        """Reproduces it, on the first of its samples."""
        first = self.records[0]
        return first.command or shlex.join(["graphnet", "run", first.path or first.sample, "-c", first.compiler])


def group_causes(records: Iterable[Record]) -> list[Cause]:
    """Most frequent first."""
    groups: dict[tuple[str, str, str | None, str], list[Record]] = {}
    for record in records:
        if record.status not in ("ok", "built"):
            shape = re.sub(r"\S*/\S+|0x[0-9a-f]+|[-\d][-+.\de]*", "#", headline(record))
            groups.setdefault((record.compiler, record.status, record.phase, shape), []).append(record)
    causes = [Cause(key[0], key[1], headline(group[0]), group) for key, group in groups.items()]
    return sorted(causes, key=lambda cause: -len(cause.records))


def headline(record: Record) -> str:
    lines = [line.strip() for line in (record.error or "no message").splitlines() if line.strip()] or [""]
    # A first line that ends in a colon only introduces the cause.
    return " ".join(lines[:2] if lines[0].endswith(":") else lines[:1])[:400]
