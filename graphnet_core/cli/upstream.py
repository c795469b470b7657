"""The flags of upstream's harness, in our terms."""

from __future__ import annotations

import base64
import json
from pathlib import Path
from typing import Any

from graphnet_core.common.errors import UsageError
from graphnet_core.samples.find import find_samples


def upstream_paths(model_path: str | None, allow_list: str | None, prefix: Path | None) -> list[str]:
    """With both, the samples under `model_path` that the list allows."""
    if not (model_path and allow_list):
        return [path for path in (model_path, allow_list) if path]
    present = {sample.path.resolve() for sample in find_samples(model_path, prefix)}
    # Upstream's lists start at the root of its checkout, which is somewhere above the samples.
    errors = []
    for base in (prefix, *min(present).parents):
        try:
            allowed = [str(s.path) for s in find_samples(allow_list, base) if s.path.resolve() in present]
        except UsageError as error:
            errors.append(error)
            continue
        if not allowed:
            raise UsageError(f"{allow_list}: allows no sample under {model_path}.")
        return allowed
    raise errors[0]


def upstream_options(config: str | None) -> dict[str, Any]:
    if config is None or config == "None":
        return {}
    try:
        options = json.loads(config if config.lstrip().startswith("{") else base64.b64decode(config))
    except ValueError:
        options = None
    if not isinstance(options, dict):
        raise UsageError("--config must be a JSON object, plain or in base64.")
    return options
