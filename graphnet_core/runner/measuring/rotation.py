"""Timing eager and the compilers in turns, so that the machine's drift is the same for all of them."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import Callable, Optional, Sequence

from graphnet_core.protocol.blocks import Block, must_have_compiled, stalls_recur
from graphnet_core.results.stats import Estimate, paired_speedup

FEWEST_ROUNDS = 6
"""Fewer give no distribution-free interval."""
GOALS = ((0.0, 30, 0.02), (1.5, 10, 0.03), (4.0, 10, 0.1), (10.0, FEWEST_ROUNDS, 0.25), (20.0, FEWEST_ROUNDS, 1e9))
"""Timing stops once the average side has had these seconds and rounds, and every interval is this tight."""
LOOK_EVERY = 5
"""Looking only every few rounds keeps a lucky stretch from ending the timing."""
LAGGARD = 10
"""A compiler whose blocks take this many times another's leaves early, or the others would get too few rounds."""
LAGGARD_ROUNDS, LAGGARD_INTERVAL = 10, 0.1
PATIENCE_S, PATIENCE_BLOCKS = 3.0, 5
"""Timing is given up when this many disturbed blocks have taken this much longer than the clean ones."""
PAUSE_S = 0.02


@dataclass(eq=False)
class Side:
    """Eager or a compiled model, in its own worker."""

    time_block: Callable[[], Optional[Block]]
    """It returns None once the job has ended."""
    blocks: list[Block] = field(default_factory=list)
    """The block of each round. None of them was disturbed."""
    ended: bool = False

    @property
    def spent_s(self) -> float:
        return sum(block.load.wall_s for block in self.blocks)


@dataclass(eq=False)
class Pairing:
    """A compiled model with the eager that it is compared to. Several pairings can share one eager."""

    eager: Side
    compiled: Side
    cut_short: bool = False
    """Whether its timing was given up because the machine stayed busy."""

    @property
    def rounds(self) -> list[tuple[Block, Block]]:
        """Return both sides' blocks in each round that counts. The rounds up to a late compilation do not."""
        rounds, own = list(zip(self.eager.blocks, self.compiled.blocks)), self.compiled.blocks
        if not rounds or stalls_recur(own):
            return rounds
        steady = median(block.seconds for block in own)
        compiling = [n for n, block in enumerate(own) if must_have_compiled(max(block.stalls, default=0), steady)]
        return rounds[max(compiling, default=-1) + 1 :]

    @property
    def speedup(self) -> Estimate:
        eager, compiled = ([block.seconds for block in blocks] for blocks in zip(*self.rounds))
        return paired_speedup(eager, compiled)

    def is_within(self, rounds: int, half_width: float) -> bool:
        return len(self.rounds) >= rounds and self.speedup.half_width <= half_width


def take_turns(pairings: Sequence[Pairing], trials: int | None) -> None:
    """Add a block to each side in each round, until all are timed well enough or the machine proves too busy."""
    patience, active, number = _Patience(), list(pairings), 0
    while active:
        sides = _sides(active)
        for side in reversed(sides) if number % 2 else sides:
            if not patience.add_clean_block(side):
                for pairing in active:
                    pairing.cut_short = True
                return
        number += 1
        active = [pairing for pairing in active if not (pairing.eager.ended or pairing.compiled.ended)]
        if trials:
            active = active if any(len(pairing.rounds) < trials for pairing in active) else []
        elif active and (number % LOOK_EVERY == 0 or number == FEWEST_ROUNDS):
            active = _still_to_time(active)


def _sides(pairings: Sequence[Pairing]) -> list[Side]:
    """Return each side once, with eager in the middle, where it is nearest in time to the others."""
    compiled, middle = [pairing.compiled for pairing in pairings], len(pairings) // 2
    return [*compiled[:middle], *dict.fromkeys(pairing.eager for pairing in pairings), *compiled[middle:]]


def _still_to_time(pairings: Sequence[Pairing]) -> list[Pairing]:
    quickest = min(pairing.compiled.spent_s for pairing in pairings)
    laggards = [pairing for pairing in pairings if pairing.compiled.spent_s > LAGGARD * quickest]
    staying = [p for p in pairings if not (p in laggards and p.is_within(LAGGARD_ROUNDS, LAGGARD_INTERVAL))]
    spent = fmean(side.spent_s for side in _sides(staying))
    for seconds, rounds, half_width in GOALS:
        if spent >= seconds and all(pairing.is_within(rounds, half_width) for pairing in staying):
            return []
    return staying


class _Patience:
    """This repeats disturbed blocks, for as long as waiting for a quiet machine seems worth it."""

    def __init__(self) -> None:
        self._seconds_left = PATIENCE_S
        self._dropped = 0

    def add_clean_block(self, side: Side) -> bool:
        """Time the side until a block is clean, or its job ends. Return False if patience ran out first."""
        while (block := side.time_block()) and block.load.disturbed:
            self._seconds_left -= block.load.wall_s + PAUSE_S
            self._dropped += 1
            if self._seconds_left < 0 and self._dropped >= PATIENCE_BLOCKS:
                return False
            time.sleep(PAUSE_S)
        if block:
            self._seconds_left += block.load.wall_s
            side.blocks.append(block)
        side.ended = block is None
        return True
