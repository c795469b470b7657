"""Finding model loaders, which give a meaning to a PATH such as `hf:NAME`."""

from __future__ import annotations

from graphnet_core.errors import UsageError

from .discovery import Entry, find_entries

LOADERS = "graphnet.loaders"
# Only for telling users what else there is.
OUR_LOADERS = {"hf": "./plugins/graphnet-huggingface"}


def find_loader(prefix: str) -> Entry | None:
    claims = [entry for entry in find_entries(LOADERS) if entry.name == prefix]
    if len(claims) > 1:
        owners = " and ".join(entry.distribution for entry in claims)
        raise UsageError(f"The prefix '{prefix}:' is claimed by {owners}. Uninstall all but one.")
    if not claims and prefix in OUR_LOADERS:
        raise UsageError(
            f"The loader for '{prefix}:' is not installed. "
            f"From a GraphNet checkout run `pip install {OUR_LOADERS[prefix]}`."
        )
    return claims[0] if claims else None


def unknown_loader(text: str) -> UsageError:
    installed = ", ".join(f"{entry.name}:" for entry in find_entries(LOADERS)) or "none"
    return UsageError(
        f"{text}: no such file or folder, and '{text.partition(':')[0]}' is neither a Python module nor a loader. "
        f"Installed loaders: {installed}"
    )
