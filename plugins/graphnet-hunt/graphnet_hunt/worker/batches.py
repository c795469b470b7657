"""Trying many cases in one compilation, which is split only if it fails as a whole."""

from __future__ import annotations

import re
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, NamedTuple, Sequence

from graphnet_core import Worker
from graphnet_hunt.journal import REFUSALS, Journal

from .case import Case, Inputs
from .compiling import Compiled, as_failure
from .judge import Failure, is_defined, judge
from .opinfo import reseed
from .parts import part_of, spans_without
from .record import Recorder
from .steps import HANG, Steps
from .values import variations

LARGEST_BATCH = 48
AS_GIVEN = "as given"


class Trial(NamedTuple):
    inputs: Inputs
    want: Sequence[Any]


@dataclass
class Batches:
    worker: Worker
    journal: Journal
    steps: Steps
    recorder: Recorder
    seed: int
    is_graph: bool
    _trials: dict[str, dict[str, Trial]] = field(default_factory=dict)

    def try_operators(self, cases: Sequence[Case]) -> None:
        batch: list[Case] = []
        for own in _by_variant(cases):
            if len(batch) + len(own) > LARGEST_BATCH:
                self._try(batch)
                batch = []
            batch += own
        self._try(batch)

    def try_graph(self, case: Case) -> None:
        """One bug would hide the others, so the parts between the operators that are to blame are then tried."""
        self._try([case])
        left_out: set[str] = set()
        while self.journal.blamed[case.variant] - left_out and self._trials_of(case):
            left_out |= self.journal.blamed[case.variant]
            whole = case.on(*(trial.inputs for trial in self._trials_of(case).values()))
            for start, end in spans_without(case, left_out):
                name = f"{case.name}, steps {start} to {end}"
                if name not in self.journal.cases and not self.steps.has_killed(f"cutting {name}"):
                    with self.steps.taking(f"cutting {name}", is_eager=True):
                        part = part_of(whole, start, end)
                    self._try([replace(part, name=name)] if part else [])
        self._trials.pop(case.name, None)

    def _try(self, batch: Sequence[Case]) -> None:
        """The splitting depends on the batch and the journal alone, so the next worker finds the same parts."""
        cases = [case for case in batch if self._is_due(case) and self._trials_of(case)]
        if not cases:
            return
        work = f"{batch[0].name}, batch {zlib.crc32(repr([case.name for case in batch]).encode())}"
        deaths = self.journal.deaths[work]
        if len(batch) > 1:
            failed = None if work in self.journal.split or deaths else self._run(cases, work)
            if failed:
                self.journal.note_split(work, failed[1].message)
            if work in self.journal.split or deaths:
                for part in _parts(batch, self.journal.split.get(work, "")):
                    self._try(part)
            return
        # The first crash may have been the late effect of an earlier case, so a crash must happen twice.
        is_hang = bool(deaths) and HANG in deaths[-1]["how"]
        failed = self._death(deaths[-1]) if is_hang or len(deaths) > 1 else self._run(cases, work)
        if failed:
            self._record(cases[0], *failed)
            self._finish(cases, ran=False)

    def _death(self, death: dict[str, str]) -> tuple[str, Failure]:
        if HANG in death["how"]:
            return death["values"], Failure("timeout", f"it did not end within {self.steps.timeout:g} seconds")
        return death["values"], Failure("crashed", f"the process {death['how']}")

    def _is_due(self, case: Case) -> bool:
        return case.name not in self.journal.cases and (self.is_graph or not self.journal.is_given_up(case.variant))

    def _run(self, cases: Sequence[Case], work: str) -> tuple[str, Failure] | None:
        """Record each wrong answer. If the batch raises, return the name of the values and the error."""
        trials = [self._trials_of(case) for case in cases]
        values, status, results = AS_GIVEN, "compile_error", {}
        try:
            with self.steps.taking(work, values):
                compiled, status = Compiled(self.worker, cases), "runtime_error"
            for values in dict.fromkeys(name for own in trials for name in own):
                with self.steps.taking(work, values):
                    results[values] = compiled.call([own.get(values, own[AS_GIVEN]).inputs for own in trials])
        except Exception as error:
            if len(cases) == 1:
                self._judge(cases[0], {name: own[0] for name, own in results.items()})
            return values, as_failure(self.worker, error, status)
        for position, case in enumerate(cases):
            self._judge(case, {name: own[position] for name, own in results.items()})
        self._finish(cases, ran=True)
        return None

    def _judge(self, case: Case, results: dict[str, Any]) -> None:
        for values, trial in self._trials_of(case).items():
            work = _eager_work(case, values)
            if values not in results or self.steps.has_killed(work):
                continue
            with self.steps.taking(work, is_eager=True):
                failure = judge(case, trial.inputs, results[values], trial.want, self.worker.device)
            if failure:
                self._record(case, values, failure)
                if values == AS_GIVEN:  # Its other values would only show the same bug.
                    return

    def _record(self, case: Case, values: str, failure: Failure) -> None:
        trials = self._trials_of(case)
        inputs = trials.get(values, trials[AS_GIVEN]).inputs
        if failure.status == "wrong" or values == AS_GIVEN or is_defined(case, inputs):
            earlier = case.calls if case.shapes else case.calls[:1]
            calls = earlier if inputs is earlier[-1] else (*earlier, inputs)
            self.recorder.record(case.on(*calls), failure)

    def _finish(self, cases: Sequence[Case], ran: bool) -> None:
        self.journal.note_cases(((case.name, case.subject, case.variant) for case in cases), ran)
        for case in cases:
            self._trials.pop(case.name, None)

    def _trials_of(self, case: Case) -> dict[str, Trial]:
        """Return the sets of values that eager accepts, with its results. There are none if it rejects the first."""
        if case.name not in self._trials:
            trials = self._trials[case.name] = {}
            self._add_trial(trials, case, AS_GIVEN, case.inputs)
            reseed(self.seed, case.name, case.dtype)
            later = [(f"call {number}", call) for number, call in enumerate(case.calls) if number]
            for values, inputs in (later or list(variations(case, self.is_graph))) if trials else ():
                self._add_trial(trials, case, values, inputs)
        return self._trials[case.name]

    def _add_trial(self, trials: dict[str, Trial], case: Case, values: str, inputs: Inputs) -> None:
        work = _eager_work(case, values)
        if not self.steps.has_killed(work):
            with self.steps.taking(work, is_eager=True), suppress(Exception):
                if case.is_valid():
                    trials[values] = Trial(inputs, case.eager(inputs))


def _eager_work(case: Case, values: str) -> str:
    """Values that crash eager are no finding. They are not tried again for that operator."""
    return f"eager on {case.subject}, {values}"


def _by_variant(cases: Sequence[Case]) -> list[list[Case]]:
    return [list(own) for _, own in groupby(cases, key=lambda case: case.variant)]


def _parts(batch: Sequence[Case], error: str) -> Sequence[Sequence[Case]]:
    """Take out the cases whose operators the error names. If it names none, split by operator, and then in three."""
    words = {re.sub(r"^node_|_\d+$", "", word) for word in re.findall(r"\w+", error)}
    named = [case for case in batch if words & {*case.habits.atens, *(n.rpartition(".")[2] for n in case.operators)}]
    names = {case.name for case in named}
    if 0 < len(named) < len(batch):
        few = [[case] for case in named[:REFUSALS]]  # If the compiler lacks the operator, these give it up.
        return [*few, [case for case in batch if case.name not in names], named[REFUSALS:]]
    variants = _by_variant(batch)
    if len(variants) > 1:
        return variants
    size = (len(batch) + 2) // 3
    return [batch[start : start + size] for start in range(0, len(batch), size)]
