"""What `explain` found."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from graphnet_core.common.vocabulary import PublishedValues
from graphnet_core.results.record import Record


@dataclass(frozen=True)
class Part:
    """Some consecutive operators, measured by themselves. The first four lists have an item for each operator."""

    operators: list[str]
    calls: list[str]
    """Each operator's call, with shapes in place of tensors."""
    lines: list[int | None]
    """Each operator's line in the sample's `model.py`."""
    layers: list[str | None]
    eager_ms: float
    compiled_ms: float
    lost_ms: float
    """The time lost against eager, without the fixed cost of a call. A gain is negative."""
    lost_ms_ci: list[float]


@dataclass(frozen=True)
class Untimed:
    """A part that could not be timed by itself."""

    operators: list[str]
    lines: list[int | None]
    reason: str


@dataclass(frozen=True)
class Written:
    """The part that was written to `--out`."""

    folder: Path
    record: Record
    confirmed: bool | None = None
    """Whether the part's `repro.py` was slower or faster too. None if the script was not run."""
    printed: str = ""
    """The script's line with its verdict, or else its last line."""
    values: PublishedValues = "drawn"


@dataclass(frozen=True)
class Explanation:
    record: Record
    """The record of the whole graph."""
    operators: int
    operators_timed: int
    """The number of operators that were timed in some part."""
    call_ms: float
    """What the compiler loses on a call that computes next to nothing."""
    parts: list[Part]
    """The parts that stand out from the noise, from the largest loss to the largest gain."""
    others_ms: float
    """The sum of the losses of all other parts."""
    untimed: list[Untimed]
    compilations: int
    finished: bool
    written: Written | None = None

    @property
    def lost_ms(self) -> float:
        assert self.record.compiled_ms and self.record.eager_ms
        return self.record.compiled_ms - self.record.eager_ms

    @property
    def unexplained_ms(self) -> float:
        """Return the loss that the parts and the cost of a call leave over. Cutting undoes fusion and adds copies."""
        return self.lost_ms - self.call_ms - sum(part.lost_ms for part in self.parts) - self.others_ms

    @property
    def is_faster(self) -> bool:
        return self.record.speedup_ci is not None and self.record.speedup_ci[0] > 1

    @property
    def main_part(self) -> Part | None:
        """Return the part with the largest gain if the compiler is faster, and otherwise that with the largest loss."""
        if self.is_faster and self.parts and self.parts[-1].lost_ms < 0:
            return self.parts[-1]
        return self.parts[0] if self.parts and self.parts[0].lost_ms > 0 else None

    def to_json(self) -> dict[str, Any]:
        record, written, coverage = self.record, self.written, self.record.coverage or {}
        of_whole = ("sample", "compiler", "qualifier", "variant", "eager_ms", "compiled_ms", "speedup", "speedup_ci")
        return {
            "parts": [asdict(part) for part in self.parts],
            **{name: getattr(record, name) for name in of_whole},
            "lost_ms": self.lost_ms,
            "call_ms": self.call_ms,
            "others_ms": self.others_ms,
            "unexplained_ms": self.unexplained_ms,
            "untimed": [asdict(part) for part in self.untimed],
            **{name: coverage.get(name) for name in ("graph_breaks", "reasons", "ops_left")},
            "operators": self.operators,
            "operators_timed": self.operators_timed,
            "compilations": self.compilations,
            "finished": self.finished,
            "out": str(written.folder) if written else None,
            "confirmed": written.confirmed if written else None,
        }
