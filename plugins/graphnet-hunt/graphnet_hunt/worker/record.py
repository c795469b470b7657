"""Entering a failure in the journal: at once as it is, so that nothing can lose it, and again when it is small."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Mapping

from graphnet_core import Worker, stand_in, write_owned
from graphnet_hunt.findings import Finding, gist
from graphnet_hunt.journal import Journal

from .case import Case, Inputs
from .compiling import try_alone
from .judge import Failure
from .script import script_files, shows
from .shrink import Shrinker
from .steps import Steps
from .values import trigger_of

SCRIPTS = "scripts"
STAND_IN_TRIES = 4


@dataclass
class Recorder:
    worker: Worker
    journal: Journal
    steps: Steps
    folder: Path
    about: Mapping[str, Any]
    is_graph: bool

    def record(self, case: Case, failure: Failure) -> None:
        """The case's last call is the one that fails. Of an operator's like failures, only the first is kept."""
        found = _finding(case, failure)
        name = self._name(case, found)
        if name in self.journal.findings:
            return
        if failure.status == "unsupported" and not self.is_graph:
            if len(case.steps) == 1:
                self.journal.note_finding(name, found)
            return
        self._enter(name, _with_stand_ins(case), replace(failure, numbers="") if case.is_private else failure)
        if failure.status in ("crashed", "timeout"):
            return
        shrinker = Shrinker(case, failure, partial(self._fails, failure))
        shrinker.shrink()
        case, failure = shrinker.case, shrinker.failure
        is_another_operators = not self.is_graph and case.subject not in case.operators
        if not shrinker.has_repeated or is_another_operators:
            self._write(name, dict.fromkeys((".py", ".pt")))
            self.journal.note_finding(name, None, is_unrepeated=not shrinker.has_repeated)
        elif case.is_private:
            self._enter_with_stand_ins(name, case, failure)
        else:
            self._enter(name, case, failure, confirm=True)

    def _name(self, case: Case, found: Finding) -> str:
        """A graph may have several bugs, so each of its cases has findings of its own."""
        key = [self.journal.path.name, case.name if self.is_graph else case.variant, found.symptom]
        stem = re.sub(r"\W+", "_", case.subject.replace("nn.functional.", "")).strip("_")[-60:]
        return f"{stem}-{case.dtype}-{hashlib.sha256(repr(key).encode()).hexdigest()[:6]}"

    def _fails(self, like: Failure, case: Case) -> Failure | None:
        with self.steps.taking("shrinking"):
            failure = try_alone(self.worker, case)
        is_alike = failure and failure.status == like.status
        return failure if failure and is_alike and (like.fault or gist(failure.message) == gist(like.message)) else None

    def _enter_with_stand_ins(self, name: str, case: Case, failure: Failure) -> None:
        for _ in range(STAND_IN_TRIES):
            shared = _with_stand_ins(case)
            again = self._fails(failure, shared)
            if again:
                return self._enter(name, shared, again, confirm=True)
        self._enter(name, shared, replace(failure, numbers=""), needs="your own values")

    def _enter(self, name: str, case: Case, failure: Failure, confirm: bool = False, needs: str = "") -> None:
        """Write the script and the finding. To `confirm` is to run the script, first in its brief form."""
        found = _finding(case, failure)
        if failure.status == "unsupported":
            return self.journal.note_finding(name, found)
        versions = ", ".join(f"{key} {value}" for key, value in self.about["versions"].items() if "graphnet" not in key)
        operators = ", ".join(list(dict.fromkeys(found.operators))[:6])
        header = f"{self.about['compiler']} fails on {operators}: {found.message:.300}. Versions: {versions}."
        openings = [self.worker.repro(case.habits.written, case.shapes, brief) for brief in (confirm, False)]
        confirmed = False
        for opening in dict.fromkeys(openings):
            files = script_files(case, failure, header, opening, self.worker.device.type != "cpu")
            with self.steps.taking("confirming"):
                confirmed = confirm and shows(files, failure)
            if confirmed:
                break
        self._write(name, files)
        found = replace(found, needs=[*found.needs, *filter(None, [needs])], confirmed=confirmed)
        self.journal.note_finding(name, replace(found, script=f"{SCRIPTS}/{name}.py"))

    def _write(self, name: str, files: Mapping[str, bytes | None]) -> None:
        write_owned(self.folder, {f"{SCRIPTS}/{name}{suffix}": content for suffix, content in files.items()})


def _finding(case: Case, failure: Failure) -> Finding:
    inputs = case.calls[-1].values()
    needs = {
        "strides": not all(tensor.is_contiguous() for tensor in inputs),
        "changing sizes": bool(case.shapes),
        "an earlier call": len(case.calls) > 1 and not case.shapes and failure.status == "wrong",
    }
    return Finding(
        operators=case.operators,
        dtype=case.dtype,
        status=failure.status,
        fault=failure.fault,
        trigger=trigger_of(inputs),
        message=f"{failure.message}: {failure.numbers}" if failure.numbers else failure.message,
        atens=case.habits.atens,
        needs=[name for name, is_needed in needs.items() if is_needed],
    )


def _with_stand_ins(case: Case) -> Case:
    """Return a case that may be shared. It has none of a user's own weights or inputs."""
    if not case.is_private:
        return case
    longest = max((size for tensor in case.inputs.values() for size in tensor.shape), default=0)

    def replaced(tensors: Inputs) -> Inputs:
        return {name: stand_in(name, tensor, longest) for name, tensor in tensors.items()}

    return replace(case, calls=list(map(replaced, case.calls)), weights=replaced(case.weights))
