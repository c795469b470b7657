"""Running jobs on this machine, one at a time on each slot."""

from __future__ import annotations

import queue
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Generator, Iterator, Mapping, Sequence

from graphnet_core.errors import UsageError
from graphnet_core.ownership import OwnedFolder
from graphnet_core.results.record import Record
from graphnet_core.runner.environments.setups import Setup
from graphnet_core.runner.job import JobGroup, OnPhase
from graphnet_core.runner.options import RunOptions
from graphnet_core.settings import Settings

from .probing import start_session
from .session import BackendSession
from .slots import Slot, reserve_slots
from .worker_client import WorkerClient


class LocalMachine:
    def __init__(self, slots: Sequence[Mapping[str, BackendSession]]) -> None:
        self._slots = slots
        self.backends = {name: session.planned for name, session in slots[0].items()}

    def execute(
        self, groups: Sequence[JobGroup], files: OwnedFolder, on_phase: OnPhase
    ) -> Generator[Record, None, None]:
        """Yields each record as its worker ends."""
        waiting = deque(groups)
        done: queue.SimpleQueue[list[Record] | BaseException] = queue.SimpleQueue()

        def work(sessions: Mapping[str, BackendSession]) -> None:
            while True:
                try:
                    jobs = waiting.popleft()
                except IndexError:
                    return
                try:
                    done.put(sessions[jobs[0].compiler].measure(jobs, files, partial(on_phase, jobs[0])))
                except BaseException as error:
                    done.put(error)
                    return

        threads = [threading.Thread(target=work, args=(sessions,), daemon=True) for sessions in self._slots]
        for thread in threads:
            thread.start()
        try:
            for _ in groups:
                result = done.get()
                if isinstance(result, BaseException):
                    raise result
                yield from result
        finally:
            waiting.clear()
            for session in (session for sessions in self._slots for session in sessions.values()):
                session.client.interrupt()
            for thread in threads:
                thread.join()


@contextmanager
def local_machine(
    setups: Sequence[Setup], settings: Settings, options: RunOptions, jobs: int
) -> Iterator[LocalMachine]:
    """Probes every backend on every slot, so that nothing starts up while something else is timed."""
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
                    return {setup.name: session.result() for setup, session in zip(setups, starting)}
                except BaseException:
                    for client in clients:
                        client.interrupt()
                    raise

        first = start_on(slots[0], [None for _ in setups])
        options.require_used([session.info.options for session in first.values()])
        # A backend is on the same kind of device in every slot.
        cpu_reasons = [session.info.device_reason for session in first.values()]
        yield LocalMachine([first, *(start_on(slot, cpu_reasons) for slot in slots[1:])])
