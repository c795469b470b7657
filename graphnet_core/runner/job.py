"""One thing to measure."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

from graphnet_core.results.jobs import JobKey, variant_text
from graphnet_core.samples.find import SampleRef
from graphnet_core.vocabulary import Variant


@dataclass(frozen=True)
class Job:
    sample: SampleRef
    compiler: str
    """The name of a set-up."""
    variant: Variant | None = None

    @property
    def key(self) -> JobKey:
        return JobKey(self.sample.name, self.compiler, variant_text(self.variant))


OnPhase = Callable[[Job, str], None]
