"""Declaring a backend's options, and checking a user's values against them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Mapping, Sequence

from graphnet_core.errors import UsageError, suggest

_BOOLEANS = {"true": True, "yes": True, "on": True, "1": True}
_BOOLEANS.update({"false": False, "no": False, "off": False, "0": False})


@dataclass(frozen=True)
class Option:
    """One option of a backend. It has the type of its default."""

    default: bool | int | float | str
    help: str = ""
    choices: Sequence[Any] = ()
    minimum: float | None = None

    def parse(self, text: str) -> Any:
        """The value that `text` stands for. A ValueError says what was expected."""
        kind = type(self.default)
        try:
            value = _BOOLEANS[text.lower()] if kind is bool else kind(text)
        except (KeyError, ValueError):
            raise ValueError({bool: "true or false", int: "a whole number"}.get(kind, "a number")) from None
        if self.choices and value not in self.choices:
            raise ValueError("one of " + ", ".join(map(str, self.choices)))
        if self.minimum is not None and not float(value) >= self.minimum:
            raise ValueError(f"{self.minimum} or more")
        return value


def resolve_options(backend: str, declared: Mapping[str, Option], given: Mapping[str, str]) -> dict[str, Any]:
    """Every declared option with its value, given or default."""
    values = {key: option.default for key, option in declared.items()}
    for key, text in given.items():
        if key not in declared:
            known = f"Its options: {', '.join(declared)}." if declared else "It takes no options."
            raise UsageError(f"Backend '{backend}' has no option '{key}'.{suggest(key, declared)} {known}")
        try:
            values[key] = declared[key].parse(text)
        except ValueError as expected:
            raise UsageError(f"Option '{key}' of '{backend}' must be {expected}, not '{text}'.") from None
    return values
