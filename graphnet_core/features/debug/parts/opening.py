"""Turning the arguments of `minimize`, `explain` or `bisect` into one sample's jobs, and starting backends for them."""

from __future__ import annotations

import math
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, Mapping, Sequence

from graphnet_core.common.errors import UsageError
from graphnet_core.common.settings import Settings
from graphnet_core.common.variants import is_dynamic
from graphnet_core.common.vocabulary import Variant
from graphnet_core.results.store import writing
from graphnet_core.runner.environments.setups import Setup
from graphnet_core.runner.execution.probing import start_sessions
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.execution.slots import Slot, reserve_slots
from graphnet_core.runner.execution.worker_client import WorkerClient
from graphnet_core.runner.job import JobGroup, group_jobs
from graphnet_core.runner.models.captured import capture_models
from graphnet_core.runner.models.targets import Target, find_targets
from graphnet_core.runner.options import RunOptions
from graphnet_core.runner.plan import PlannedSample, list_jobs
from graphnet_core.samples.find import PathLike
from graphnet_core.samples.publish import require_room


def require_budget(budget: float) -> None:
    if not 0 < budget < math.inf:
        raise UsageError(f"--budget must be a number of seconds above 0, not {budget}.")


@dataclass(frozen=True)
class OpenSample:
    """One sample or model, and a slot of this machine on which backends can be started for it."""

    pieces: Sequence[PlannedSample]
    """There is one, unless a model that splits was opened as its graphs."""
    variants: Sequence[Variant | None]
    settings: Settings
    options: Mapping[str, Any]
    slot: Slot

    def groups(self, compiler: str) -> list[JobGroup]:
        """Return one group of jobs for each piece."""
        return group_jobs(list_jobs(self.pieces, self.variants, [compiler]))

    @contextmanager
    def backends(self, setups: Sequence[Setup]) -> Iterator[list[BackendSession]]:
        options = RunOptions(self.options, [setup.name for setup in setups])
        with ExitStack() as stack:
            clients = [stack.enter_context(WorkerClient(setup, self.slot)) for setup in setups]
            sessions = start_sessions(clients, self.slot, self.settings, options)
            options.require_used({one.client.setup.name: one.info for one in sessions}, lambda text: None)
            with writing(clients[0].scratch):
                yield sessions


@contextmanager
def open_sample(
    sample: Target,
    settings: Settings,
    variants: Sequence[Variant | None],
    *,
    options: Mapping[str, Any] | None = None,
    prefix: PathLike | None = None,
    inputs: Any = None,
    out: Path | None = None,
    overwrite: bool = False,
    as_graphs: bool = True,
) -> Iterator[OpenSample]:
    """Find the sample, or capture the model. Without `as_graphs`, a model stays the module that `run` measures."""
    if len({(variant or {}).get("dtype") for variant in variants}) > 1:
        raise UsageError("Give one --dtype: this command looks at one at a time.")
    if len(variants) > 1 and not is_dynamic(variants[0]):
        raise UsageError("Give one number for each --size: this command looks at one size at a time.")
    targets = find_targets([sample], prefix, inputs, options or {})
    if len(targets.samples) > 1:
        raise UsageError(f"{sample} holds {len(targets.samples)} samples. Name one, such as {targets.samples[0].path}.")
    if out is not None:
        if any(out.resolve() == found.path.resolve() for found in targets.samples):
            raise UsageError(f"--out {out} is the sample's own folder. Choose a new or empty folder.")
        require_room(out, overwrite, minimized=True)
    with capture_models(targets.models, variants, settings, lambda text: None, as_graphs) as captured:
        if captured.errors:
            raise UsageError(captured.errors[0])
        pieces = [*captured.samples, *(PlannedSample.of(ref, variants) for ref in targets.samples)]
        with reserve_slots(settings, 1) as (slot,):
            yield OpenSample(pieces, variants, settings, targets.compiler_options, slot)
