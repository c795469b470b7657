"""Seeing which PyTorch operators a call runs."""

from __future__ import annotations

from typing import Any, Callable

import torch

COMPILED_REGION = "graphnet::compiled"


def record_operators(call: Callable[[], Any]) -> list[str]:
    """The outermost operators, in order. Those inside a `COMPILED_REGION` are left out."""
    with torch.autograd.profiler.profile(use_kineto=True) as profile:
        call()
    spans = []
    for event in profile.kineto_results.events():
        name = event.name()
        if name.startswith("aten::") or name == COMPILED_REGION:
            nanoseconds = hasattr(event, "start_ns")
            start = event.start_ns() if nanoseconds else event.start_us()
            spans.append((start, start + (event.duration_ns() if nanoseconds else event.duration_us()), name))
    names, busy_until = [], 0
    for start, end, name in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= busy_until:
            busy_until = end
            if name != COMPILED_REGION:
                names.append(name)
    return names
