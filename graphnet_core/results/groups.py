"""Grouping records."""

from __future__ import annotations

from typing import Callable, Hashable, Iterable, TypeVar

from .record import Record

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")


def group_by(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def split_by_compiler(records: Iterable[Record]) -> dict[str, list[Record]]:
    """By title. A compiler on several kinds of hardware gets a group for each, so that they are never averaged."""
    groups = {}
    for compiler, own in group_by(records, lambda record: record.title).items():
        by_machine = group_by(own, lambda record: record.machine)
        if len(by_machine.keys() - {None}) > 1:
            groups.update(
                {f"{compiler} on {machine or 'unknown hardware'}": part for machine, part in by_machine.items()}
            )
        else:
            groups[compiler] = own
    return groups


def unlike_precisions(records: Iterable[Record]) -> set[str]:
    """The precisions of any sample that was measured at several. That samples differ from each other is normal."""
    first: dict[tuple[str, str], str] = {}
    unlike: set[str] = set()
    for record in records:
        if record.precision and first.setdefault(record.key.sample_and_variant, record.precision) != record.precision:
            unlike.update((first[record.key.sample_and_variant], record.precision))
    return unlike
