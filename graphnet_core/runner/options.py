"""Sharing out `--option` values among the compilers of a run."""

from __future__ import annotations

from typing import Any, Callable, Mapping, Sequence

from graphnet_core.common.errors import UsageError, suggest
from graphnet_core.protocol.tasks import BackendInfo
from graphnet_core.runner.environments.setups import as_texts


class RunOptions:
    """`COMPILER:KEY` is for that compiler. A plain `KEY` is for each one that offers its value, and one must."""

    def __init__(self, given: Mapping[str, Any], names: Sequence[str]) -> None:
        self._shared: dict[str, str] = {}
        self._own: dict[str, dict[str, str]] = {name: {} for name in names}
        for key, value in as_texts(given, "Option ").items():
            name, colon, own_key = key.rpartition(":")
            if colon and name not in names:
                raise UsageError(f"Option '{key}' is for '{name}', which is not in this run ({', '.join(names)}).")
            if colon or len(names) == 1:
                self._own[name or names[0]][own_key] = value
            else:
                self._shared[key] = value

    def for_setup(self, name: str) -> tuple[Mapping[str, str], Mapping[str, str]]:
        """The shared options, and its own."""
        return self._shared, self._own[name]

    def require_used(self, backends: Mapping[str, BackendInfo], notice: Callable[[str], None]) -> None:
        """Raise if no compiler takes a plain option, and say so if only some do."""
        known = sorted({key for backend in backends.values() for key in backend.options})
        for key, text in self._shared.items():
            declining = {name: b.declined_options[key] for name, b in backends.items() if key in b.declined_options}
            if key not in known:
                raise UsageError(
                    f"No compiler in this run has the option '{key}'.{suggest(key, known)} "
                    f"Their options: {', '.join(known) or 'none'}."
                )
            if len(declining) == len(backends):
                offers = "; ".join(f"{name} has {', '.join(values)}" for name, values in declining.items() if values)
                raise UsageError(f"No compiler in this run offers {key}={text}. {offers}.")
            if declining:
                notice(f"The option {key} is not used by {', '.join(declining)}.")
