"""The search for the parts that matter. It knows operators only by their numbers, and takes times to be noisy.

Bisection would go astray at its first misreading. This measures every piece of whatever it splits, keeps all the
figures, and believes a split only if the pieces still show what the part showed.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Callable, Sequence

from .cuts import SHORT

FIRST_PARTS = 8
"""The graph is first split into this many parts, or fewer if each is then at most `SHORT`."""
LEAST_SHOWN = 0.5
"""If the pieces show less than this share of a part's loss or gain, the cut went through its cause."""
MOST_SHOWN = 2
"""If the pieces show more than this multiple of a part's loss or gain, the cut is to blame, as by copying a view."""
LOSSES, GAINS = 1, -1


@dataclass(frozen=True)
class Reading:
    lost_ms: float = 0.0
    stands_out: bool = False


class Refinement:
    """The state of the search. `parts` never overlap, and are the best so far whenever `measure` is called."""

    def __init__(self, measure: Callable[[range], Reading], split: Callable[[range, int], Sequence[range]]) -> None:
        self._measure, self._split = measure, split
        self.parts: dict[range, Reading] = {}
        self._final: set[range] = set()

    def survey(self, whole: range) -> None:
        for span in self._split(whole, min(FIRST_PARTS, math.ceil(len(whole) / SHORT))):
            self.parts[span] = self._measure(span)

    def refine(self, sign: int, count: int) -> None:
        """Split parts until the `count` largest losses, or gains, are in parts that cannot be split.

        Follow one part to its end before turning to the next, so that an early stop has named some operators.
        """
        pieces: Sequence[range] = ()
        while True:
            largest = self._ranked(list(self.parts), sign)[:count]
            candidates = [*self._ranked(pieces, sign)[:1], *largest]
            span = next((span for span in candidates if len(span) > 1 and span not in self._final), None)
            if span is None:
                return
            pieces = self._take_apart(span, sign)

    def _ranked(self, spans: Sequence[range], sign: int) -> list[range]:
        notable = [span for span in spans if self.parts[span].stands_out and sign * self.parts[span].lost_ms > 0]
        return sorted(notable, key=lambda span: -sign * self.parts[span].lost_ms)

    def _take_apart(self, span: range, sign: int) -> Sequence[range]:
        """Try to split a part, and return the pieces that took its place, if any did."""
        halves = self._split(span, 2)
        if len(halves) == 1:
            self._final.add(span)
            return ()
        pieces = {piece: self._measure(piece) for piece in halves}
        if not self._agree(pieces, span, sign):  # The part's own reading may have been the odd one.
            self.parts[span] = self._measure(span)
            if not self._ranked([span], sign):
                return ()
        if not self._agree(pieces, span, sign) and len(span) > 2:  # The cut may have been in a bad place.
            pieces = {piece: self._measure(piece) for piece in _around(halves[1].start, span)}
        # Either there is no good place to cut, or the loss is spread so evenly that no piece would be named.
        if not self._agree(pieces, span, sign) or not any(reading.stands_out for reading in pieces.values()):
            self._final.add(span)
            return ()
        del self.parts[span]
        self.parts.update(pieces)
        return list(pieces)

    def _agree(self, pieces: dict[range, Reading], span: range, sign: int) -> bool:
        """Say whether the pieces show about the loss, or the gain, of the part that they are cut from."""
        shown = sum(max(0.0, sign * reading.lost_ms) for reading in pieces.values())
        share = shown / abs(self.parts[span].lost_ms)
        return share >= LEAST_SHOWN and (share <= MOST_SHOWN or len(span) > SHORT)


def _around(cut: int, span: range) -> list[range]:
    """Split `span` so that one piece holds the operators on both sides of `cut`."""
    reach = max(1, len(span) // 4)
    start, stop = max(span.start, cut - reach), min(span.stop, cut + reach)
    return [piece for piece in (range(span.start, start), range(start, stop), range(stop, span.stop)) if piece]
