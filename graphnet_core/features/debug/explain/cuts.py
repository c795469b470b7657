"""Where to cut a run of operators, so that the pieces behave most as they do together."""

from __future__ import annotations

from itertools import accumulate
from typing import Sequence

from graphnet_core.features.debug.tasks import Operator

SHORT = 4
"""A part of so few operators is an answer already."""
DETOUR = 3
"""A cut goes so many operators further, to keep a view with what reads it."""


class Cuts:
    """A cut at `position` lies just before the operator of that number."""

    def __init__(self, operators: Sequence[Operator]) -> None:
        self._operators = operators
        self._crossing = _crossing_bytes(operators, [one.result_bytes for one in operators])
        self._views_crossing = _crossing_bytes(
            operators, [one.result_bytes if one.gives_view else 0 for one in operators]
        )

    def split(self, span: range, pieces: int) -> list[range]:
        """Into that many of about equal length. A short one gives fewer, rather than part a view from its reader."""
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
            """The worst first."""
            distance = abs(position - ideal)
            return (
                self._views_crossing[position],  # free in eager, but a compiler must copy a view that it returns
                distance > reach,
                not self._operators[position].reads_matrix,  # compilers fuse a layer with what follows it
                self._crossing[position],
                distance,
            )

        return min((position for position in span[1:] if abs(position - ideal) <= reach + DETOUR), key=harm)


def _crossing_bytes(operators: Sequence[Operator], sizes: Sequence[int]) -> list[int]:
    """For each position, the sum of the `sizes` of the results that are made before it and read after it."""
    last_reader = {source: reader for reader, operator in enumerate(operators) for source in operator.sources}
    changes = [0] * (len(operators) + 1)
    for source, reader in last_reader.items():
        changes[source + 1] += sizes[source]
        changes[reader + 1] -= sizes[source]
    return list(accumulate(changes))
