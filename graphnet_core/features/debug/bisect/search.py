"""`bisect` from start to end: the two given releases, and the search between them."""

from __future__ import annotations

import re
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Callable, Iterator, Literal, Mapping, Sequence

from graphnet_core.common.errors import BackendUnavailable, UnknownCompiler, UsageError, shortened
from graphnet_core.common.settings import Settings
from graphnet_core.common.variants import Sizes, plan_variants
from graphnet_core.features.debug.parts.opening import OpenSample, open_sample
from graphnet_core.features.debug.parts.race import Race, measure_with_each
from graphnet_core.results.outcome import headline, symptom
from graphnet_core.results.record import Record
from graphnet_core.runner.environments.setups import Setup, resolve_setups
from graphnet_core.runner.execution.probing import start_session
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.execution.worker_client import WorkerClient
from graphnet_core.runner.models.targets import Target
from graphnet_core.runner.options import RunOptions
from graphnet_core.samples.find import PathLike
from graphnet_core.terminal.text import figure

from .releases import NotInstalled, Releases

LEAST_SLOWDOWN = 1.1
"""The bad release must take this many times as long as the good one, or the noise would steer the search."""
_CANNOT_RUN = (NotInstalled, BackendUnavailable, UnknownCompiler)


@dataclass(frozen=True)
class Step:
    version: str
    verdict: Literal["good", "bad", "skipped"]
    detail: str


@dataclass(frozen=True)
class Bisected:
    package: str
    last_good: str
    first_bad: str
    skipped: list[str]
    """The releases between those two, which could not be judged. Any of them may be the first bad one."""
    change: Literal["failure", "slower"]
    steps: list[Step]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def bisect(
    sample: Target,
    compiler: str,
    package: str,
    good: str,
    bad: str,
    settings: Settings | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    python: PathLike | None = None,
    prefix: PathLike | None = None,
    on_step: Callable[[Step], None] = lambda step: None,
    inputs: Any = None,
    sizes: Sizes | None = None,
    dtypes: Sequence[str] | str | None = None,
    backward: bool = False,
    dynamic: bool = False,
) -> Bisected:
    """Find the neighbouring releases between which a sample went bad, as `graphnet bisect` does.

    To find the release that mended it, give a `good` that is newer than `bad`.
    """
    settings = replace(settings or Settings(), keep_code=False, no_timing=False)
    if settings.build_only:
        raise UsageError("Failures of --build-only cannot be bisected.")
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]*", package):
        raise UsageError(f"--package takes a package's name, such as onnxruntime, and not '{package}'.")
    for flag, version in (("--good", good), ("--bad", bad)):
        if not re.fullmatch(r"v?\d[\w.!+-]*", version):
            raise UsageError(f"{flag} takes a version, such as 1.20.1, and not '{version}'.")
    (setup,) = resolve_setups([compiler], python)
    variants, releases = plan_variants(sizes, dtypes, backward, dynamic), Releases(package, setup.python)
    opening = open_sample(sample, settings, variants, options=options, prefix=prefix, inputs=inputs, as_graphs=False)
    with opening as opened:
        return _Bisection(opened, setup, package, releases, on_step).run(releases.between(good, bad))


