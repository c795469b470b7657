"""Making a record fit to be shared."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from graphnet_core.common.privacy import Mask

T = TypeVar("T")

_MESSAGES = (
    *("error", "warnings", "coverage", "repairs", "device_reason", "start_up_problem"),
    *("versions", "qualifier", "compiled_device", "baseline_reason"),
)
_SETTINGS = ("options", "command", "path")


def masked(fields: T, mask: Mask) -> T:
    """Return a record, or a probe's findings, without secrets and home folders in its fields of free text."""
    changes = {}
    for name in (*_MESSAGES, *_SETTINGS):
        value = getattr(fields, name, None)
        if value:
            shown = mask.data(value, as_code=name in _SETTINGS)
            if shown != value:
                changes[name] = shown
    return replace(fields, **changes) if changes else fields  # type: ignore[type-var]
