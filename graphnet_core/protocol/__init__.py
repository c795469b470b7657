"""What the manager and its workers say to each other, on a socket of their own. Both ends run the same code.

The manager sends a pickled `Request` for each task. A worker runs code that we did not write, so what comes back
is only JSON: a line for each of `messages`, which the manager checks.
"""

from __future__ import annotations

import json
import math
from typing import Any, Mapping


def encode(data: Mapping[str, Any]) -> bytes:
    """Return `data` as one line of strict JSON. Numbers that JSON cannot hold become null."""
    return json.dumps(_finite(data), allow_nan=False).encode() + b"\n"


def _finite(value: Any) -> Any:
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_finite(item) for item in value]
    return value
