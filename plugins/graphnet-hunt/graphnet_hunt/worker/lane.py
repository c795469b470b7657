"""A worker's loop, in which it takes each unit that is due and that no other worker holds."""

from __future__ import annotations

import fcntl
import time
import warnings
from pathlib import Path
from typing import Any, Mapping, Sequence

import torch._dynamo  # noqa: F401 (each compilation starts by resetting it)

from graphnet_core import Worker
from graphnet_hunt.journal import JOURNALS, Journal
from graphnet_hunt.plan import Unit

from .batches import Batches
from .case import Case
from .graphs import graph_cases
from .operators import operator_cases
from .opinfo import load_database, variant_of
from .record import Recorder
from .steps import Steps

LIFE_S = 240
"""After this long a worker makes way for a fresh one, since compilers keep memory from each compilation."""
EAGER_TIMEOUT_S = 10
"""Eager gets this long for one operator."""


def work(
    worker: Worker,
    folder: str,
    units: Sequence[Mapping[str, Any]],
    about: Mapping[str, Any],
    marker: str,
    deadline: float,
    expecttest: str,
) -> bool:
    """Return whether another worker should follow this one."""
    warnings.simplefilter("ignore")
    timeout = about["timeout"]
    retirement = min(deadline, time.time() + LIFE_S)
    for unit in (Unit(**fields) for fields in units):
        path = Path(folder, JOURNALS, unit.journal)
        with open(path, "ab") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:  # The worker that holds this journal will come to its later rounds too.
                continue
            journal = Journal(path)
            if unit.round != len(journal.rounds):
                continue
            if time.time() > retirement:
                return True
            is_graph = unit.graph is not None
            steps = Steps(Path(marker), journal, deadline, timeout, timeout if is_graph else EAGER_TIMEOUT_S)
            recorder = Recorder(worker, journal, steps, Path(folder), about, is_graph)
            cases = _cases(worker, unit, steps, about["seed"], expecttest)
            batches = Batches(worker, journal, steps, recorder, about["seed"], is_graph)
            if is_graph:
                for case in cases:
                    batches.try_graph(case)
            else:
                batches.try_operators(cases)
            journal.note_round(unit.round)
    return False


def _cases(worker: Worker, unit: Unit, steps: Steps, seed: int, expecttest: str) -> list[Case]:
    cases: list[Case] = []
    if unit.graph and not steps.has_killed(f"making round {unit.round}"):
        with steps.taking(f"making round {unit.round}", is_eager=True):
            cases += graph_cases(unit.graph, unit.round, seed, worker.variants)
    for name in unit.operators:
        for info in load_database(expecttest).get(name, ()):
            variant = variant_of(info)
            making = f"making round {unit.round} of {variant}"
            if not steps.has_killed(making) and not steps.journal.is_given_up(variant):
                with steps.taking(making, is_eager=True):
                    cases += operator_cases(info, unit.dtype, unit.round, seed)
    return cases
