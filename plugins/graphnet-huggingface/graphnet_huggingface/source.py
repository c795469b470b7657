"""Where a model comes from, and the options that say how to load it."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any, Mapping

from graphnet_core import UsageError

_OPTIONS = ("class", "revision", "trust_remote_code")
_URL = "https://huggingface.co/"


@dataclass(frozen=True)
class Source:
    name: str
    """A repository, or a folder."""
    class_name: str | None
    revision: str | None
    trust_remote_code: bool

    @property
    def arguments(self) -> dict[str, Any]:
        """For every `from_pretrained`. Left unset, `trust_remote_code` would ask on the terminal."""
        return {"revision": self.revision or "main", "trust_remote_code": self.trust_remote_code}

    def error(self, problem: str) -> UsageError:
        return UsageError(f"hf:{self.name}: {problem}")


def read_source(name: str, options: Mapping[str, str]) -> Source:
    for key in options:
        if key not in _OPTIONS:
            raise UsageError(f"The loader hf has no option '{key}'. Its options: {', '.join(_OPTIONS)}.")
    trust = options.get("trust_remote_code", "false").strip().lower()
    if trust not in ("true", "false"):
        raise UsageError(f"The option hf:trust_remote_code takes true or false, and not '{trust:.40}'.")
    place = os.path.expanduser(name.strip().removeprefix(_URL)).rstrip("/")
    source = Source(place, options.get("class"), options.get("revision"), trust == "true")
    if os.path.isfile(place):
        raise source.error("is a file. Give the folder that holds config.json and the weights.")
    if os.path.isdir(place) and not os.path.isfile(os.path.join(place, "config.json")):
        raise source.error("the folder has no config.json. Give one that save_pretrained wrote.")
    if not os.path.isdir(place) and (place.startswith((".", "/")) or place.count("/") > 1):
        raise source.error("no such folder. A model of the Hub is written hf:OWNER/NAME.")
    return source
