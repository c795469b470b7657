"""Where to cut a run of operators, so that the pieces behave most as they do together."""

from __future__ import annotations

from itertools import accumulate
from typing import Sequence

from graphnet_core.features.debug.tasks import Operator

SHORT = 4
"""A part with at most this many operators is small enough to be an answer."""
DETOUR = 3
"""A cut may move this many operators further, to keep a view with the operator that reads it."""


class Cuts:
    """The places to cut one graph. A cut at `position` lies just before the operator of that number."""

    def __init__(self, operators: Sequence[Operator]) -> None:
        self._operators = operators
        self._crossing = _crossing_bytes(operators, [one.result_bytes for one in operators])
        self._views_crossing = _crossing_bytes(
            operators, [one.result_bytes if one.gives_view else 0 for one in operators]
        )

    def split(self, span: range, pieces: int) -> list[range]:
        """Split `span` into `pieces` of about equal length, or a short one into fewer to keep views with readers."""
        length = len(span) / pieces
        ideals = [span.start + length * number for number in range(1, min(pieces, len(span)))]
        cuts = {self._best_near(ideal, max(1, length / 4), span) for ideal in ideals}
        if len(span) <= SHORT:
            at_the_ends = max(self._views_crossing[span.start], self._views_crossing[span.stop])
            cuts = {position for position in cuts if self._views_crossing[position] <= at_the_ends}
        ends = sorted({span.start, *cuts, span.stop})
        return [range(start, stop) for start, stop in zip(ends, ends[1:])]

    def _best_near(self, ideal: float, reach: float, span: range) -> int:
        def harm(position: int) -> tuple[int, bool, bool, int, float]:
            """Rate the harms of a cut at `position`, the worst kind first."""
            distance = abs(position - ideal)
            return (
                self._views_crossing[position],  # A view is free in eager, but a compiler must copy one it returns.
                distance > reach,
                not self._operators[position].reads_matrix,  # Compilers fuse a layer with what follows it.
                self._crossing[position],
                distance,
            )

        return min((position for position in span[1:] if abs(position - ideal) <= reach + DETOUR), key=harm)


def _crossing_bytes(operators: Sequence[Operator], sizes: Sequence[int]) -> list[int]:
    """Return, for each position, the sum of the `sizes` of the results that are made before it and read after it."""
    last_reader = {source: reader for reader, operator in enumerate(operators) for source in operator.sources}
    changes = [0] * (len(operators) + 1)
    for source, reader in last_reader.items():
        changes[source + 1] += sizes[source]
        changes[reader + 1] -= sizes[source]
    return list(accumulate(changes))
