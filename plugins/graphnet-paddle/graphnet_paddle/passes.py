"""The entry point of each of Paddle Inference's passes, through which GraphNet lists and checks their names."""

from typing import Any

from graphnet_core import UsageError


def own_pass(module: Any) -> int:
    raise UsageError(
        "Paddle Inference runs its own passes by itself, so --pass cannot add one. --delete-pass takes them."
    )
