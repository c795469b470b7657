"""Measuring one sample with its compilers, from the references to the records."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Callable, Mapping, Sequence

from graphnet_core.common.ownership import OwnedFolder
from graphnet_core.protocol.tasks import JobResult, Request
from graphnet_core.results.groups import group_by
from graphnet_core.results.record import Record
from graphnet_core.results.store import writing
from graphnet_core.runner.execution.blame import may_be_killed_from_outside, ran_out_of_memory
from graphnet_core.runner.execution.running_task import RunningTask
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import JobGroup, OnPhase, SampleJobs

from .entrant import Entrant, entering, write_log
from .rotation import Pairing, Side, take_turns


def measure_alone(
    session: BackendSession,
    jobs: JobGroup,
    files: OwnedFolder | None = None,
    deadline: float | None = None,
    audited: bool = True,
) -> list[Record]:
    """Measure a sample with one compiler. Without `files`, its log and code are not kept."""
    files = files or OwnedFolder(session.client.scratch)
    return measure_sample({jobs[0].compiler: session}, [jobs], files, deadline=deadline, audited=audited)


def measure_sample(
    sessions: Mapping[str, BackendSession],
    groups: SampleJobs,
    files: OwnedFolder,
    on_phase: OnPhase = lambda job, phase: None,
    deadline: float | None = None,
    audited: bool = True,
    on_wait: Callable[[], None] = lambda: None,
) -> list[Record]:
    """Return the records of all the jobs, and write their logs, artifacts and code to `files`.

    `on_wait` is called while another run has the turn to time.
    """
    with writing(files.path), ExitStack() as stack:
        entrants = [
            stack.enter_context(
                entering(sessions[jobs[0].compiler].for_variant(jobs[0].variant), jobs, on_phase, deadline, audited)
            )
            for jobs in groups
        ]
        for entrant in entrants:
            stack.callback(write_log, entrant, files)  # This runs after Ctrl-C too.
        if entrants[0].session.settings.is_timed:
            with entrants[0].session.turn(on_wait):
                _run_timed(_with_references(entrants))
        else:
            _run_untimed(_with_references(entrants))
        return [record for entrant in entrants for record in entrant.records(files)]


def _with_references(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Make each set of references once, and return the entrants whose sample can be judged."""
    for leader, *followers in group_by(entrants, lambda entrant: entrant.baseline).values():
        leader.references = leader.session.run(leader.references_request(), leader.label, leader.on_phase)
        for follower in followers:
            follower.leader = leader
    return [entrant for entrant in entrants if entrant.has_references]


def _run_untimed(entrants: Sequence[Entrant]) -> None:
    """Run the compilers' workers side by side, as far as the slot has seats for them."""

    def run(entrant: Entrant) -> None:
        entrant.outcome = entrant.session.run(entrant.own_request(), entrant.label, entrant.on_phase)

    if len(entrants) > 1:
        with ThreadPoolExecutor(len(entrants)) as pool:
            list(pool.map(run, entrants))
    elif entrants:  # In this thread, Ctrl-C reaches it.
        run(entrants[0])


def _run_timed(entrants: Sequence[Entrant]) -> None:
    """Time all in one rotation. One that may have failed through the others, or from outside, is tried again alone."""
    # A chip such as a TPU can be opened by only one process at a time.
    apart = [entrant for entrant in entrants if entrant.session.info.accelerator is not None]
    for company in ([entrant for entrant in entrants if entrant not in apart], *([entrant] for entrant in apart)):
        _rotate(company)
        for entrant in company:
            outcomes = [outcome for outcome in (entrant.outcome, entrant.eager) if outcome]
            lacked_room = len(company) > 1 and any(map(ran_out_of_memory, outcomes))
            if lacked_room or any(map(may_be_killed_from_outside, outcomes)):
                _rotate([entrant])


def _rotate(entrants: Sequence[Entrant]) -> None:
    """Compile one model after the other, time them in turns, and verify each. Only one worker runs at any time."""
    workers: list[RunningTask[JobResult]] = []

    def start(entrant: Entrant, request: Callable[[], Request[JobResult]]) -> RunningTask[JobResult]:
        room = entrant.session.slot.memory_limit - sum(worker.held_bytes for worker in workers)
        workers.append(entrant.session.client.start_task(replace(request(), memory_limit=room), entrant.on_phase))
        if workers[-1].outcome:
            entrant.session.require_sound_machine(workers[-1].outcome, entrant.label)
        return workers[-1]

    try:
        leaders = dict.fromkeys(entrant.leader for entrant in entrants)
        eagers = {leader: start(leader, leader.eager_request) for leader in leaders}
        compiled = {entrant: start(entrant, entrant.own_request) for entrant in entrants}
        for position in range(len(entrants[0].jobs) if entrants else 0):
            sides = {leader: Side(partial(worker.time_block, position)) for leader, worker in eagers.items()}
            for entrant, worker in compiled.items():
                entrant.pairings[position] = Pairing(sides[entrant.leader], Side(partial(worker.time_block, position)))
            take_turns([entrant.pairings[position] for entrant in entrants], entrants[0].session.settings.trials)
        for entrant, worker in compiled.items():
            entrant.eager, entrant.outcome = eagers[entrant.leader].finish(), worker.finish()
            for outcome in (entrant.eager, entrant.outcome):
                entrant.session.require_sound_machine(outcome, entrant.label)
    finally:
        for worker in workers:
            worker.abandon()
