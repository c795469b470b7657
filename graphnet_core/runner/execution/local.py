"""Running jobs on this machine. Each slot times one at a time."""

from __future__ import annotations

import math
import queue
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from typing import Callable, Generator, Iterator, Mapping, Sequence

from graphnet_core.common.errors import UsageError
from graphnet_core.common.ownership import OwnedFolder
from graphnet_core.common.settings import Settings
from graphnet_core.results.record import Record
from graphnet_core.runner.environments.setups import resolve_setups
from graphnet_core.runner.job import JobGroup, OnPhase
from graphnet_core.runner.options import RunOptions

from .executors import Where
from .overlap import MOST_JOBS, Seat, SharedSlot
from .probing import start_session
from .session import BackendSession
from .slots import Slot, reserve_slots
from .worker_client import WorkerClient


class _SlotSessions:
    """A session runs one job at a time. So where jobs overlap, each has twins: copies with parents of their own."""

    def __init__(self, sessions: Mapping[str, BackendSession], at_once: int) -> None:
        self.shared = SharedSlot(at_once) if at_once > 1 else None
        self._idle = {}
        for name, session in sessions.items():
            twins = [replace(session, client=twin) for twin in session.client.twins(at_once - 1)]
            self._idle[name] = [*twins, session]
        self._clients = [session.client for session in sessions.values()]

    def measure(self, jobs: JobGroup, files: OwnedFolder, on_phase: OnPhase, seat: Seat | None) -> list[Record]:
        idle = self._idle[jobs[0].compiler]
        session = idle.pop()  # the last that was used, so that a twin starts its parent only if it is needed
        try:
            return session.measure(jobs, files, partial(on_phase, jobs[0]), seat=seat)
        finally:
            idle.append(session)

    def interrupt(self) -> None:
        if self.shared:
            self.shared.close()
        for client in self._clients:
            client.interrupt()


class LocalMachine:
    def __init__(self, slots: Sequence[Mapping[str, BackendSession]], overlap: bool) -> None:
        self._slots = slots
        self.backends = {name: session.planned for name, session in slots[0].items()}
        infos = [backend.info for backend in self.backends.values()]
        on_the_cpu = all(info.device == "cpu" and info.accelerator is None for info in infos)
        cores = len(next(iter(slots[0].values())).slot.cores)
        self.jobs_on_a_slot = min(cores, MOST_JOBS) if overlap and on_the_cpu else 1

    def execute(
        self, groups: Sequence[JobGroup], files: OwnedFolder, on_phase: OnPhase
    ) -> Generator[Record, None, None]:
        """Yields each record as its worker ends."""
        waiting = deque(groups)
        done: queue.SimpleQueue[tuple[list[Record], Seat | None] | BaseException] = queue.SimpleQueue()

        def work(slot: _SlotSessions) -> None:
            while True:
                try:
                    jobs = waiting.popleft()
                except IndexError:
                    return
                try:
                    seat = slot.shared.enter() if slot.shared else None
                    done.put((slot.measure(jobs, files, on_phase, seat), seat))
                except BaseException as error:
                    done.put(error)
                    return

        at_once = min(self.jobs_on_a_slot, math.ceil(len(groups) / len(self._slots)))
        slots = [_SlotSessions(sessions, at_once) for sessions in self._slots]
        threads = [threading.Thread(target=work, args=(slot,), daemon=True) for slot in slots for _ in range(at_once)]
        for thread in threads:
            thread.start()
        try:
            for _ in groups:
                result = done.get()
                if isinstance(result, BaseException):
                    raise result
                records, seat = result
                yield from records
                if seat:  # only now, since saving a record must not fall into another job's timing
                    seat.slot.leave(seat)
        finally:
            waiting.clear()
            for slot in slots:
                slot.interrupt()
            for thread in threads:
                thread.join()


@contextmanager
def local_machine(
    compilers: Sequence[str], where: Where, settings: Settings, options: RunOptions, notice: Callable[[str], None]
) -> Iterator[LocalMachine]:
    """Probe every backend on every slot, so that nothing starts up while something else is timed."""
    setups, jobs, overlap = resolve_setups(compilers, where.python), where.jobs, where.overlap
    if jobs > 1 and ":" in settings.device:
        raise UsageError(f"Jobs cannot share {settings.device}. Use --device cuda, which gives each job its own GPU.")
    with ExitStack() as stack:
        slots = stack.enter_context(reserve_slots(settings, jobs))

        def start_on(slot: Slot, cpu_reasons: Sequence[str | None]) -> dict[str, BackendSession]:
            clients = [stack.enter_context(WorkerClient(setup, slot.cores, slot.threads)) for setup in setups]
            with ThreadPoolExecutor(len(slot.cores) * jobs) as pool:
                try:
                    starting = [
                        pool.submit(start_session, client, slot, settings, options, reason)
                        for client, reason in zip(clients, cpu_reasons)
                    ]
                    # A core is idle during probing, so a second parent starts now. Its first job reports a failure.
                    if overlap and len(clients) < len(slot.cores):
                        pool.submit(clients[0].twins(1)[0].start)
                    return {setup.name: session.result() for setup, session in zip(setups, starting)}
                except BaseException:
                    for client in clients:
                        client.interrupt()
                    raise

        first = start_on(slots[0], [None for _ in setups])
        options.require_used([session.info.options for session in first.values()])
        # A backend is on the same kind of device in every slot.
        cpu_reasons = [session.info.device_reason for session in first.values()]
        yield LocalMachine([first, *(start_on(slot, cpu_reasons) for slot in slots[1:])], overlap)
