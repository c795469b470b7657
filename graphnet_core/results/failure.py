"""Telling whether two records went wrong in the same way."""

from __future__ import annotations

import re

from .record import Record


def headline(record: Record) -> str:
    lines = [line.strip() for line in (record.error or "no message").splitlines() if line.strip()] or [""]
    # A first line that ends in a colon only introduces the cause.
    return " ".join(lines[:2] if lines[0].endswith(":") else lines[:1])[:400]


def pattern(record: Record) -> str:
    """The headline without its paths, addresses and numbers."""
    return re.sub(r"\S*/\S+|0x[0-9a-f]+|[-\d][-+.\de]*", "#", headline(record))


def symptom(record: Record) -> tuple[str, str | None, str]:
    """What stays the same when the graph around a fault is cut away."""
    if record.status == "wrong":
        # How large an error is depends on the operators that follow it.
        return "wrong", None, "values" if record.fault in (None, "imprecise") else str(record.fault)
    # Nodes are numbered afresh in each graph, and the first of a kind has no number.
    text = headline(record) if record.status == "crashed" else pattern(record).replace("_#", "")[:200]
    return record.status, record.phase, text
