"""Grouping findings by their cause, so that one bug is reported once."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Iterable, Sequence

from .findings import FAMILIES, STATUSES, Finding
from .plan import COMMON_DTYPES, MAIN_DTYPES

WIDESPREAD = 12
"""If this many operators lose a dtype's range, or return the same wrong dtype, the cause is in none of them."""


@dataclass(frozen=True)
class Bug:
    findings: Sequence[Finding]
    """The first is the plainest, and stands for the bug."""
    is_known: bool = False

    @property
    def example(self) -> Finding:
        return self.findings[0]

    @property
    def operators(self) -> list[str]:
        return list(dict.fromkeys(name for finding in self.findings for name in finding.operators))

    @property
    def dtypes(self) -> list[str]:
        return list(dict.fromkeys(finding.dtype for finding in self.findings))

    @property
    def triggers(self) -> list[str]:
        return list(dict.fromkeys(finding.trigger for finding in self.findings))

    @property
    def title(self) -> str:
        own = list(dict.fromkeys(self.example.operators))
        shown = " then ".join(own) if len(own) <= 4 else f"{len(own)} operators from {own[0]} on"
        others = len(self.operators) - len(own)
        return f"{shown} and {others} more" if others else shown

    @property
    def condition(self) -> str:
        example = self.example
        doubt = "not shrunk" if example.is_draft else "" if example.confirmed else "not confirmed by its script"
        return ", ".join(filter(None, [example.trigger, *example.needs, doubt]))

    def to_json(self, folder: str) -> dict[str, Any]:
        example = self.example
        return {
            "operators": self.operators,
            "dtype": example.dtype,
            "status": example.status,
            "fault": example.fault,
            "repro": f"{folder}{example.script}",
            "message": example.message,
            "dtypes": self.dtypes,
            "triggers": self.triggers,
            "needs": list(example.needs),
            "confirmed": example.confirmed,
            "draft": example.is_draft,
            "known": self.is_known,
        }


def group_by_cause(findings: Iterable[Finding], is_known: bool = False) -> list[Bug]:
    ordered = sorted(findings, key=_plainness)
    shared: defaultdict[Any, list[Finding]] = defaultdict(list)
    for finding in ordered:
        shared[_shared_cause(finding)].append(finding)
    groups = [
        group
        for cause, group in shared.items()
        if cause and (group[0].status != "wrong" or len({tuple(one.operators) for one in group}) >= WIDESPREAD)
    ]
    taken = {id(finding) for group in groups for finding in group}
    by_operator: list[list[Finding]] = []
    for finding in (one for one in ordered if id(one) not in taken):
        group = next((group for group in by_operator if any(_explains(one, finding) for one in group)), None)
        if group is None:
            by_operator.append([finding])
        else:
            group.append(finding)
    bugs = [Bug(sorted(group, key=lambda one: not one.confirmed), is_known) for group in (*groups, *by_operator)]
    return sorted(bugs, key=lambda bug: (STATUSES.index(bug.example.status), bug.title, _plainness(bug.example)))


def _plainness(finding: Finding) -> tuple[Any, ...]:
    """Order findings so that a cause comes before what follows from it."""
    dtypes = (*MAIN_DTYPES, *COMMON_DTYPES, finding.dtype)
    family = FAMILIES[finding.trigger]
    size = len(finding.operators), len(finding.atens), len(finding.needs), family != "ordinary"
    return (*size, dtypes.index(finding.dtype), len(finding.operators[0]), str(finding.script))


def _shared_cause(finding: Finding) -> Any:
    """Return what a finding may have in common with those of any other operator, or None."""
    if finding.status in ("compile_error", "runtime_error"):
        return finding.symptom
    if finding.fault == "dtype":
        return finding.message.partition(" has ")[2]
    if finding.status == "wrong" and FAMILIES[finding.trigger] == "magnitude":
        if finding.dtype == "float64":
            return "float64's range"
        return finding.trigger if _kind(finding.dtype) == "integer" else None
    return None


def _explains(cause: Finding, finding: Finding) -> bool:
    """An operator's bug explains its failures in like dtypes, and those of the operators that are made of it."""
    is_within = list(cause.operators) == list(finding.operators) or set() < set(cause.atens) <= set(finding.atens)
    if not is_within or cause.status != finding.status:
        return False
    if cause.fault in ("shape", "dtype") or finding.fault in ("shape", "dtype") or cause.status != "wrong":
        return cause.fault == finding.fault
    is_longer = len(finding.operators) > len(cause.operators)  # Its steps may turn one kind of value into another.
    has_same_values = is_longer or FAMILIES[cause.trigger] in ("ordinary", FAMILIES[finding.trigger])
    is_alike = _kind(cause.dtype) == _kind(finding.dtype) or cause.trigger == finding.trigger
    return has_same_values and is_alike


def _kind(dtype: str) -> str:
    return "float" if "float" in dtype or "complex" in dtype else "integer"
