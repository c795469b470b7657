"""What tells one job, and so one record, from another."""

from __future__ import annotations

import json
from typing import NamedTuple

from graphnet_core.common.variants import variant_words, without_precision
from graphnet_core.common.vocabulary import Variant


class JobKey(NamedTuple):
    sample: str
    compiler: str
    variant: str
    """As `variant_text` gives it."""

    @property
    def sample_and_variant(self) -> tuple[str, str]:
        """What compilers are compared on."""
        return self.sample, self.variant

    @property
    def rivalry(self) -> tuple[str, str]:
        """What all jobs share that are timed in turns, and among which an answer is chosen."""
        return self.sample, variant_text(without_precision(json.loads(self.variant or "null")))

    @property
    def label(self) -> str:
        return " ".join([self.sample, *variant_words(json.loads(self.variant))]) if self.variant else self.sample


def variant_text(variant: Variant | None) -> str:
    """The same for equal variants, and empty for the graph as captured."""
    return json.dumps(variant, sort_keys=True) if variant else ""
