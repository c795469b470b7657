"""What a hunt has found so far, as read from its journals."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Mapping, Sequence

from .bugs import Bug, group_by_cause
from .findings import Finding
from .journal import JOURNALS, Journal
from .known import Entry, is_known
from .plan import Unit

Cell = tuple[str, str]
"""An operator with a dtype, or a graph's name with an empty text."""


@dataclass(frozen=True)
class Hunt:
    folder: Path
    compiler: str
    versions: Mapping[str, str]
    seed: int
    bugs: Sequence[Bug]
    unsupported: Sequence[Finding]
    tried: Mapping[Cell, int]
    """This counts the cases that reached the compiler. Each is judged on many sets of values."""
    ran: Mapping[Cell, int]
    """This counts those among them that compiled and ran."""
    share_done: float
    unrepeated: int
    """The number of results that were wrong beside other cases, and right by themselves."""

    @property
    def new_bugs(self) -> list[Bug]:
        return [bug for bug in self.bugs if not bug.is_known]

    @property
    def exit_code(self) -> int:
        """It is 1 for a bug that is not known, 3 if nothing could be judged, and otherwise 0."""
        return 1 if self.new_bugs else 0 if self.bugs or any(self.ran.values()) else 3

    def to_json(self, scripts_from_here: bool = True) -> dict[str, Any]:
        """The scripts' paths start from the current folder, or else from the hunt's own."""
        return {
            "compiler": self.compiler,
            "versions": dict(self.versions),
            "seed": self.seed,
            "tried": sum(self.tried.values()),
            "ran": sum(self.ran.values()),
            "finished": self.share_done == 1,
            "bugs": [bug.to_json(f"{self.folder}/" if scripts_from_here else "") for bug in self.bugs],
            "unsupported": [
                {"operators": list(one.operators), "dtype": one.dtype, "message": one.message}
                for one in self.unsupported
            ],
            "unrepeated": self.unrepeated,
        }


def read_journals(folder: Path, units: Sequence[Unit]) -> dict[str, Journal]:
    return {name: Journal(folder / JOURNALS / name) for name in sorted({unit.journal for unit in units})}


def read_hunt(folder: Path, about: Mapping[str, Any], units: Sequence[Unit], known: Sequence[Entry]) -> Hunt:
    journals = read_journals(folder, units)
    tried: Counter[Cell] = Counter()
    ran: Counter[Cell] = Counter()
    for name, dtype in sorted({(unit.journal, unit.dtype) for unit in units}):
        tried.update({(subject, dtype): count for subject, count in journals[name].tried.items()})
        ran.update({(subject, dtype): count for subject, count in journals[name].ran.items()})
    findings = [finding for journal in journals.values() for finding in journal.findings.values() if finding]
    failures = [finding for finding in findings if finding.status != "unsupported"]
    return Hunt(
        folder=folder,
        compiler=about["compiler"],
        versions=about["versions"],
        seed=about["seed"],
        bugs=[
            *group_by_cause(one for one in failures if not is_known(one, known)),
            *group_by_cause((one for one in failures if is_known(one, known)), is_known=True),
        ],
        unsupported=[finding for finding in findings if finding.status == "unsupported"],
        tried=tried,
        ran=ran,
        share_done=sum(unit.round in journals[unit.journal].rounds for unit in units) / len(units),
        unrepeated=sum(journal.unrepeated for journal in journals.values()),
    )
