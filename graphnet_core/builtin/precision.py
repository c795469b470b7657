"""The option `precision` of the backends that compute with torch's own settings, which the core sets as declared."""

from __future__ import annotations

from typing import Any, Mapping

from graphnet_core import BackendUnavailable, Option, hookimpl

PRECISION = {"precision": Option("float32", "tf32 lets both sides use TF32 on a GPU", choices=("float32", "tf32"))}


@hookimpl
def graphnet_precision(options: Mapping[str, Any]) -> str:
    return options["precision"]


def require_precision(device: str, options: Mapping[str, Any]) -> None:
    """On the CPU, TF32 would change nothing but the tolerance."""
    if options["precision"] == "tf32" and device == "cpu":
        raise BackendUnavailable("precision=tf32 is for a GPU, and this is the CPU. Leave out the option.")
