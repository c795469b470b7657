"""S(t) and ES(t) of the GraphNet report (Li et al., arXiv:2510.24035). Pure functions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Sequence

from graphnet_core.results.record import Record
from graphnet_core.results.stats import geometric_mean

SCORED_STEPS = range(-10, 5)
DEFAULT_B = 0.1
DEFAULT_P = 0.0
"""The paper's text says that p is 0.1, but its tables fit only 0."""

DEFAULT_T = -2
"""This step is loose enough that rounding in large outputs does not decide the score."""
_LOWER_PRECISIONS = ("tf32", "float16", "bfloat16")

ACCURACY, RUNTIME, COMPILE = 1, 2, 3
"""The t from which ES(t) forgives each kind of failure."""


@dataclass(frozen=True)
class Score:
    alpha: float
    """The geometric mean speedup of the passing samples."""
    beta: float
    """The geometric mean speedup of the passing samples that are slower than eager."""
    lambda_: float
    """The share of samples that pass."""
    eta: float
    """The share of the passing samples that are slower than eager."""
    gamma: float
    """The geometric mean penalty of the samples that fail."""
    p: float = DEFAULT_P

    @property
    def value(self) -> float:
        """Return ES(t), which is S(t) for t up to 0."""
        passing = self.alpha**self.lambda_ * self.beta ** (self.lambda_ * self.eta * self.p)
        return passing * self.gamma ** (1 - self.lambda_)


def is_scored(record: Record) -> bool:
    """Say whether the record is scored. In upstream's logs even eager's failures are, as upstream counts them."""
    return record.right or record.against_compiler or record.origin == "upstream"


def forgiven_from(record: Record) -> int:
    """Return the t from which ES(t) forgives a record that does not pass."""
    if record.origin == "upstream":
        return ACCURACY if record.status == "ok" or record.phase == "verify" else COMPILE
    if record.right or record.status == "wrong":
        return ACCURACY
    compiling = record.status in ("compile_error", "not_compiled") or record.phase in ("plugin", "passes", "compile")
    return COMPILE if compiling else RUNTIME


def within_step(record: Record, t: int) -> bool:
    """Say whether the record's outputs are within the fixed tolerances of step `t`."""
    return record.right and record.tolerance is not None and record.tolerance <= min(t, 1)


def passes(record: Record, t: int) -> bool:
    """Say whether the record passes at step `t`.

    From the default step on, a lower precision passes if it is `ok`, because rounding alone takes it past that step.
    """
    is_lower = record.precision in _LOWER_PRECISIONS and record.origin != "upstream"
    return within_step(record, t) or (record.right and is_lower and t >= DEFAULT_T)


def score(records: Sequence[Record], t: int, b: float = DEFAULT_B, p: float = DEFAULT_P) -> Score:
    """Return the score at step `t`. `records` must hold at least one record, and only ones that `is_scored` accepts."""
    passing, penalised = [], 0
    for record in records:
        if (record.speedup or record.status == "untimed") and passes(record, t):
            passing.append(record)
        else:
            penalised += t < 1 or t < forgiven_from(record)
    speedups = [record.speedup for record in passing if record.speedup]
    slow, failing = [speedup for speedup in speedups if speedup < 1], len(records) - len(passing)
    return Score(
        alpha=geometric_mean(speedups) or 1.0,
        beta=geometric_mean(slow) or 1.0,
        lambda_=len(passing) / len(records),
        eta=len(slow) / len(speedups) if speedups else 0.0,
        gamma=b ** (penalised / failing) if failing else b if t < 1 else 1.0,
        p=p,
    )
