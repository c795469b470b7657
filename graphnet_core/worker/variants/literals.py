"""Which numbers among an operator's arguments are sizes of the input, written out by the capture.

At a batch of 1 and 128 tokens, `torch.ones(1, 128)` becomes `torch.ones(x.size(0), x.size(1))`.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, Callable, Mapping, Sequence

from torch import fx

from .editable import operator_name
from .reshape import reshaped
from .size import KnownSizes, Size, growing_with

_FACTORIES = ("zeros", "ones", "empty", "full", "rand", "randn")
_MASK_OFFSETS = (0, 1)
"""A mask may have a column more than there are tokens."""
_TABLE_OFFSETS = (0, 1, 2, -1)
"""Positions may start at 1 or 2, or leave out the last token."""


@dataclass(frozen=True)
class Guesses:
    """For what is made from nothing, such as a mask, where no operand shows what a number means."""

    one_is_batch: bool
    """A leading 1 is the batch."""
    equal_is_size: bool
    """A number that equals a size is that size."""


@dataclass(frozen=True)
class Call:
    node: fx.Node
    operand: Sequence[Size]
    """The shape of its first argument, if that is a tensor."""
    result: Sequence[int]
    """The shape of its result, as recorded."""
    known: KnownSizes
    guesses: Guesses
    value_of: Callable[[Any], Any]
    """What an argument is in this run."""

    def guess(self, number: Any, leading: bool = False, offsets: Sequence[int] = (0,)) -> Any:
        """The size that `number` seems to be, or else the number."""
        if type(number) is not int:
            return number
        if number == 1 and leading and self.guesses.one_is_batch:
            return next(iter(self.known.that_were(1)), number)
        if number > 1 and self.guesses.equal_is_size:
            near = (size.plus(n) for n in offsets if number - n > 1 for size in self.known.that_were(number - n))
            return next(near, number)
        return number


def with_sizes(call: Call) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """The node's arguments, with a `Size` in place of each number that is one."""
    node, name = call.node, operator_name(call.node)
    args: list[Any] = list(node.args)
    kwargs: dict[str, Any] = dict(node.kwargs)
    if name in _SHAPE_RULES:
        start = 0 if name in _FACTORIES else 1
        rule = _SHAPE_RULES[name]
        keyword = next((key for key in ("size", "shape") if isinstance(kwargs.get(key), (tuple, list))), None)
        if keyword:
            kwargs[keyword] = rule(call, kwargs[keyword])
        elif args[start:] and isinstance(args[start], (tuple, list)):
            args[start] = rule(call, args[start])
        elif name != "interpolate":
            args[start:] = rule(call, args[start:])
    elif name == "arange":
        end = min(len(args), 2) - 1
        args = [call.guess(number, offsets=_TABLE_OFFSETS) if n == end else number for n, number in enumerate(args)]
    elif name in ("getitem", "setitem") and call.operand:
        args[1] = _index(call, args[1])
    elif name in ("split", "split_with_sizes") and call.operand and args[1:] and isinstance(args[1], (tuple, list)):
        args[1] = _parts(args[1], call.operand[args[2] if args[2:] else kwargs.get("dim", 0)])
    elif name == "unflatten" and len(args) == 3 and type(args[1]) is int:
        axis = args[1] % len(call.operand)
        args[2] = _reshape(call, args[2], call.operand[axis : axis + 1], call.result[axis : axis + len(args[2])])
    return tuple(args), kwargs


def _reshape(call: Call, shape: Sequence[Any], operand: Sequence[Size], target: Sequence[int]) -> list[Any]:
    if len(shape) != len(target) or 0 in target:
        return list(shape)
    free = [axis for axis, number in enumerate(shape) if type(number) is not int or number == -1]
    changes = reshaped(operand, target, free, call.known)
    sizes = [number if axis in free else changes.get(axis, number) for axis, number in enumerate(shape)]
    values = list(map(call.value_of, sizes))
    if free and -1 not in values and math.prod(values) != math.prod(size.new for size in operand):
        sizes[free[0]] = -1  # it was rewritten for the length, and holds the batch too
    return sizes


