"""Where to cut a run of operators, so that the pieces behave most as they do together."""

from __future__ import annotations

from itertools import accumulate
from typing import Sequence

from graphnet_core.protocol.tasks import Operator


class Cuts:
    """A cut at `position` lies just before the operator of that number."""

    def __init__(self, operators: Sequence[Operator]) -> None:
        self._operators = operators
        last_reader = {source: reader for reader, operator in enumerate(operators) for source in operator.sources}
        changes = [0] * (len(operators) + 1)
        for source, reader in last_reader.items():
            changes[source + 1] += operators[source].result_bytes
            changes[reader + 1] -= operators[source].result_bytes
        self._crossing_bytes = list(accumulate(changes))

    def split(self, span: range, pieces: int) -> list[range]:
        """Into that many of about equal length, or fewer if it is short."""
        if len(span) <= pieces:
            return [range(number, number + 1) for number in span]
        length = len(span) / pieces
        ideals = (span.start + length * number for number in range(1, pieces))
        cuts = {self._best_near(ideal, max(1, length / 4), span) for ideal in ideals}
        ends = sorted({span.start, *cuts, span.stop})
        return [range(start, stop) for start, stop in zip(ends, ends[1:])]

    def _best_near(self, ideal: float, reach: float, span: range) -> int:
        """Compilers fuse a layer with what follows it, so best is before a layer. Next best is where little crosses."""

        def harm(position: int) -> tuple[bool, int, float]:
            return not self._operators[position].reads_matrix, self._crossing_bytes[position], abs(position - ideal)

        return min((position for position in span[1:] if abs(position - ideal) <= reach), key=harm)