@dataclass
class _Bisection:
    opened: OpenSample
    setup: Setup
    package: str
    releases: Releases
    on_step: Callable[[Step], None]
    steps: list[Step] = field(default_factory=list)

    def run(self, versions: Sequence[str]) -> Bisected:
        """Search `versions`, of which the first is said to be good, and the last bad."""
        with ExitStack() as stack:
            ends = []
            for version in (versions[0], versions[-1]):
                try:
                    ends.append(stack.enter_context(self._backend(version)))
                except _CANNOT_RUN as error:
                    raise UsageError(f"{self.package} {version} does not run here. {error}") from None
            good, bad = (self._measure([session], is_timed=False)[0] for session in ends)
            if not good.right:
                raise UsageError(f"--good {versions[0]} is not good: {good.sample} is {_outcome(good)}")
            if bad.right:  # Only a timed run shows a slowdown, or a false time.
                good, bad = self._measure(ends, is_timed=True)
            self._require_worse(good, bad, versions)
            self._note(Step(versions[0], "good", _outcome(good)))
            self._note(Step(versions[-1], "bad", _outcome(bad)))
            last_good, first_bad = self._narrow(versions, ends, bad)
        skipped = list(versions[versions.index(last_good) + 1 : versions.index(first_bad)])
        return Bisected(self.package, last_good, first_bad, skipped, "slower" if bad.right else "failure", self.steps)

    def _require_worse(self, good: Record, bad: Record, versions: Sequence[str]) -> None:
        if bad.against_compiler:
            return
        race = Race(good, bad)
        if race.untimed:
            version = versions[0 if race.untimed is good else -1]
            raise UsageError(f"With {self.package} {version}, {good.sample} cannot be judged: {_outcome(race.untimed)}")
        if race.speedup.value < LEAST_SLOWDOWN or race.speedup.low <= 1:
            raise UsageError(
                f"--bad {versions[-1]} is not bad: {bad.sample} is right, and takes {figure(bad.compiled_ms, ' ms')} "
                f"against {figure(good.compiled_ms, ' ms')}. A slowdown must be {LEAST_SLOWDOWN - 1:.0%} or more, and "
                f"beyond the noise. Does {self.setup.name} use {self.package}?"
            )

    def _narrow(self, versions: Sequence[str], ends: Sequence[BackendSession], bad: Record) -> tuple[str, str]:
        left = list(versions)
        while len(left) > 2:
            middle = len(left) // 2
            try:
                with self._backend(left[middle]) as session:
                    step = self._judge(left[middle], session, ends, bad)
            except _CANNOT_RUN as error:
                step = Step(left[middle], "skipped", shortened(" ".join(str(error).split()), 300))
            self._note(step)
            if step.verdict == "skipped":
                del left[middle]
            else:
                left = left[middle:] if step.verdict == "good" else left[: middle + 1]
        return left[0], left[1]

    def _judge(self, version: str, session: BackendSession, ends: Sequence[BackendSession], bad: Record) -> Step:
        if not bad.right:
            (record,) = self._measure([session], is_timed=bad.fails_only_when_timed)
            if record.right or symptom(record) == symptom(bad):
                return Step(version, "good" if record.right else "bad", _outcome(record))
            return Step(version, "skipped", f"it fails in another way: {_outcome(record)}")
        # The two ends are timed again in turns with it, so that the machine's drift cancels.
        record, fast, slow = self._measure([session, *ends], is_timed=True)
        untimed = Race(record, fast).untimed or Race(record, slow).untimed
        if untimed:
            return Step(version, "skipped", _outcome(untimed))
        is_nearer_to_slow = Race(fast, record).speedup.value > Race(record, slow).speedup.value
        beside = f"beside {figure(fast.compiled_ms)} for the good one and {figure(slow.compiled_ms)} for the bad"
        return Step(version, "bad" if is_nearer_to_slow else "good", f"{_outcome(record)}, {beside}")

    def _measure(self, sessions: Sequence[BackendSession], is_timed: bool) -> list[Record]:
        """Return a record for each session: of the sizes of `--dynamic`, the first that fails, or else the largest."""
        sessions = [replace(one, settings=replace(one.settings, no_timing=not is_timed)) for one in sessions]
        (jobs,) = self.opened.groups(self.setup.name)
        by_session = zip(*measure_with_each(sessions, jobs))
        return [next((record for record in own if not record.right), own[-1]) for own in by_session]

    @contextmanager
    def _backend(self, version: str) -> Iterator[BackendSession]:
        """Start the backend with this release. Its environment is in the workers' scratch folder, and goes with it."""
        with WorkerClient(self.setup, self.opened.slot) as client:
            client.setup = replace(self.setup, python=self.releases.install(version, client.scratch / "environment"))
            options = RunOptions(self.opened.options, [self.setup.name])
            session = start_session(client, self.opened.slot, self.opened.settings, options)
            client.setup = replace(client.setup, name=f"{self.setup.name} with {self.package} {version}")
            yield session

    def _note(self, step: Step) -> None:
        self.steps.append(step)
        self.on_step(step)


def _outcome(record: Record) -> str:
    if record.status == "ok":
        return f"right in {figure(record.compiled_ms, ' ms')}"
    return "right" if record.right and not record.error else f"{record.status}: {headline(record)}"
