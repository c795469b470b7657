"""Splitting a series of noisy measurements into stretches of one level each. All values are logarithms."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Sequence

from .noise import Measured, smallest_clear_change


@dataclass(frozen=True)
class Level:
    first: int
    """The position in the series of the level's first measurement."""
    mean: float
    weight: float
    """The inverse of the mean's variance."""


def find_levels(series: Sequence[Measured], threshold: float, critical: float) -> list[Level]:
    """Start with a level for each measurement, and join the most alike neighbours until all differ clearly."""
    levels = [Level(position, point.value, point.sd**-2) for position, point in enumerate(series)]

    def gap_after(position: int) -> tuple[bool, float]:
        """Return whether the gap to the next level is clear, and its size in standard deviations."""
        one, other = levels[position : position + 2]
        sd = math.sqrt(1 / one.weight + 1 / other.weight)
        size = abs(other.mean - one.mean)
        return size > smallest_clear_change(sd, threshold, critical), size / sd

    gaps = [gap_after(position) for position in range(len(levels) - 1)]
    while gaps:
        position = gaps.index(min(gaps))
        is_clear, _ = gaps.pop(position)
        if is_clear:
            break
        levels[position : position + 2] = [_joined(*levels[position : position + 2])]
        for neighbour in (position - 1, position):
            if 0 <= neighbour < len(gaps):
                gaps[neighbour] = gap_after(neighbour)
    return levels


def _joined(one: Level, other: Level) -> Level:
    weight = one.weight + other.weight
    return Level(one.first, (one.mean * one.weight + other.mean * other.weight) / weight, weight)
