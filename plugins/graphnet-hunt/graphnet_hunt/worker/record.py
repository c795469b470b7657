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
from .triggers import trigger_of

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
        earlier = self.journal.findings.get(name, found)
        is_left_undone = earlier and earlier.is_draft and not self.steps.has_killed(f"shrinking {name}")
        if name in self.journal.findings and not is_left_undone:
            return
        if failure.status == "unsupported" and not self.is_graph:
            if len(case.steps) == 1:
                self.journal.note_finding(name, found)
            return
        self._enter(name, case, failure, is_draft=True)
        if failure.status in ("crashed", "timeout"):  # To shrink these would cost a worker for each trial.
            return self._enter(name, case, failure)
        shrinker = Shrinker(case, failure, partial(self._fails, name, failure))
        shrinker.shrink_program()
        # A pair that fails for its other operator alone is that operator's finding.
        if not shrinker.has_repeated or not (self.is_graph or case.subject in shrinker.case.operators):
            return self._withdraw(name, is_unrepeated=not shrinker.has_repeated)
        if self.is_graph:
            self.journal.note_blame(case.variant, "".join(shrinker.case.operators[-1:]))
        if not case.is_private or any(shrinker.keep(_with_stand_ins(shrinker.case)) for _ in range(STAND_IN_TRIES)):
            shrinker.shrink_values()
        if self.is_graph:  # Each of a graph's cases may lead to the same operators, which get one finding.
            draft, name = name, self._name(shrinker.case, _finding(shrinker.case, shrinker.failure), is_shrunk=True)
            if name not in self.journal.findings:
                self._enter(name, shrinker.case, shrinker.failure)
            return self._withdraw(draft)
        self._enter(name, shrinker.case, shrinker.failure)

    def _withdraw(self, name: str, is_unrepeated: bool = False) -> None:
        self.journal.note_finding(name, None, is_unrepeated)
        self._write(name, dict.fromkeys((".py", ".pt")))

    def _name(self, case: Case, found: Finding, is_shrunk: bool = False) -> str:
        """Findings with one name count as one. A graph's are named after their operators once they are shrunk."""
        title, origin = case.subject, case.name if self.is_graph else case.variant
        if is_shrunk:
            title, origin = "_".join(found.operators[-3:]), repr((found.operators, found.needs))
        stem = re.sub(r"\W+", "_", title.replace("nn.functional.", "")).strip("_")[-60:]
        key = [self.journal.path.name, origin, found.symptom]
        return f"{stem}-{case.dtype}-{hashlib.sha256(repr(key).encode()).hexdigest()[:6]}"

    def _fails(self, name: str, like: Failure, case: Case) -> Failure | None:
        with self.steps.taking(f"shrinking {name}"):
            failure = try_alone(self.worker, case)
        is_alike = failure and failure.status == like.status
        return failure if failure and is_alike and (like.fault or gist(failure.message) == gist(like.message)) else None

    def _enter(self, name: str, case: Case, failure: Failure, is_draft: bool = False) -> None:
        """Write the script and the finding. Unless this is a draft, the script is run, first in its brief form."""
        if case.is_private:  # It is a draft, or no stand-ins have shown it. An error may quote one of its values.
            is_error = failure.status not in ("wrong", "crashed", "timeout")
            failure = replace(failure, numbers="", message=gist(failure.message) if is_error else failure.message)
        found = _finding(case, failure)
        if is_draft:  # Only shrinking tells what it needs.
            found = replace(found, is_draft=True, needs=())
        if failure.status == "unsupported":
            return self.journal.note_finding(name, found)
        is_run = not is_draft and failure.status != "timeout"
        was_private, case = case.is_private, _with_stand_ins(case)
        versions = ", ".join(f"{key} {value}" for key, value in self.about["versions"].items() if "graphnet" not in key)
        operators = ", ".join(list(dict.fromkeys(found.operators))[:6])
        header = f"{self.about['compiler']} fails on {operators}: {found.message:.300}. Versions: {versions}."
        briefs = (True, False) if is_run else (False,)
        openings = [self.worker.repro(case.habits.written, case.shapes, brief) for brief in briefs]
        confirmed = False
        for number, opening in enumerate(dict.fromkeys(openings)):
            files = script_files(case, failure, header, opening, self.worker.device.type != "cpu")
            confirmed = is_run and self._shows(files, failure, f"script {number} of {name}")
            if confirmed:
                break
        self._write(name, files)
        needs = [*found.needs, "your own values"] if was_private and is_run and not confirmed else found.needs
        self.journal.note_finding(name, replace(found, needs=needs, confirmed=confirmed, script=f"{SCRIPTS}/{name}.py"))

    def _shows(self, files: Mapping[str, bytes | None], failure: Failure, work: str) -> bool:
        """A script that shows a crash kills this worker, and the next one reads that in the journal."""
        if self.steps.has_killed(work):
            return failure.status == "crashed"
        with self.steps.taking(work):
            return shows(files, failure) and failure.status != "crashed"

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
        trigger=trigger_of(case),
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

    return replace(case, calls=list(map(replaced, case.calls)), weights=replaced(case.weights), is_private=False)
