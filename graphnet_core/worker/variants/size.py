"""A number that changes with the sizes of a graph's inputs."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Sequence

from torch import fx


@dataclass(frozen=True)
class Size:
    """It is the product of the dimensions in `sources`, times `factor`, plus `offset`."""

    recorded: int
    new: int
    sources: tuple[tuple[fx.Node, int], ...] = ()
    """Each is a tensor and an axis."""
    factor: Fraction = Fraction(1)
    offset: int = 0

    @property
    def changes(self) -> bool:
        return self.new != self.recorded

    def plus(self, offset: int) -> Size:
        return Size(self.recorded + offset, self.new + offset, self.sources, self.factor, self.offset + offset)


def growing_with(sizes: Sequence[Size], recorded: int) -> Size | None:
    """A size that grows as the product of `sizes` does. None if that makes it no whole number."""
    changing = [size for size in sizes if size.changes]
    factor = Fraction(recorded, math.prod(size.recorded for size in changing))
    new = factor * math.prod(size.new for size in changing)
    if new.denominator != 1:
        return None
    return Size(recorded, int(new), tuple(source for size in changing for source in size.sources), factor)


class KnownSizes:
    """The dimensions that have changed so far in a run."""

    def __init__(self) -> None:
        self._sizes: dict[tuple[int, int], Size] = {}

    def add(self, recorded: int, new: int, source: tuple[fx.Node, int]) -> Size:
        """Equal sizes keep their first source, so that the graph asks for each once."""
        if recorded == new:
            return Size(recorded, new)
        size = self._sizes.pop((recorded, new), None) or Size(recorded, new, (source,))
        self._sizes[recorded, new] = size
        return size

    def that_were(self, recorded: int) -> list[Size]:
        """The latest first."""
        return [size for size in reversed(self._sizes.values()) if size.recorded == recorded]
