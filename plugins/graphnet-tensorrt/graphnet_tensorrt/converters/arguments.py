"""Reading an operator's arguments."""

from __future__ import annotations

from typing import Any, Mapping, Sequence


def named_arguments(target: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, Any]:
    """All of them by name, with the defaults of those left out."""
    schema = target._schema.arguments
    return {**{a.name: a.default_value for a in schema}, **{a.name: v for a, v in zip(schema, args)}, **kwargs}
