"""Holding very many records in little memory. Most of a run's values repeat, and are kept once."""

from __future__ import annotations

from typing import Any, TypeVar

from .record import Record

T = TypeVar("T")

RAW_TIMES = ("eager_times_ms", "compiled_times_ms")
_REPEATING = (
    *("compiler", "status", "phase", "warnings", "coverage", "passes", "category", "task", "repairs", "backend"),
    *("device", "compiled_device", "device_reason", "hardware", "node", "precision", "baseline_precision"),
    *("weights", "options", "versions", "planned", "variant", "fault"),
)


class Pool:
    """Gives back the first of all equal values."""

    def __init__(self) -> None:
        self._seen: dict[str, Any] = {}

    def __call__(self, value: T) -> T:
        return value if value is None else self._seen.setdefault(repr(value), value)


def compacted(record: Record, pool: Pool, raw_times: bool) -> Record:
    values = {**vars(record), **{name: pool(getattr(record, name)) for name in _REPEATING}}
    return Record(**(values if raw_times else {**values, **dict.fromkeys(RAW_TIMES)}))
