"""Where a model comes from, and the options that say how to load it."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Mapping

from graphnet_core import UsageError

_OPTIONS = ("class", "data", "revision", "step", "trust_remote_code")
_URL = "https://huggingface.co/"
NEEDS_OWN_CODE = (
    "it needs code of its own, which was not run. "
    "Read that code, and if you trust it, add --option hf:trust_remote_code=true."
)


@dataclass(frozen=True)
class Source:
    name: str
    """A repository, or a folder."""
    class_name: str | None
    revision: str | None
    trust_remote_code: bool
    step: str | None = None
    """For a language model, "prefill" or "decode"."""
    data: str | None = None
    """A file of texts, or a folder of pictures."""
    commit: str | None = None
    """The Hub's commit that every file comes from. A folder has none."""

    @property
    def arguments(self) -> dict[str, Any]:
        """Return the arguments for every `from_pretrained`. Left unset, `trust_remote_code` asks on the terminal."""
        return {"revision": self.commit, "trust_remote_code": self.trust_remote_code}

    def pinned(self) -> Source:
        """Return this source with the commit that its revision now stands for, since a branch can move."""
        from huggingface_hub import hf_hub_download

        if os.path.isdir(self.name):
            if self.revision:
                raise self.error("a folder has no revisions. Leave out hf:revision, or name the model on the Hub.")
            return self
        # The cache keeps a commit's files in a folder that is named after it.
        return replace(self, commit=Path(hf_hub_download(self.name, "config.json", revision=self.revision)).parent.name)

    def file(self, name: str) -> str | None:
        """Return the path of one of the model's files, or None if it has no such file."""
        from transformers.utils import cached_file

        return cached_file(self.name, name, revision=self.commit, _raise_exceptions_for_missing_entries=False)

    def error(self, problem: str) -> UsageError:
        return UsageError(without_secrets(f"hf:{self.name}: {problem}"))


def without_secrets(text: str) -> str:
    """Mask the user's token for the Hub, and the credentials in any address."""
    from huggingface_hub import get_token

    token = get_token()
    return re.sub(r"(?<=://)[^/\s]+@", "***@", text.replace(token, "***") if token else text)


def read_source(name: str, options: Mapping[str, str]) -> Source:
    for key in options:
        if key not in _OPTIONS:
            raise UsageError(f"The loader hf has no option '{key}'. Its options: {', '.join(_OPTIONS)}.")
    trust = options.get("trust_remote_code", "false").strip().lower()
    if trust not in ("true", "false"):
        raise UsageError(f"The option hf:trust_remote_code takes true or false, and not '{trust:.40}'.")
    step = options["step"].strip().lower() if "step" in options else None
    if step not in (None, "prefill", "decode"):
        raise UsageError(f"The option hf:step takes prefill or decode, and not '{step:.40}'.")
    place = os.path.expanduser(name.strip().removeprefix(_URL)).rstrip("/")
    source = Source(place, options.get("class"), options.get("revision"), trust == "true", step, options.get("data"))
    if os.path.isfile(place):
        raise source.error("is a file. Give the folder that holds config.json and the weights.")
    if os.path.isdir(place) and not os.path.isfile(os.path.join(place, "config.json")):
        raise source.error("the folder has no config.json. Give one that save_pretrained wrote.")
    if not os.path.isdir(place) and (place.startswith((".", "/")) or place.count("/") > 1):
        raise source.error("no such folder. A model of the Hub is written hf:OWNER/NAME.")
    return source
