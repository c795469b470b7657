"""Turning a minimized graph into what a compiler's maintainers want: a short script, and the compiler's own input."""

from __future__ import annotations

import shutil
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

from graphnet_core.common.errors import shortened
from graphnet_core.features.debug.parts.cutter import Cutter, Draft, OutOfTime, require_time
from graphnet_core.features.debug.parts.repro import header, tolerance_of
from graphnet_core.features.debug.parts.repro_purposes import mentions_error, shows
from graphnet_core.features.debug.tasks import Attempt, Inputs, NativeTask, ScriptTask
from graphnet_core.results.outcome import headline, symptom
from graphnet_core.results.record import Record
from graphnet_core.samples.sample import COMMANDS, NATIVE, REPRO, read_sample

from .simplify import Simplifier

MOST_OPERATORS = 12
"""The inputs of a larger graph are not simplified, since its sizes seldom change one at a time."""
SEEN_IN_ONE_CALL = (None, "values", "imprecise", "integers", "shape", "dtype", "structure")
_CLAIMS = {"wrong": "gives a wrong answer", "crashed": "crashes"}


@dataclass(frozen=True)
class ShortScript:
    source: str
    causes: list[str]
    task: ScriptTask


@dataclass
class Reporter:
    """This writes the short script and the compiler's own input for `draft`, which may be published."""

    cutter: Cutter
    draft: Draft
    record: Record
    """The draft's failure."""
    deadline: float
    _shown: tuple[ScriptTask, Attempt] | None = field(default=None, init=False)
    """The last attempt that showed the failure."""

    def short_script(self) -> ShortScript | None:
        """Return a script that shows the failure in one call in a fresh process, or None if there is none."""
        code = self.draft.code
        if self.record.device != "cpu" or code.gradients or code.shapes or self.record.fault not in SEEN_IN_ONE_CALL:
            return None
        compiler = self.cutter.compiler
        sources = dict.fromkeys([compiler.whole if code.written else compiler.brief, compiler.whole])
        causes: list[str] = []
        with suppress(OutOfTime):
            calls = range(code.calls if self.record.phase != "compile" else 1)
            found = next(((one, call) for one, call in product(sources, calls) if self._fails(one, Inputs(call))), None)
            if found and len(self.draft.operators) <= MOST_OPERATORS:
                simplifier = Simplifier(Inputs(found[1]), lambda inputs: self._fails(found[0], inputs))
                causes, arguments = simplifier.causes, read_sample(self.draft.folder).arguments
                sizes = {size for argument in arguments for size in argument.meta.shape}
                simplifier.simplify([*code.inputs, *code.bound], code.strided, sizes)
        return self._confirmed(*self._shown, causes) if self._shown else None

    def add_native_input(self, script: ShortScript) -> bool:
        """Add the compiler's own input to the draft, if its commands fail on it too. Say whether they do."""
        if not self.cutter.compiler.has_native_input or self.draft.code.written:
            return False
        session, folder = self.cutter.session, self.cutter.new_folder()
        ran = session.run_task(NativeTask(replace(script.task, to=str(folder))), NATIVE).result
        if ran is None or not ran.code:
            return False
        # The commands must fail as the record did, and not for want of a program. The shell adds 128 to a signal.
        signs = {"wrong": "Not equal to tolerance" in ran.printed, "crashed": not 0 < ran.code <= 128}
        if not signs.get(self.record.status, mentions_error(self.record, ran.printed)):
            return False
        (folder / COMMANDS).write_text(session.client.mask.code((folder / COMMANDS).read_text()))
        shutil.move(str(folder), self.draft.folder / NATIVE)
        return True

    def _fails(self, compiler_code: str, inputs: Inputs) -> bool | None:
        """Try one script, and remember it if it shows the failure. The result is that of a `simplify.Test`."""
        require_time(self.deadline)
        session, tolerance = self.cutter.session, tolerance_of(self.record)
        subject, folder = session.subject(self.draft.folder), str(self.cutter.new_folder())
        task = ScriptTask(subject, self.draft.code, compiler_code, tolerance, inputs, folder)
        outcome = session.run_task(task, REPRO, self.deadline)
        attempt = outcome.result or Attempt("dies", f"the worker {outcome.death}")
        if self._is_the_failure(attempt) and Path(folder, REPRO).exists():
            self._shown = task, attempt
            return True
        return False if attempt.ending == "agrees" else None

    def _is_the_failure(self, attempt: Attempt) -> bool:
        as_record = replace(self.record, error=attempt.actual)
        if self.record.status == "wrong":
            return attempt.ending == "differs"
        if self.record.status == "crashed":
            return attempt.ending == "dies" and symptom(as_record) == symptom(self.record)
        # A plugin may reword an error, so only the attempts are compared exactly.
        earlier = replace(self.record, error=self._shown[1].actual) if self._shown else as_record
        is_alike = symptom(earlier) == symptom(as_record)
        return attempt.ending == "raises" and is_alike and mentions_error(self.record, attempt.printed)

    def _confirmed(self, task: ScriptTask, attempt: Attempt, causes: list[str]) -> ShortScript | None:
        mask, record = self.cutter.session.client.mask, self.record
        claim = " ".join([f"{record.title} {_CLAIMS.get(record.status, 'raises an error')} here.", *causes])
        actual = attempt.actual if record.status == "wrong" else headline(record).replace("the worker was ", "")
        source = "\n".join(
            [
                header(claim, record, self.cutter.session.client.setup.env),
                mask.code(Path(task.to, REPRO).read_text(encoding="utf-8")).rstrip(),
                f"# Actual:   {shortened(mask.text(' '.join(actual.split())), 200)}\n",
            ]
        )
        ran = self.cutter.replay(self.draft, source)
        return ShortScript(source, causes, task) if ran and shows(record, ran.code, ran.printed) else None
