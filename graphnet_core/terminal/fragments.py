"""Saying that some samples are only parts of their model."""

from __future__ import annotations

from typing import Iterable

from graphnet_core.common.variants import variant_words
from graphnet_core.results.groups import group_by
from graphnet_core.results.record import Record
from graphnet_core.samples.origin import describe_shares


def fragment_notes(records: Iterable[Record]) -> list[str]:
    """Return a note for each size of each model that was not captured whole."""
    notes = []
    fragments = (record for record in records if record.is_fragment)
    for own in group_by(fragments, lambda record: (record.model, record.key.variant)).values():
        name = " ".join([str(own[0].model), *variant_words(own[0].variant)])
        measured = describe_shares({record.sample.rpartition("/")[2]: record.time_share or 0 for record in own})
        rest = f" Not captured: {describe_shares(own[0].uncaptured)}." if own[0].uncaptured else ""
        notes.append(
            f"{name} was not captured whole, so no figure here is the model's own. "
            f"Fragments, with their shares of its time: {measured}.{rest}"
        )
    return notes
