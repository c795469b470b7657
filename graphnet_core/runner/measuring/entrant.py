"""One compiler's part in the measurement of a sample: the requests for its workers, and the files that they leave."""

from __future__ import annotations

from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Callable, Hashable, Iterable, Iterator

from graphnet_core.common.ownership import OwnedFolder, pieces_of
from graphnet_core.common.variants import missing_ability
from graphnet_core.protocol.tasks import BuildTask, EagerTask, JobResult, MeasureTask, ReferencesTask, Request, Subject
from graphnet_core.results.masking import masked
from graphnet_core.results.record import Record
from graphnet_core.results.store import ARTIFACTS, CODE, job_stem, log_name
from graphnet_core.runner.execution.running_task import TaskOutcome
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import JobGroup, OnPhase
from graphnet_core.samples.origin import MODULE

from .records import make_records
from .rotation import Pairing

_REFERENCES_LOG, _EAGER_LOG, _OWN_LOG = "references.log", "eager.log", "worker.log"


@dataclass(eq=False)
class Entrant:
    session: BackendSession
    jobs: JobGroup
    folder: Path
    """A scratch folder of its own."""
    on_phase: Callable[[str], None]
    deadline: float | None
    """The time by `time.monotonic` at which its workers are ended."""
    audited: bool
    leader: Entrant = field(init=False)
    """The entrant whose references and eager it uses, which may be itself."""
    references: TaskOutcome[JobResult] | None = None
    """Only a leader has these."""
    outcome: TaskOutcome[JobResult] | None = None
    """How its own worker ended."""
    eager: TaskOutcome[JobResult] | None = None
    pairings: dict[int, Pairing] = field(default_factory=dict)
    """The times of each job, by its position."""

    def __post_init__(self) -> None:
        self.leader = self
        for name in ("references", ARTIFACTS, CODE):
            (self.folder / name).mkdir()

    @property
    def label(self) -> str:
        return self.jobs[0].key.label

    @property
    def baseline(self) -> Hashable:
        """Return all that its references and its eager depend on. Entrants that agree in it share them."""
        info, setup = self.session.info, self.session.client.setup
        libraries = tuple(info.versions.get(name) for name in ("python", "torch", "numpy"))
        lacks = missing_ability(self.jobs[0].variant or {}, info.abilities)
        # A user's module needs packages that another interpreter may lack.
        packages = self.jobs[0].sample.path.with_name(MODULE).exists() and setup.python
        is_tf32 = info.precision == "tf32"
        return libraries, frozenset(setup.env.items()), info.device, is_tf32, lacks and (setup.name, lacks), packages

    @property
    def has_references(self) -> bool:
        found = self.leader.references
        return found is not None and found.result == JobResult("ok")

    def references_request(self) -> Request[JobResult]:
        return self._request(ReferencesTask(self._subjects, str(self.folder / "references")), _REFERENCES_LOG)

    def eager_request(self) -> Request[JobResult]:
        return self._request(EagerTask(self._subjects[0], str(self.folder / "references")), _EAGER_LOG)

    def own_request(self) -> Request[JobResult]:
        code = str(self.folder / CODE) if self._keeps_code else None
        references = str(self.leader.folder / "references")
        if self.session.settings.build_only:
            return self._request(BuildTask(self._subjects, references, str(self.folder / ARTIFACTS), code), _OWN_LOG)
        epilogue, first = self.session.settings.epilogue, self.jobs[0]
        folder = epilogue.folder_of(first.compiler, first.variant) if epilogue else None
        return self._request(MeasureTask(self._subjects, references, code, self.audited, folder), _OWN_LOG)

    def records(self, files: OwnedFolder) -> list[Record]:
        """Copy its artifacts and code to `files`, under the first job's name, and return its records."""
        mask, stem = self.session.client.mask, job_stem(self.jobs[0].key)
        artifacts = _keep(self.folder / ARTIFACTS, files, f"{ARTIFACTS}/{stem}", pieces_of)
        code = _keep(self.folder / CODE, files, f"{CODE}/{stem}", partial(_masked_text, mask=mask.code))
        outcomes = [outcome for outcome in (self.leader.references, self.outcome) if outcome]
        records = []
        for record in make_records(self.session, self.jobs, outcomes, self.eager, self.pairings):
            record = masked(record, self.leader.session.client.mask)  # Its worker made the references.
            if record.status == "built":
                record = replace(record, artifacts=list(artifacts), artifact_bytes=sum(artifacts.values()))
            if code:
                record = replace(record, code=list(code))
            elif self._keeps_code and record.worked:
                record = replace(record, warnings=[*record.warnings, "no code was kept: its log may say why"])
            records.append(Record.from_json(masked(record, mask).to_json()))  # what is saved must open again
        return records

    def log(self) -> Iterator[bytes]:
        """Yield the masked output of all its workers."""
        own, leaders = self.session.client.mask, self.leader.session.client.mask
        for file in (self.leader.folder / _REFERENCES_LOG, self.leader.folder / _EAGER_LOG, self.folder / _OWN_LOG):
            if file.exists():
                yield from _masked_text(file, lambda text: own.text(leaders.text(text)))

    @property
    def _subjects(self) -> list[Subject]:
        return [self.session.subject(job.sample.path, job.variant) for job in self.jobs]

    @property
    def _keeps_code(self) -> bool:
        return self.session.settings.keep_code and self.session.info.can_keep_code

    def _request(self, task: ReferencesTask | EagerTask | MeasureTask | BuildTask, log: str) -> Request[JobResult]:
        return self.session.request(task, self.folder / log, self.deadline, len(self.jobs))


@contextmanager
def entering(
    session: BackendSession, jobs: JobGroup, on_phase: OnPhase, deadline: float | None, audited: bool
) -> Iterator[Entrant]:
    with TemporaryDirectory(dir=session.client.scratch) as folder:
        yield Entrant(session, jobs, Path(folder), partial(on_phase, jobs[0]), deadline, audited)


def write_log(entrant: Entrant, files: OwnedFolder) -> None:
    files.write({log_name(entrant.jobs[0].key): entrant.log()})


def _keep(made: Path, files: OwnedFolder, folder: str, read: Callable[[Path], Iterable[bytes]]) -> dict[str, int]:
    """Copy what a worker `made` to `folder`, and return the sizes by the files' new names.

    Code and engines can hold weights, so only their owner can read them.
    """
    found = {f"{folder}/{file.name}": file for file in sorted(made.iterdir(), key=lambda f: (len(f.name), f.name))}
    if found:
        files.write({name: read(file) for name, file in found.items()}, private=True)
    return {name: file.stat().st_size for name, file in found.items()}


def _masked_text(file: Path, mask: Callable[[str], str]) -> Iterator[bytes]:
    """Yield the masked content of a file, which is read only then. A binary file would break, and stays as it is."""
    content = file.read_bytes()
    is_binary = b"\0" in content and file.suffix != ".log"
    yield content if is_binary else mask(content.decode(errors="surrogateescape")).encode(errors="surrogateescape")