def _parts(parts: Sequence[Any], whole: Size) -> list[Any]:
    """The largest part takes the change, as the patches do beside a class token."""
    sizes = list(parts)
    if whole.changes and all(type(part) is int for part in parts):
        sizes[sizes.index(max(parts))] = whole.plus(max(parts) - whole.recorded)
    return sizes


def _view(call: Call, shape: Sequence[Any]) -> list[Any]:
    return _reshape(call, shape, call.operand, call.result)


def _expand(call: Call, shape: Sequence[Any]) -> list[Any]:
    new_axes = [Size(1, 1)] * (len(shape) - len(call.operand))
    sizes: list[Any] = []
    for axis, (number, size) in enumerate(zip(shape, [*new_axes, *call.operand])):
        if size.changes and number == size.recorded:
            sizes.append(size)
        elif size.new == 1:
            sizes.append(call.guess(number, leading=axis == 0 and not _has_batch(call)))
        else:
            sizes.append(number)
    return sizes


def _has_batch(call: Call) -> bool:
    return any(size.changes and size.recorded == 1 for size in call.operand)


def _repeat(call: Call, counts: Sequence[Any]) -> list[Any]:
    """A dimension of 1 is repeated as it would be expanded. A count on any other is a true count."""
    old = [*[1] * (len(counts) - len(call.operand)), *(size.new for size in call.operand)]
    leading = not _has_batch(call)
    return [call.guess(n, leading and axis == 0) if old[axis] == 1 else n for axis, n in enumerate(counts)]


def _factory(call: Call, shape: Sequence[Any]) -> list[Any]:
    return [call.guess(number, axis == 0 and len(shape) > 1, _MASK_OFFSETS) for axis, number in enumerate(shape)]


def _interpolate(call: Call, shape: Sequence[Any]) -> list[Any]:
    """To another tensor's size, or else by the same factor as before."""
    sizes = []
    any_side_changes = any(size.changes for size in call.operand[2:])
    for number, size in zip(shape, call.operand[2:]):
        guessed = number if any_side_changes and not size.changes else call.guess(number)
        if type(guessed) is int and size.changes and call.guesses.equal_is_size:
            guessed = growing_with([size], number) or number
        sizes.append(guessed)
    return sizes


def _index(call: Call, index: Any) -> Any:
    parts = list(index) if isinstance(index, tuple) else [index]
    indexing = sum(part is not None and part is not ... for part in parts)
    axis = 0
    for position, part in enumerate(parts):
        if part is ...:
            axis += len(call.operand) - indexing
        elif part is not None:
            if isinstance(part, slice) and axis < len(call.operand):
                sliced = call.operand[axis]
                parts[position] = slice(_start(part.start, sliced), _stop(call, part.stop, sliced), part.step)
            axis += 1
    return tuple(parts) if isinstance(index, tuple) else parts[0]


def _start(start: Any, sliced: Size) -> Any:
    """The last 12 of 12 positions are all of them."""
    return None if sliced.changes and start == -sliced.recorded else start


def _stop(call: Call, stop: Any, sliced: Size) -> Any:
    if sliced.changes and stop == sliced.recorded:
        return sliced
    if not any(size.changes for size in call.operand):  # a table, such as that of positions
        return call.guess(stop, offsets=_TABLE_OFFSETS)
    return call.guess(stop) if sliced.changes else stop


_SHAPE_RULES: Mapping[str, Callable[[Call, Sequence[Any]], list[Any]]] = {
    **dict.fromkeys(("view", "reshape", "_unsafe_view"), _view),
    **dict.fromkeys(("expand", "broadcast_to"), _expand),
    **dict.fromkeys(("repeat", "tile"), _repeat),
    **dict.fromkeys((*_FACTORIES, *(f"new_{name}" for name in _FACTORIES)), _factory),
    "interpolate": _interpolate,
}
