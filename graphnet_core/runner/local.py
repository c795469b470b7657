"""Running jobs on this machine. Each slot times one sample at a time."""

from __future__ import annotations

import queue
import threading
from collections import deque
from contextlib import ExitStack, contextmanager, nullcontext
from functools import lru_cache
from typing import Callable, ContextManager, Generator, Iterator, Mapping, Sequence

from graphnet_core.common.errors import UsageError
from graphnet_core.common.ownership import OwnedFolder
from graphnet_core.common.settings import Settings
from graphnet_core.results.record import Record

from .environments.setups import resolve_setups
from .execution.claims import turn_on
from .execution.executors import Where
from .execution.probing import start_sessions
from .execution.session import BackendSession
from .execution.slots import Slot, reserve_slots
from .execution.worker_client import WorkerClient
from .job import OnPhase, SampleJobs
from .measuring.sample import measure_sample
from .options import RunOptions

Sessions = Mapping[str, BackendSession]
"""The sessions of one slot, by their compiler's name."""


class LocalMachine:
    def __init__(
        self, slots: Sequence[Sessions], turn: Callable[[], ContextManager[None]], on_wait: Callable[[], None]
    ) -> None:
        self._slots, self._turn, self._on_wait = slots, turn, on_wait
        self.backends = {name: session.planned for name, session in slots[0].items()}

    def turn(self) -> ContextManager[None]:
        return self._turn()

    def execute(
        self, samples: Sequence[SampleJobs], files: OwnedFolder, on_phase: OnPhase
    ) -> Generator[Record, None, None]:
        waiting = deque(samples)
        done: queue.SimpleQueue[list[Record] | BaseException] = queue.SimpleQueue()

        def work(sessions: Sessions) -> None:
            while True:
                try:
                    groups = waiting.popleft()
                except IndexError:
                    return
                try:
                    done.put(measure_sample(sessions, groups, files, on_phase, on_wait=self._on_wait))
                except BaseException as error:
                    done.put(error)
                    return

        seated = [sessions for sessions in self._slots for _ in range(next(iter(sessions.values())).slot.seats.count)]
        threads = [threading.Thread(target=work, args=(sessions,), daemon=True) for sessions in seated]
        for thread in threads:
            thread.start()
        try:
            for _ in samples:
                result = done.get()
                if isinstance(result, BaseException):
                    raise result
                yield from result
        finally:
            waiting.clear()
            for sessions in self._slots:
                for session in sessions.values():
                    session.client.interrupt()
            for thread in threads:
                thread.join()


@contextmanager
def local_machine(
    compilers: Sequence[str], where: Where, settings: Settings, options: RunOptions, notice: Callable[[str], None]
) -> Iterator[LocalMachine]:
    """Probe every backend on every slot, so that nothing starts up while something else is timed."""
    setups, jobs = resolve_setups(compilers, where.python), where.jobs
    if jobs > 1 and ":" in settings.device:
        raise UsageError(f"Jobs cannot share {settings.device}. Use --device cuda, which gives each job its own GPU.")

    @lru_cache(maxsize=None)
    def say_once() -> None:
        notice("Another GraphNet run is timing on the same cores, so the two take turns.")

    with ExitStack() as stack:
        slots = stack.enter_context(reserve_slots(settings, jobs))

        def turn() -> ContextManager[None]:
            names = [name for slot in slots for name in slot.names]
            return turn_on(names, say_once) if settings.is_timed else nullcontext()

        def start_on(slot: Slot, cpu_reasons: Sequence[str | None]) -> dict[str, BackendSession]:
            with turn():
                clients = [stack.enter_context(WorkerClient(setup, slot)) for setup in setups]
                sessions = start_sessions(clients, slot, settings, options, cpu_reasons, slot.threads * jobs)
                return {setup.name: session for setup, session in zip(setups, sessions)}

        first = start_on(slots[0], ())
        options.require_used({name: session.info for name, session in first.items()}, notice)
        # A backend is on the same kind of device in every slot.
        cpu_reasons = [session.info.device_reason for session in first.values()]
        yield LocalMachine([first, *(start_on(slot, cpu_reasons) for slot in slots[1:])], turn, say_once)
