"""Grouping records that went wrong in the same way."""

from __future__ import annotations

import shlex
from dataclasses import dataclass
from typing import Iterable

from graphnet_core.results.groups import group_by
from graphnet_core.results.outcome import failure_kind, headline
from graphnet_core.results.record import Record


@dataclass(frozen=True)
class Cause:
    compiler: str
    status: str
    message: str
    records: list[Record]

    @property
    def command(self) -> str:
        """Return the command that reproduces the first record, or "" for a module from Python, which has none."""
        first = self.records[0]
        if first.model and not first.path:
            return ""
        return first.command or shlex.join(["graphnet", "run", first.path or first.sample, "-c", first.compiler])


def group_causes(records: Iterable[Record]) -> list[Cause]:
    """Group the records that went wrong or lost their time by cause, the most frequent first."""
    unusual = [record for record in records if record.error or not record.worked]
    groups = group_by(unusual, lambda record: (record.compiler, *failure_kind(record)))
    causes = [Cause(key[0], key[1], headline(group[0]), group) for key, group in groups.items()]
    return sorted(causes, key=lambda cause: -len(cause.records))
