"""What the target of a `view` or `reshape` becomes when its operand changes size.

Matching numbers is not enough: a batch of 1 equals any other 1, and 64 tokens equal a head's width. So the two shapes
are cut into groups that hold the same elements, and a change stays within its group:

    operand   [1, 64 | 256  ]
    target    [1, 64 | 4, 64]      more tokens change the first 64, and not the second
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from itertools import accumulate, product, takewhile
from operator import mul
from typing import Collection, Sequence

from .size import KnownSizes, Size, growing_with


@dataclass
class _Group:
    operand: list[Size] = field(default_factory=list)
    axes: list[int] = field(default_factory=list)
    """Of the target."""


def reshaped(
    operand: Sequence[Size], target: Sequence[int], free: Collection[int], known: KnownSizes
) -> dict[int, Size]:
    """By axis, the sizes that change. `target` is as recorded, and its `free` axes adapt by themselves, as -1 does."""
    changes: dict[int, Size] = {}
    groups = _groups(operand, target)
    for group in groups:
        changes.update(_take_paired_ones(group, target))
    for earlier, later in zip(groups, groups[1:]):
        # From [length, batch, width] to [rows, width], the batch goes with the length.
        if later is groups[-1] and len(later.axes) <= 1:
            while later.operand and later.operand[0].recorded == 1:
                earlier.operand.append(later.operand.pop(0))
    for group in groups:
        if group.axes and any(size.changes for size in group.operand):
            changes.update(_from_known_sizes(group, target, known) or _on_one_axis(group, target, free))
    return changes


def _groups(operand: Sequence[Size], target: Sequence[int]) -> list[_Group]:
    """A dimension of 1 between two groups starts the later one."""
    operand_starts = [1, *accumulate((size.recorded for size in operand), mul)]
    target_starts = [1, *accumulate(target, mul)]
    groups = {cut: _Group() for cut in sorted(set(operand_starts) & set(target_starts))}
    for size, start in zip(operand, operand_starts):
        groups[max(cut for cut in groups if cut <= start)].operand.append(size)
    for axis, start in enumerate(target_starts[:-1]):
        groups[max(cut for cut in groups if cut <= start)].axes.append(axis)
    return [group for group in groups.values() if group.operand or group.axes]


def _take_paired_ones(group: _Group, target: Sequence[int]) -> dict[int, Size]:
    """Where both sides start with dimensions of 1, a batch among them stays one of them."""
    operand_ones = list(takewhile(lambda size: size.recorded == 1, group.operand))
    target_ones = list(takewhile(lambda axis: target[axis] == 1, group.axes))
    paired = {}
    for position, size in enumerate(operand_ones):
        if size.changes and target_ones:
            axis = target_ones.pop(min(position, len(target_ones) - 1))
            paired[axis] = size
            group.operand.remove(size)
            group.axes.remove(axis)
    return paired


def _from_known_sizes(group: _Group, target: Sequence[int], known: KnownSizes) -> dict[int, Size]:
    """Such as 14×14 for 196. Empty if no combination has the right number of elements."""
    elements = math.prod(size.new for size in group.operand)
    options = [[*known.that_were(target[axis]), Size(target[axis], target[axis])] for axis in group.axes]
    fitting = [sizes for sizes in product(*options) if math.prod(size.new for size in sizes) == elements]
    fewest_changes = min(fitting, key=lambda sizes: sum(size.changes for size in sizes), default=())
    return {axis: size for axis, size in zip(group.axes, fewest_changes) if size.changes}


def _on_one_axis(group: _Group, target: Sequence[int], free: Collection[int]) -> dict[int, Size]:
    """Such as batch × heads. The outermost axis that can take the change does."""
    if any(axis in free for axis in group.axes):
        return {}
    for axis in sorted(group.axes, key=lambda axis: target[axis] == 1):
        size = growing_with(group.operand, target[axis])
        if size:
            return {axis: size}
    return {}
