"""What `graph_net.json` says about the model that a sample was captured from."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Mapping

WEIGHTS = "weights.pt"
CAPTURE_ERROR = "capture_error"
"""A folder with this key holds no graph, but only the reason why its model could not be captured."""
SPELLED_OUT = "values_in_metadata"
"""This key lists the masks, lengths and offsets whose real values are in the metadata."""
PRIVATE_CONSTANTS = "private_constants"
"""This key lists the numbers in `model.py` that may come from a user's values, and that a bug report must round."""
SHAREABLE = "shareable_values"
"""This key is true if nothing in `values.pt` is a user's own."""
OTHER_CODE = "Python and other code"
"""Among the uncaptured operators, for the time that is in none."""


@dataclass(frozen=True)
class Origin:
    """The record's fields of the same names."""

    model: str | None = None
    time_share: float | None = None
    uncaptured: dict[str, float] | None = None
    model_revision: str | None = None


def origin_of(info: Mapping[str, Any]) -> Origin:
    """Values of another form are another tool's."""
    model, share, uncaptured = info.get("captured_from"), info.get("time_share"), info.get("uncaptured")
    revision = info["model_revision"] if isinstance(info.get("model_revision"), str) else None
    if not isinstance(model, str):
        return Origin(model_revision=revision)
    if not (_is_share(share) and isinstance(uncaptured, dict) and all(map(_is_share, uncaptured.values()))):
        return Origin(model, None if share is None else 0.0, None, revision)
    return Origin(model, share, uncaptured, revision)


def _is_share(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1


def shared_weights(folder: Path, info: Mapping[str, Any]) -> Path | None:
    """The file that holds the weights of all sizes of the sample's model, if there is one."""
    return folder.resolve().parent / WEIGHTS if info.get("shared_weights") is True else None


def describe_shares(shares: Mapping[str, float]) -> str:
    """The largest first."""
    ordered = sorted(shares.items(), key=lambda item: -item[1])
    return ", ".join(f"{name} ({share:.0%})" if share >= 0.01 else f"{name} (under 1%)" for name, share in ordered)
