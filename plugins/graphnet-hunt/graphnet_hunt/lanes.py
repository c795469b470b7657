"""Keeping a worker on each seat of a session until the work or the time is used up."""

from __future__ import annotations

import json
import threading
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any, Mapping, Sequence

from graphnet_core import Session, WorkerError

from .journal import JOURNALS, Journal
from .plan import Unit


class Lanes:
    """A lane is a thread that starts one worker after another. Workers share out the units by locking journals."""

    def __init__(
        self,
        session: Session,
        folder: Path,
        units: Sequence[Unit],
        scratch: Path,
        deadline: float,
        arguments: Mapping[str, Any],
    ) -> None:
        self._session, self._folder, self._deadline = session, folder, deadline
        self._arguments = {**arguments, "folder": str(folder), "units": list(map(asdict, units)), "deadline": deadline}
        self._stopped = False
        self._errors: list[Exception] = []
        markers = [scratch / f"lane-{n}" for n in range(min(session.seats, len({unit.journal for unit in units})))]
        self._threads = [threading.Thread(target=self._keep_working, args=[one], daemon=True) for one in markers]

    def __enter__(self) -> Lanes:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped = True  # The session's end kills the workers, which is no compiler's crash.

    def have_ended(self, within: float) -> bool:
        """Wait for at most that many seconds. An error that stopped a lane is raised here."""
        until = time.monotonic() + within
        for thread in self._threads:
            thread.join(max(0, until - time.monotonic()))
        if self._errors:
            raise self._errors[0]
        return not any(thread.is_alive() for thread in self._threads)

    def _keep_working(self, marker: Path) -> None:
        try:
            while not self._stopped and time.time() < self._deadline and self._run_worker(marker):
                pass
        except Exception as error:
            self._errors.append(error)

    def _run_worker(self, marker: Path) -> bool:
        """Return whether work is left. A worker keeps a note of its present step in `marker`, in case it dies."""
        marker.write_text("")
        try:
            return self._session.call("graphnet_hunt.worker.lane:work", marker=str(marker), **self._arguments)
        except WorkerError as error:
            if self._stopped or time.time() >= self._deadline:
                return False
            step = marker.read_text().partition("\n")[0]
            if not step or not error.death:  # It died outside any step, or the hunt's own code raised.
                raise
            journal, work, values = json.loads(step)
            Journal(self._folder / JOURNALS / journal).note_death(work, values, error.death)
            return True
