"""Random values that are the same bytes under every Python, numpy, torch and device.

Only PCG64's raw stream is used, which numpy keeps stable; its distributions may change between releases.
"""

from __future__ import annotations

import hashlib
from statistics import NormalDist

import numpy as np

_LEVELS = 2**16
_CHUNK = 2**16  # small enough to stay in the processor's cache

# Looking up 16 random bits in a table of quantiles is several times faster than transforming uniform values.
_HALF = np.array([NormalDist().inv_cdf((i + 0.5) / _LEVELS) for i in range(_LEVELS // 2)], dtype=np.float32)
_QUANTILES = np.concatenate([_HALF, -_HALF[::-1]])


def stream(seed: int, name: str, set_index: int) -> np.random.PCG64:
    key = hashlib.sha256(f"{seed}/{name}/{set_index}".encode()).digest()
    return np.random.PCG64(int.from_bytes(key[:16], "little"))


def normal(bits: np.random.PCG64, count: int, mean: float, std: float) -> np.ndarray:
    values = np.empty(count, dtype=np.float32)
    for start in range(0, count, _CHUNK):
        part = values[start : start + _CHUNK]
        levels = bits.random_raw(-(-len(part) // 4)).astype("<u8", copy=False).view("<u2")
        _QUANTILES.take(levels[: len(part)], out=part, mode="wrap")
        part *= np.float32(std)
        part += np.float32(mean)
    return values


def integers(bits: np.random.PCG64, count: int, low: int, high: int) -> np.ndarray:
    """From `low` to `high`, both included."""
    span = min(high - low + 1, 2**63)
    return (bits.random_raw(count) % np.uint64(span)).astype(np.int64) + low


def shuffled(bits: np.random.PCG64, values: np.ndarray) -> np.ndarray:
    return values[np.argsort(bits.random_raw(len(values)), kind="stable")]
