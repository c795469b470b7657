"""The search for the fewest operators that still fail. It knows operators only by their numbers."""

from __future__ import annotations

from functools import lru_cache
from typing import Callable, Sequence, Tuple

Part = Tuple[int, ...]
Test = Callable[[Part], bool]


def shrink(sources: Sequence[Sequence[int]], test: Test) -> Part:
    """Return a part that fails, and stops failing without any one of its operators. The whole is taken to fail.

    `sources` has, for each operator in order, those that it reads. Each part that fails `test` is smaller than the last
    one that did, so a caller can stop the search at any time and keep that.
    """
    fails = lru_cache(maxsize=None)(test)
    whole = tuple(range(len(sources)))
    start = whole[: _bisect(0, len(whole), lambda size: fails(whole[:size]))]
    # The failure appeared with the last operator, so what feeds that is tried first.
    part = (
        _failing_suffix(_last_with_ancestors(start, sources), fails, start)
        or _failing_suffix(start, fails, start)
        or start
    )
    return _drop_operators(part, fails)


def _bisect(passing: int, failing: int, fails: Callable[[int], bool]) -> int:
    while failing - passing > 1:
        middle = (passing + failing) // 2
        passing, failing = (passing, middle) if fails(middle) else (middle, failing)
    return failing


def _last_with_ancestors(part: Part, sources: Sequence[Sequence[int]]) -> Part:
    needed = set(part[-1:])
    for number in reversed(part):
        if number in needed:
            needed.update(sources[number])
    return tuple(sorted(needed))


def _failing_suffix(part: Part, fails: Test, known: Part) -> Part | None:
    """Return the shortest end of `part` that fails. Try short ones first, because they are likely and quick."""
    passing, size = 0, 1
    while passing < len(part):
        if part[-size:] == known or fails(part[-size:]):
            return part[-_bisect(passing, size, lambda length: fails(part[-length:])) :]
        passing, size = size, min(2 * size, len(part))
    return None


def _drop_operators(part: Part, fails: Test) -> Part:
    """Drop ever shorter runs of operators from anywhere in `part`, as long as the rest still fails."""
    length = len(part) // 2
    while length:
        before, position = part, 0
        while position < len(part):
            rest = part[:position] + part[position + length :]
            if rest and fails(rest):
                part = rest
            else:
                position += length
        length = 1 if length == 1 and part != before else length // 2
    return part
