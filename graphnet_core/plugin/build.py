"""What a backend makes for a device that is not here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Mapping

from .coverage import Coverage


@dataclass(frozen=True)
class Build:
    """What `graphnet_build` returns."""

    artifacts: Mapping[str, bytes]
    """By file name. The core saves them."""
    coverage: Coverage
