"""A backend's account of what it compiled."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Mapping, Sequence


@dataclass(frozen=True)
class Coverage:
    """What `graphnet_coverage` returns. Leave what the compiler does not tell as None."""

    engines: int | None = None
    """Engines, partitions or graphs that were compiled. 0 makes the sample `not_compiled`."""
    ops_compiled: int | None = None
    ops_left: Mapping[str, int] | None = None
    """Operators that PyTorch still runs eagerly, by name, with their counts."""
    graph_breaks: int | None = None
    reasons: Sequence[str] = field(default_factory=tuple)
    """Why the graph broke, or why nothing was compiled."""
    control: bool = False
    """The backend is a control that compiles nothing on purpose."""
    recompilations: int | None = None
    """Graphs that it compiled after `graphnet_compile` had returned, such as for another size."""

    @property
    def empty(self) -> bool:
        return not self.control and (self.engines == 0 or self.ops_compiled == 0)

    @property
    def share(self) -> float | None:
        """The fraction of operators that were compiled."""
        if self.ops_compiled is None or self.ops_left is None:
            return None
        total = self.ops_compiled + sum(self.ops_left.values())
        return self.ops_compiled / total if total else None

    def explained(self, message: str) -> str:
        """`message`, with the backend's first reason if it gave any."""
        return f"{message}: {self.reasons[0]}" if self.reasons else message

    def to_json(self) -> dict[str, Any]:
        counted = self.engines is not None or self.ops_compiled is not None
        proof = "control" if self.control else "reported" if counted else "unverified"
        data = asdict(self)
        del data["control"], data["recompilations"]  # the record has a field for the latter
        ops_left = None if self.ops_left is None else dict(self.ops_left)
        return {**data, "proof": proof, "share": self.share, "ops_left": ops_left}
