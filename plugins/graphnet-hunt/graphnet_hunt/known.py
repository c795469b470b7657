"""Reading `--known`, the bugs that a team has accepted."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Mapping, Sequence

from graphnet_core import UsageError

from .findings import FAMILIES, Finding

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
        lists = [entry.get("operators"), entry.get("dtypes", []), entry.get("triggers", [])] if _is_bug(entry) else [0]
        if not all(isinstance(names, list) and all(isinstance(name, str) for name in names) for names in lists):
            raise UsageError(
                f'--known {file}: bug {number} needs a "status" and a list of "operators". '
                'If it has "dtypes" or "triggers", those are lists of names too.'
            )
    return entries


def _is_bug(entry: Any) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("status"), str)


def is_known(finding: Finding, entries: Sequence[Entry]) -> bool:
    """An entry covers its operators with its status. Its `dtypes` and `triggers`, if it has any, narrow that."""

    def covers(entry: Entry) -> bool:
        families = {FAMILIES.get(trigger) for trigger in entry.get("triggers", FAMILIES)}
        return (
            entry["status"] == finding.status
            and set(finding.operators) <= set(entry["operators"])
            and finding.dtype in entry.get("dtypes", [finding.dtype])
            and FAMILIES[finding.trigger] in families
        )

    return any(map(covers, entries))
