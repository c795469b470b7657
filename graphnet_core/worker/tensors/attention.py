"""Making a narrow, untrained transformer's attention matter.

Its matrices are drawn so small that attention is nearly uniform, and adds almost nothing to the residual stream. A
wrong query or key then moves the outputs no more than rounding does.
"""

from __future__ import annotations

import math
import re
from statistics import median
from typing import Collection, Sequence

from graphnet_core.samples.sample import Argument

WEAK_GAIN = 0.5
"""A matrix's gain is how much it scales a random vector."""
_ATTENTION = re.compile(r"softmax|scaled_dot_product|multi_head_attention")


def attention_factors(source: str, arguments: Sequence[Argument], stored: Collection[str]) -> dict[str, float]:
    """What brings each weak matrix to a gain of 1. Empty unless the graph has attention and most are weak."""
    matrices = [a.meta for a in arguments if a.learned and len(a.meta.shape) == 2 and a.name not in stored]
    gains = {m.name: math.hypot(m.mean or 0, m.std) * math.sqrt(m.shape[1]) for m in matrices if m.std and m.numel}
    if not gains or median(gains.values()) >= WEAK_GAIN or not _ATTENTION.search(source):
        return {}
    return {name: 1 / gain for name, gain in gains.items() if gain < 1}
