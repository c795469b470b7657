"""The figures of one record as text, the same in every form of a report."""

from __future__ import annotations

import math

from graphnet_core.results.record import Record
from graphnet_core.results.stats import Estimate

from .text import UNKNOWN, figure

FEWEST_FOR_INTERVAL = 3
WIDEST_INTERVAL = 100
"""An interval over samples is not shown if its ends differ by more than this factor, because it says nothing."""


def record_cells(record: Record) -> list[str]:
    """Return the record's status, eager and compiled times, speedup, margin, error and coverage as text."""
    times = [figure(record.eager_ms, "ms"), figure(record.compiled_ms, "ms")]
    speedup = [figure(record.speedup, "×"), margin_text(record)]
    return [status_text(record), *times, *speedup, error_cell(record), coverage_text(record)]


def status_text(record: Record) -> str:
    return f"{record.status} ({record.fault})" if record.fault else record.status


def margin_text(record: Record) -> str:
    """Format half the width of the speedup's 95% interval."""
    if not record.speedup_ci:
        return UNKNOWN
    low, high = record.speedup_ci
    return f"±{math.sqrt(high / low) - 1:.0%}"


def error_cell(record: Record) -> str:
    """Format the error on the user's own inputs.

    The worst error over all inputs is shown instead for a wrong or lowered result, whose status depends on it, and for
    a sample that has no inputs of the user's.
    """
    is_worst = record.status == "wrong" or record.is_lowered or record.real_input_error is None
    return error_text(record.relative_error if is_worst else record.real_input_error)


def error_text(relative: float | None) -> str:
    return UNKNOWN if relative is None else f"{relative:.1e}" if relative else "0"


def likeness_cells(record: Record) -> list[str]:
    """Return the cosine and the top-1 agreement, both rounded down."""
    cosine = UNKNOWN if record.cosine is None else f"{math.floor(1e4 * record.cosine + 1e-6) / 1e4:.4f}"
    return [cosine, UNKNOWN if record.top1_agreement is None else f"{math.floor(100 * record.top1_agreement)}%"]


def coverage_text(record: Record) -> str:
    proof, share = ((record.coverage or {}).get(key) for key in ("proof", "share"))
    if proof in ("unverified", "control"):
        return str(proof)
    return f"{math.floor(100 * share)}%" if isinstance(share, (int, float)) and math.isfinite(share) else UNKNOWN


def seconds_text(seconds: float | None) -> str:
    return UNKNOWN if seconds is None else f"{seconds:.1f}s"


def useful_interval(mean: Estimate | None, samples: int) -> tuple[float, float] | None:
    """Return the interval of a mean over that many samples, or None if they are too few or it is too wide."""
    if mean is None or not (mean.low and mean.high) or samples < FEWEST_FOR_INTERVAL:
        return None
    return (mean.low, mean.high) if mean.high / mean.low <= WIDEST_INTERVAL else None


def interval_text(mean: Estimate | None, samples: int) -> str:
    ends = useful_interval(mean, samples)
    if ends:
        return f"{figure(ends[0])}–{figure(ends[1])}"
    if mean is None:
        return UNKNOWN
    return "too few samples" if samples < FEWEST_FOR_INTERVAL else "too few samples for their spread"
