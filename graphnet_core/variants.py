"""The variants that `--size` asks for, and how one is written for people."""

from __future__ import annotations

import json
import math
from itertools import product
from operator import index
from typing import Iterable, Mapping, Sequence, Union

from .errors import UsageError, suggest
from .vocabulary import Variant

SIZE_NAMES = ("batch", "length", "side")
MAX_SIZE = 10_000_000
MAX_COMBINATIONS = 256

Sizes = Mapping[str, Union[int, Sequence[int]]]
"""Such as `{"batch": [1, 8], "length": 32}`."""


def size_variants(sizes: Sizes | None) -> list[Variant | None]:
    """One for each combination. Without sizes, the one variant None."""
    if not sizes:
        return [None]
    for name in sizes:
        if name not in SIZE_NAMES:
            known = ", ".join(SIZE_NAMES)
            raise UsageError(f"Unknown size '{name!s:.40}'.{suggest(str(name), SIZE_NAMES)} The sizes are {known}.")
    values = {name: _numbers(name, sizes[name]) for name in SIZE_NAMES if name in sizes}
    combinations = math.prod(map(len, values.values()))
    if combinations > MAX_COMBINATIONS:
        raise UsageError(f"--size makes {combinations} combinations, and the limit is {MAX_COMBINATIONS}.")
    return [{"sizes": dict(zip(values, numbers))} for numbers in product(*values.values())]


def _numbers(name: str, given: int | Sequence[int]) -> list[int]:
    try:
        numbers = sorted({index(number) for number in (given if isinstance(given, Iterable) else [given])})
    except TypeError:
        numbers = []
    if not numbers or numbers[0] < 1 or numbers[-1] > MAX_SIZE:
        raise UsageError(f"The size {name} takes whole numbers from 1 to {MAX_SIZE:,}, and not {given!r:.60}.")
    return numbers


def variant_words(variant: Variant | None) -> list[str]:
    """Such as `["batch=8", "length=32"]`."""
    settings = dict(variant or {})
    if isinstance(settings.get("sizes"), dict):
        settings = {**settings.pop("sizes"), **settings}
    return [f"{name}={value if isinstance(value, str) else json.dumps(value)}" for name, value in settings.items()]


def variant_label(variant: Variant | None) -> str:
    return " ".join(variant_words(variant)) or "as captured"
