"""Making a sample's tensors and right answers, in a worker that never loads a plugin."""

from __future__ import annotations

from graphnet_core.common.errors import MachineError
from graphnet_core.protocol.tasks import JobResult, ReferencesTask
from graphnet_core.worker import handover
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import run_to_status
from graphnet_core.worker.variants.jobs import Prepared, prepare_jobs


def save_references(task: ReferencesTask, channel: Channel) -> JobResult:
    """Return `ok` if any job can go on to a compiler. Those that cannot have been given their status."""
    made: list[Prepared] = []
    result = run_to_status(lambda: made.append(prepare_jobs(task.subjects, channel)), "ok", channel, len(task.subjects))
    for prepared in made:
        for position, reference in prepared.references.items():
            with channel.only_for([position]):
                channel.record(
                    baseline_precision=reference.baseline_precision,
                    eager_error=reference.eager_error,
                    allowed_error=reference.allowed_error,
                )
        try:
            handover.save(prepared, task.references)
        except OSError as error:
            problem = f"Cannot write the sample's tensors in {task.references}: {error.strerror}"
            raise MachineError(f"{problem}. Free some space, or set TMPDIR.") from None
    return result
