"""Turning parsed JSON or TOML into dataclasses, with messages for people."""

from __future__ import annotations

import re
from typing import Any, TypeVar

T = TypeVar("T")

_KINDS = {"str": "a string", "int": "a whole number", "float": "a number", "array": "a list", "object": "a table"}


class Invalid(ValueError):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key} {problem}".strip())
        self.key = key
        self.problem = problem


def validated(data: Any, kind: type[T]) -> T:
    """Convert `data` to `kind`, ignoring unknown keys. Python 3.8 must be able to evaluate `kind`'s annotations."""
    import msgspec  # It is imported only here, because workers' environments lack it.

    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        text, _, place = str(error).partition(" - at `$")
        key = place.strip(".`")
        if missing := re.fullmatch(r"Object missing required field `(\w+)`", text):
            raise Invalid(f"{key}.{missing[1]}".lstrip("."), "is missing") from None
        if expected := re.match(r"Expected `(\w+)", text):
            raise Invalid(key, f"must be {_KINDS.get(expected[1], expected[1])}") from None
        raise Invalid(key, text.replace("Invalid enum value", "has the unknown value")[:80]) from None
