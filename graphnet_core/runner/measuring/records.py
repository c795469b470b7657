"""Making a compiler's records from what its workers reported."""

from __future__ import annotations

from dataclasses import replace
from typing import Iterator, Mapping, Sequence

from graphnet_core.common.units import format_size
from graphnet_core.common.vocabulary import SAMPLE_PHASES
from graphnet_core.protocol.tasks import JobResult
from graphnet_core.results.record import METHOD, Record
from graphnet_core.results.store import log_name
from graphnet_core.runner.execution.running_task import TaskOutcome
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import Job, JobGroup

from .rotation import Pairing
from .speed import untimed, with_times

Outcome = TaskOutcome[JobResult]


def make_records(
    session: BackendSession,
    jobs: JobGroup,
    outcomes: Sequence[Outcome],
    eager: Outcome | None,
    pairings: Mapping[int, Pairing],
) -> Iterator[Record]:
    """Yield each job's record. `outcomes` are of the references' worker and the compiler's, as far as those ran."""
    for position, job in enumerate(jobs):
        record = _known_to_the_manager(session, job, jobs, outcomes)
        references, *own = (outcome.record_fields.get(position, {}) for outcome in outcomes)
        record = replace(record, **references)
        if session.info.precision != "float32":  # Otherwise it computes in the model's own dtype.
            record = replace(record, precision=session.info.precision)
        record = replace(record, **(own[0] if own else {}))
        if record.right or record.status == "lossy":
            of_eager = eager.record_fields.get(position, {}) if eager else {}
            record = replace(record, eager_memory_bytes=of_eager.get("eager_memory_bytes"))
            record = _timed(session, record, eager, pairings.get(position))
        if record.status == "ok":
            record = replace(record, warnings=[*record.warnings, *_warnings(session)])
        yield replace(record, compile_s=None) if session.settings.no_timing else record


def _timed(session: BackendSession, record: Record, eager: Outcome | None, pairing: Pairing | None) -> Record:
    if record.status == "lossy":  # It keeps its status, with times or without.
        timed = _timed(session, replace(record, status="ok"), eager, pairing)
        return replace(timed, status="lossy", phase=record.phase, error=record.error)
    if pairing is None:
        return untimed(record, None)
    if record.status == "untimed":
        return untimed(record, record.error)
    if eager and pairing.eager.ended:
        return untimed(record, f"eager could not be timed: {_result(session, eager).error}")
    return with_times(record, pairing, session.settings.trials)


def _known_to_the_manager(session: BackendSession, job: Job, group: JobGroup, outcomes: Sequence[Outcome]) -> Record:
    result, info, settings = _result(session, outcomes[-1]), session.info, session.settings
    endings = [outcome.ended for outcome in outcomes if outcome.ended]
    return Record(
        sample=job.sample.name,
        compiler=job.compiler,
        variant=job.variant,
        status=result.status,
        phase=result.phase,
        error=result.error,
        fault=result.fault,
        startup_s=info.start_up.seconds if info.start_up else None,
        wall_s=sum(ended.wall_s for ended in endings),
        peak_memory_bytes=max(ended.peak_memory_bytes for ended in endings),
        category=job.sample.category,
        task=job.sample.task,
        path=job.target[0] if job.target else None,
        backend=session.client.setup.backend,
        options=info.options,
        qualifier=info.qualifier,
        device=info.device,
        device_reason=info.device_reason,
        compiled_device=info.compiled_device,
        precision=info.precision,
        hardware=info.hardware,
        versions=info.versions,
        threads=settings.threads,
        weights=settings.weights,
        seed=settings.seed,
        target=settings.target,
        log=log_name(group[0].key),
        command=session.command(job.target, [one.variant for one in group]),
        method=METHOD,
    )


def _result(session: BackendSession, outcome: Outcome) -> JobResult:
    """Return the worker's own result, or else the one that its death means."""
    if outcome.result:
        return outcome.result
    assert outcome.ended
    if outcome.ended.reason == "timeout":
        limit = f"--timeout {session.settings.timeout:g} s"
        return JobResult("timeout", outcome.phase, f"the worker hung or was too slow: stopped at {limit}")
    if outcome.ended.reason == "memory":
        beside_eager = outcome.phase not in SAMPLE_PHASES and session.settings.is_timed
        shared = ", of which eager's worker held a part" if beside_eager else ""
        limit = format_size(session.slot.memory_limit) + shared
        return JobResult("out_of_memory", outcome.phase, f"the worker ran out of memory (limit {limit})")
    site = f" in {outcome.ended.crash_site}" if outcome.ended.crash_site else ""
    return JobResult("crashed", outcome.phase, f"the worker {outcome.death}{site}")


def _warnings(session: BackendSession) -> Iterator[str]:
    info = session.info
    if info.start_up_problem:
        yield f"its compile time includes start-up, since graphnet_start_up failed: {info.start_up_problem}"
    if session.device_shared:
        yield f"another run was using the same {'GPU' if info.accelerator is None else 'accelerator'}"
    if info.accelerator is not None:
        yield (
            f"unlike hardware: eager ran on {info.device} and the compiled model on "
            f"{info.compiled_device}, so the speedup is not the compiler's alone"
        )
