"""What `explain` found."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Sequence

from graphnet_core.common.vocabulary import PublishedValues
from graphnet_core.features.debug.parts.race import Race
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
    """The time lost against eager or the rival, without the fixed cost of a call. A gain is negative."""
    lost_ms_ci: list[float]
    against_ms: float | None = None
    """The time of the rival, if there is one."""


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
    against: Record | None = None
    """The rival's record of the whole graph. Without a rival, all losses are against eager."""
    target: Sequence[str] = ()
    """The PATH and the flags that name the sample or the model in a command."""

    @property
    def race(self) -> Race:
        return Race(self.record, self.against)

    @property
    def lost_ms(self) -> float:
        return self.race.compiled_ms - self.race.baseline_ms

    @property
    def unexplained_ms(self) -> float:
        """Return the loss that the parts and the cost of a call leave over. Cutting undoes fusion and adds copies."""
        return self.lost_ms - self.call_ms - sum(part.lost_ms for part in self.parts) - self.others_ms

    @property
    def is_faster(self) -> bool:
        return self.race.speedup.low > 1

    @property
    def is_about_gains(self) -> bool:
        """Say whether the search follows the gains. Against a rival it always follows the losses, if there are any."""
        return self.is_faster and not (self.against and any(part.lost_ms > 0 for part in self.parts))

    @property
    def main_part(self) -> Part | None:
        """Return the part with the largest gain if gains are looked for, and otherwise that with the largest loss."""
        if self.is_about_gains and self.parts and self.parts[-1].lost_ms < 0:
            return self.parts[-1]
        return self.parts[0] if self.parts and self.parts[0].lost_ms > 0 else None

    def to_json(self) -> dict[str, Any]:
        record, written, coverage = self.record, self.written, self.record.coverage or {}
        of_whole = ("sample", "compiler", "qualifier", "variant", "eager_ms", "compiled_ms", "speedup", "speedup_ci")
        return {
            "parts": [asdict(part) for part in self.parts],
            **{name: getattr(record, name) for name in of_whole},
            "against": self.against and self.against.compiler,
            "against_ms": self.against and self.against.compiled_ms,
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
