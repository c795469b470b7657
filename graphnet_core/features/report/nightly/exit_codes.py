"""What the exit codes of `compare` mean, and what to do about each cause of one."""

from __future__ import annotations

from typing import Iterable

from graphnet_core.results.outcome import FAILED, NOTHING_JUDGED, PARTLY_JUDGED, PASSED

from .changes import ChangeKind

MEANINGS = {
    PASSED: "everything was judged, and nothing got worse",
    FAILED: "something got worse",
    NOTHING_JUDGED: "nothing could be judged",
    PARTLY_JUDGED: "no regression was found, but some records could not be judged",
}
NO_REGRESSION = "no regression was found, and --no-strict ignores the other records"
"""The meaning of exit code 0 where only --no-strict lets the comparison pass."""

_MEND = "Mend the regression, or accept it by making the new run the baseline."
_RESTORE = "Measure every sample that the old run has. If one was dropped on purpose, make the new run the baseline."
_REBASE = "Measure the old build again as the new one was measured, or make the new run the baseline."
_ADVICE: dict[ChangeKind, str] = {
    "unfinished": "Finish the new run with `graphnet run --resume`.",
    "missing": _RESTORE,
    "lost verdict": _RESTORE,
    "added failure": "Mend the new sample's failure, or accept it by making the new run the baseline.",
    "no verdict": "Mend why neither run judged a sample, which `graphnet report` shows, or take it out of both runs.",
    "no old verdict": _REBASE,
    "no time": "Time both builds on an idle machine, or give both --no-timing to compare only their verdicts.",
    "other hardware": "Measure both builds on the same kind of hardware, with the same --threads.",
    "sample changed": _REBASE,
    "sizes changed": _REBASE,
    "baseline changed": _REBASE,
    "method changed": _REBASE,
    "speed": "Measure both builds again on an idle machine, or with more --trials.",
}


def advice_for(kinds: Iterable[ChangeKind]) -> list[str]:
    return list(dict.fromkeys(_ADVICE.get(kind, _MEND) for kind in kinds))
