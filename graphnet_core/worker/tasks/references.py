"""Making a sample's tensors and right answers in a worker that never loads a plugin, and loading them in the others."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import torch

from graphnet_core.common.errors import MachineError
from graphnet_core.common.operators import record_operators
from graphnet_core.protocol.tasks import JobResult, ReferencesTask, Subject
from graphnet_core.samples.origin import MADE_UP
from graphnet_core.samples.sample import read_info
from graphnet_core.worker import handover
from graphnet_core.worker.devices.allocator import keep_freed_memory
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.model.workload import Workload
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import run_to_status
from graphnet_core.worker.tensors.randomness import look_random
from graphnet_core.worker.variants.jobs import Prepared, prepare_jobs


def save_references(task: ReferencesTask, channel: Channel) -> JobResult:
    """Return `ok` if any job can go on to a compiler. Those that cannot have been given their status."""
    return run_to_status(partial(_save_references, task, channel), "ok", channel, len(task.subjects))


def _save_references(task: ReferencesTask, channel: Channel) -> None:
    prepared = prepare_jobs(task.subjects, channel)
    for position, reference in prepared.references.items():
        with channel.only_for([position]):
            channel.record(
                baseline_precision=reference.baseline_precision,
                eager_error=reference.eager_error,
                allowed_error=reference.allowed_error,
                random_inputs=_are_made_up(reference.workload, task.subjects[position]),
            )
    try:
        handover.save(prepared, task.references)
    except OSError as error:
        problem = f"Cannot write the sample's tensors in {task.references}: {error.strerror}"
        raise MachineError(f"{problem}. Free some space, or set TMPDIR.") from None
    if prepared.references:
        first = next(iter(prepared.references.values()))
        channel.record(operators=_operators_of(first.workload))


def _operators_of(workload: Workload) -> list[str]:
    """Return the names of the ATen operators that one eager call runs."""
    step = workload.eager()
    inputs = workload.ready(step, 0)
    names = record_operators(lambda: step.function(*inputs))
    return sorted({name.partition("::")[2] for name in names})


def _are_made_up(workload: Workload, subject: Subject) -> bool:
    is_told = read_info(Path(subject.path)).get(MADE_UP) is True
    return is_told or not workload.values.real_sets or look_random(workload.input_sets[0].values())


def load_references(folder: str, subject: Subject, channel: Channel) -> Prepared:
    """Put this worker in the state that all sides share, and load what `save_references` saved."""
    pin_state(torch.device(subject.backend_info.device), subject.settings.threads or 1, subject.backend_info.precision)
    keep_freed_memory()
    torch.backends.cudnn.benchmark = True  # On a GPU, the other runtimes tune their convolutions too.
    torch.manual_seed(subject.settings.seed)
    prepared = handover.load(folder)
    channel.unfinished = list(prepared.references) or [0]  # A plain build has no references.
    return prepared
