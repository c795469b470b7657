"""The journal of one unit of a hunt. It is the hunt's only state, so to resume is to recover from a crash.

Each line is an event in JSON, and lines are only ever added.
"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Iterable

from .findings import Finding

JOURNALS = "journals"
REFUSALS = 2
"""A variant of an operator is given up once this many of its cases have failed, if none has run."""


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.rounds: set[int] = set()
        """The rounds that are finished."""
        self.cases: set[str] = set()
        """The names of the cases that are finished."""
        self.tried: Counter[str] = Counter()
        """For each operator or graph, this counts the cases that reached the compiler."""
        self.ran: Counter[str] = Counter()
        """This counts those among them that were compiled and judged."""
        self._has_run: defaultdict[str, list[bool]] = defaultdict(list)
        """For each variant of an operator, this says of each finished case whether it ran."""
        self.blamed: defaultdict[str, set[str]] = defaultdict(set)
        """For each case of a graph, this has the operators at which it has failed."""
        self.split: dict[str, str] = {}
        """The error of each batch that failed as a whole."""
        self.deaths: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
        """For each piece of work under which a worker died, this has `how` and `values` for each death."""
        self.findings: dict[str, Finding | None] = {}
        """The latest entry for each name. It is None for a draft that did not stand."""
        self.unrepeated = 0
        """The number of results that were wrong in a batch, and right by themselves."""
        for line in path.read_bytes().splitlines() if path.exists() else ():
            with suppress(ValueError):  # A kill may have cut the line short.
                self._apply(json.loads(line))

    def is_given_up(self, variant: str) -> bool:
        return len(self._has_run[variant]) >= REFUSALS and not any(self._has_run[variant])

    def note_blame(self, case: str, operator: str) -> None:
        self._add({"blamed": operator, "in": case})

    def note_round(self, number: int) -> None:
        self._add({"round": number})

    def note_cases(self, cases: Iterable[tuple[str, str, str]], ran: bool) -> None:
        """Each case is given as its name, its subject and its variant."""
        self._add({"cases": list(cases), "ran": ran})

    def note_split(self, batch: str, error: str) -> None:
        self._add({"split": batch, "error": error})

    def note_death(self, work: str, values: str, how: str) -> None:
        self._add({"died": work, "values": values, "how": how})

    def note_finding(self, name: str, finding: Finding | None, is_unrepeated: bool = False) -> None:
        self._add({"name": name, "finding": finding and asdict(finding), "unrepeated": is_unrepeated})

    def _add(self, event: dict[str, Any]) -> None:
        with open(self.path, "ab") as file:
            file.write(b"\n" + json.dumps(event).encode())
        self._apply(event)

    def _apply(self, event: dict[str, Any]) -> None:
        if "round" in event:
            self.rounds.add(event["round"])
        elif "cases" in event:
            for name, subject, variant in event["cases"]:
                self.cases.add(name)
                self.tried[subject] += 1
                self.ran[subject] += event["ran"]
                self._has_run[variant].append(event["ran"])
        elif "blamed" in event:
            self.blamed[event["in"]].add(event["blamed"])
        elif "split" in event:
            self.split[event["split"]] = event["error"]
        elif "died" in event:
            self.deaths[event["died"]].append(event)
        else:
            self.findings[event["name"]] = event["finding"] and Finding(**event["finding"])
            self.unrepeated += event["unrepeated"]
