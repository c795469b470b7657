"""Turning the arguments of `minimize` or `explain` into one sample's jobs, and a backend that is ready for them."""

from __future__ import annotations

import math
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Iterator, Mapping, Sequence

from graphnet_core.common.errors import UsageError
from graphnet_core.common.settings import Settings
from graphnet_core.common.variants import is_dynamic
from graphnet_core.common.vocabulary import Variant
from graphnet_core.results.store import writing
from graphnet_core.runner.environments.setups import resolve_setups
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import JobGroup, group_jobs
from graphnet_core.runner.models.captured import capture_models
from graphnet_core.runner.models.targets import Target, find_targets
from graphnet_core.runner.options import RunOptions
from graphnet_core.runner.plan import PlannedSample, list_jobs
from graphnet_core.runner.sessions import open_backend
from graphnet_core.samples.find import PathLike
from graphnet_core.samples.publish import require_room


def require_budget(budget: float) -> None:
    if not 0 < budget < math.inf:
        raise UsageError(f"--budget must be a number of seconds above 0, not {budget}.")


@contextmanager
def open_sample(
    sample: Target,
    compiler: str,
    settings: Settings,
    variants: Sequence[Variant | None],
    *,
    options: Mapping[str, Any] | None = None,
    python: PathLike | None = None,
    prefix: PathLike | None = None,
    inputs: Any = None,
    out: Path | None = None,
    overwrite: bool = False,
) -> Iterator[tuple[BackendSession, list[JobGroup]]]:
    """Yield the backend's session and the sample's jobs: one group, or one for each piece of a model that splits."""
    if len({(variant or {}).get("dtype") for variant in variants}) > 1:
        raise UsageError("Give one --dtype: a graph is taken apart in one at a time.")
    if len(variants) > 1 and not is_dynamic(variants[0]):
        raise UsageError("Give one number for each --size: a graph is taken apart at one size at a time.")
    targets = find_targets([sample], prefix, inputs, options or {})
    if len(targets.samples) > 1:
        raise UsageError(f"{sample} holds {len(targets.samples)} samples. Name one, such as {targets.samples[0].path}.")
    if out is not None:
        if any(out.resolve() == found.path.resolve() for found in targets.samples):
            raise UsageError(f"--out {out} is the sample's own folder. Choose a new or empty folder.")
        require_room(out, overwrite, minimized=True)
    (setup,) = resolve_setups([compiler], python)
    run_options = RunOptions(targets.compiler_options, [compiler])
    with ExitStack() as stack:
        captured = stack.enter_context(
            capture_models(targets.models, variants, settings, lambda text: None, as_graphs=True)
        )
        if captured.errors:
            raise UsageError(captured.errors[0])
        samples = [*captured.samples, *(PlannedSample.of(ref, variants) for ref in targets.samples)]
        session = stack.enter_context(open_backend(setup, settings, run_options))
        with writing(session.client.scratch):
            yield session, group_jobs(list_jobs(samples, variants, [compiler]))
