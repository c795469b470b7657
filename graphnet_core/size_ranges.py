"""What a backend is told about inputs whose sizes change from call to call."""

from typing import Dict, Mapping, NamedTuple, Sequence, Tuple


class SizeRange(NamedTuple):
    name: str
    """Dimensions with the same name are equal in every call."""
    low: int
    high: int


Dynamic = Tuple[Mapping[int, SizeRange], ...]
"""For each input, its dimensions that change, by axis. Empty if none does."""


def size_ranges(calls: Sequence[Sequence[Sequence[int]]]) -> Dynamic:
    """`calls` has the shapes of the inputs in each call."""
    names: Dict[Tuple[int, ...], str] = {}
    dynamic = []
    for shapes in zip(*calls):
        changing = {axis: sizes for axis, sizes in enumerate(zip(*shapes)) if len(set(sizes)) > 1}
        for sizes in changing.values():
            names.setdefault(sizes, f"size{len(names)}")
        dynamic.append({axis: SizeRange(names[sizes], min(sizes), max(sizes)) for axis, sizes in changing.items()})
    return tuple(dynamic) if names else ()
