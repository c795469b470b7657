"""Reading `--known`, the bugs that a team has accepted."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Mapping, Sequence

from graphnet_core import UsageError

from .findings import FAMILIES, STATUSES, Finding

Entry = Mapping[str, Any]


def read_known(file: Path) -> list[Entry]:
    """The file has the form of a hunt's `bugs.json`, or is only its list of bugs."""
    advice = "Give a copy of an earlier hunt's bugs.json."
    try:
        data = json.loads(file.read_bytes())
    except OSError as error:
        raise UsageError(f"--known {file}: {error.strerror}. {advice}") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"--known {file} is not JSON: {error}. {advice}") from None
    entries = data.get("bugs") if isinstance(data, dict) else data
    if not isinstance(entries, list):
        raise UsageError(f'--known {file} has no list of "bugs". {advice}')
    for number, entry in enumerate(entries, 1):
        problem = _problem_in(entry)
        if problem:
            raise UsageError(f"--known {file}: bug {number} {problem}.")
    return entries


def _problem_in(entry: Any) -> str | None:
    if not isinstance(entry, dict) or "operators" not in entry or entry.get("status") not in STATUSES:
        return f'needs "operators", and a "status" that is one of {", ".join(STATUSES)}'
    for key in ("operators", "dtypes", "triggers"):
        names = entry.get(key, [])
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            return f'needs a list of names for "{key}"'
    unknown = [name for name in entry.get("triggers", []) if name not in FAMILIES]
    return f"has the unknown trigger '{unknown[0]}'. The triggers are: {', '.join(FAMILIES)}" if unknown else None


def is_known(finding: Finding, entries: Sequence[Entry]) -> bool:
    """An entry covers its operators with its status. Its `dtypes` and `triggers`, if it has any, narrow that."""

    def covers(entry: Entry) -> bool:
        if finding.is_draft:  # It has not been shrunk, so it may be any known bug of its operators.
            return entry["status"] == finding.status and not set(finding.operators).isdisjoint(entry["operators"])
        families = {FAMILIES[trigger] for trigger in entry.get("triggers", FAMILIES)}
        return (
            entry["status"] == finding.status
            and not entry.get("draft")
            and set(finding.operators) <= set(entry["operators"])
            and finding.dtype in entry.get("dtypes", [finding.dtype])
            and FAMILIES[finding.trigger] in families
        )

    return any(map(covers, entries))
