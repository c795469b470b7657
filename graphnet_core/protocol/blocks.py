"""What a worker reports of one block of timed calls, and what both ends conclude from that."""

from dataclasses import dataclass, field
from typing import List, Optional, Sequence

LOST_SHARE = 0.1
"""A block is disturbed if the machine kept it from its cores for this share of its time."""
RECURRING = 3
"""This many stalls are part of how the model runs. Fewer may be the compiler's last work."""
BUSY = (
    "other programs were using the same cores. Try again later, or check only the answers with --no-timing. "
    "`graphnet run` goes on with --resume --out FOLDER"
)


@dataclass(frozen=True)
class Load:
    """How a worker's cores were used for a while. A figure that the system does not tell is 0."""

    wall_s: float
    cpu_s: float
    """The processor time of the worker and its children."""
    waited_s: float
    """The longest time for which one of their threads was ready to run, and had no core."""
    others_s: float
    """The processor time that other programs got on these cores. It is only exact to 10 ms for each core."""
    withheld_s: float
    """The time for which a virtual machine's host, or a container's quota, withheld the average core."""

    @property
    def disturbed(self) -> bool:
        """Say whether the machine slowed the worker. Threads that only wait for each other are the compiler's own."""
        return min(self.waited_s, self.others_s) + self.withheld_s > LOST_SHARE * self.wall_s


@dataclass(frozen=True)
class Tail:
    calls: int = 0
    """How many calls of a block count."""
    slowest: List[float] = field(default_factory=list)
    """The times of the slowest of them."""


@dataclass(frozen=True)
class Block:
    """Calls of one model, back to back. The first few only bring it up to speed, and the others count."""

    seconds: float
    """The median of the calls that count."""
    counted_s: float
    calls: int
    calls_s: float
    """The time of all `calls`, including those that do not count."""
    stalls: List[float]
    """The times of the calls that took far longer than usual."""
    event_seconds: Optional[float]
    """The time of one more call, by CUDA events."""
    load: Load
    tail: Tail = Tail()


def must_have_compiled(seconds: float, steady: float) -> bool:
    """Say whether a call is so much slower than a `steady` one that it must have compiled something."""
    return seconds > 3 * steady + 0.1


def stalls_recur(blocks: Sequence[Block]) -> bool:
    return sum(len(block.stalls) for block in blocks) >= RECURRING
