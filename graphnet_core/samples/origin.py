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
BREAKS, LEFT_OUT = "graph_breaks", "left_out"
"""For a piece of a model, these keys say where the model splits, and count the operators that no piece holds."""
MODULE = "module.bin"
"""During a run, this file beside a model's samples holds its module. It is never kept."""
EXAMPLE = "module_example"
"""This key has the position of the sample's inputs in that file."""
DIGEST = "module_digest"
"""This key has a digest of the module's operators and values."""
NOT_SAVED = "module_not_saved"
"""This key says why there is no such file, if the module could not be saved."""
ITEMS = "items"
"""This key counts what one call of a model works on, as `{"rows": N}` or `{"tokens": N}`."""
MADE_UP = "made_up_inputs"
"""This key is true if GraphNet or a loader made up the model's inputs."""
INTERFACE = "interface"
"""This key names the model's `inputs`, says which are the graph's `arguments`, and says where its `outputs` are."""
NOT_CAPTURED = "not_captured"
"""A folder with this key holds no graph, but only the reason why."""


@dataclass(frozen=True)
class Origin:
    """The record's fields of the same names."""

    model: str | None = None
    model_revision: str | None = None
    items: dict[str, int] | None = None


def origin_of(info: Mapping[str, Any]) -> Origin:
    """Values of another form are another tool's. A sample with a `time_share` is only a piece of its model."""
    model, revision, items = (info.get(key) for key in ("captured_from", "model_revision", ITEMS))
    is_count = isinstance(items, dict) and all(type(number) is int for number in items.values())
    is_whole = isinstance(model, str) and "time_share" not in info
    return Origin(
        model if is_whole else None, revision if isinstance(revision, str) else None, items if is_count else None
    )


def shared_weights(folder: Path, info: Mapping[str, Any]) -> Path | None:
    """The file that holds the weights of all sizes of the sample's model, if there is one."""
    return folder.resolve().parent / WEIGHTS if info.get("shared_weights") is True else None


def module_file(folder: Path, info: Mapping[str, Any]) -> Path | None:
    """Return the file that holds the module which the sample stands for, if there is one."""
    file = folder.resolve().parent / MODULE
    return file if EXAMPLE in info and file.exists() else None
