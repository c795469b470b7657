"""Holding very many records in little memory. Most of a run's values repeat, and are kept once."""

from __future__ import annotations

from typing import Any, TypeVar

from graphnet_core.results.record import Record

T = TypeVar("T")

_UNSHOWN = (
    "eager_times_ms",
    "compiled_times_ms",
    "log",
    "input_digest",
    "graph_digest",
    "wall_s",
    "model_s",
    "timed_s",
)
_REPEATING = (
    *("compiler", "status", "phase", "warnings", "coverage", "passes", "category", "task", "repairs", "backend"),
    *("device", "compiled_device", "device_reason", "hardware", "node", "precision", "baseline_precision"),
    *("weights", "options", "versions", "planned", "variant", "fault", "values", "model", "uncaptured"),
    *("dynamic_sizes", "qualifier", "baseline", "items", "operators"),
)


class Pool:
    """A callable that returns the first of all the equal values that it is given."""

    def __init__(self) -> None:
        self._seen: dict[str, Any] = {}

    def __call__(self, value: T) -> T:
        return value if value is None else self._seen.setdefault(repr(value), value)


def compacted(record: Record, pool: Pool, whole: bool) -> Record:
    """Return a record that shares its repeating values through `pool`. Unless `whole`, drop what no report shows."""
    values = {**vars(record), **{name: pool(getattr(record, name)) for name in _REPEATING}}
    if whole:
        return Record(**values)
    # The record is made without `__init__`, so that fields which are None take no room: the class supplies those.
    slim = object.__new__(Record)
    vars(slim).update((name, value) for name, value in values.items() if value is not None and name not in _UNSHOWN)
    return slim
