"""From the blocks of a rotation to a record's times, or to the reason why it has none."""

from __future__ import annotations

from dataclasses import replace
from statistics import fmean, median
from typing import Sequence

from graphnet_core.protocol.blocks import BUSY, Block, stalls_recur
from graphnet_core.results.record import Record
from graphnet_core.results.stats import paired_speedup, with_run_noise

from .rotation import FEWEST_ROUNDS, Pairing

NOISY, USELESS = 0.05, 0.25
"""An interval from the rounds that is wider than the first gives a warning. Wider than the second, it gives no time."""
STALL_SHARE = 0.1
"""Stalls are charged if they take this share of the time, and three times the share that eager's take."""
CALLS_FOR_P99 = 300
"""With this many calls, the chance is 95% that one of them is beyond the true 99th percentile."""
SPARE_CORES = 1.2
"""The processor time may exceed the budget by this factor."""


def untimed(record: Record, reason: str | None) -> Record:
    """Return the record of a right answer without times. Only `--no-timing` needs no `reason`."""
    return replace(record, status="untimed", phase="timing" if reason else None, error=reason, compile_s=None)


def with_times(record: Record, pairing: Pairing, trials: int | None) -> Record:
    """Return an `ok` record with the times of its pairing, or else an `untimed` one."""
    if pairing.cut_short and not pairing.is_within(FEWEST_ROUNDS, NOISY):
        return untimed(record, BUSY)
    eager, compiled = zip(*pairing.rounds)
    charged, warnings = _charged(compiled, eager, record)
    eager_times = [block.seconds for block in eager]
    speedup = paired_speedup(eager_times, charged)
    if not trials and speedup.half_width > USELESS:
        return untimed(record, f"its times scatter too much: the speedup's interval stayed wider than ±{USELESS:.0%}")
    if trials and pairing.cut_short:
        warnings.append("it got fewer rounds than --trials asks for, since the machine was busy")
    if speedup.half_width > NOISY:
        warnings.append(f"noisy: its rounds leave the speedup uncertain by more than {NOISY:.0%}")
    eager_ms, compiled_ms = ([round(1000 * seconds, 6) for seconds in times] for times in (eager_times, charged))
    return replace(
        record,
        speedup=speedup.value,
        speedup_ci=with_run_noise(speedup.value, (speedup.low, speedup.high)) if speedup.low and speedup.high else None,
        eager_times_ms=eager_ms,
        compiled_times_ms=compiled_ms,
        eager_ms=median(eager_ms),
        compiled_ms=median(compiled_ms),
        items_per_s=sum(record.items.values()) / median(charged) if record.items else None,
        p99_ms=_p99_ms(compiled),
        eager_p99_ms=_p99_ms(eager),
        eager_event_ms=_event_ms(eager),
        compiled_event_ms=_event_ms(compiled),
        timed_s=sum(block.counted_s for block in (*eager, *compiled)),
        model_s=(record.model_s or 0) + sum(block.calls_s for block in eager),
        warnings=[*record.warnings, *warnings],
    )


def _charged(blocks: Sequence[Block], eager: Sequence[Block], record: Record) -> tuple[list[float], list[str]]:
    """Return the blocks' times with what a user would pay and a median leaves out, and warnings that say so."""
    times, warnings = [block.seconds for block in blocks], []
    if stalls_recur(blocks) and _stall_share(blocks) > max(STALL_SHARE, 3 * _stall_share(eager)):
        stalls, calls = [stall for block in blocks for stall in block.stalls], sum(block.calls for block in blocks)
        added = max(0.0, sum(block.calls_s for block in blocks) / calls - median(times))
        times = [seconds + added for seconds in times]
        stall = f"{1000 * fmean(stalls):.3g} ms about every {calls / len(stalls):.0f} calls"
        warnings.append(f"it stalls for {stall}, so its time is the mean call's")
    cores = sum(block.load.cpu_s for block in blocks) / sum(block.load.wall_s for block in blocks)
    if record.threads and record.device == "cpu" and not record.on_accelerator and cores > SPARE_CORES * record.threads:
        times = [seconds * cores / record.threads for seconds in times]
        used = f"it keeps {cores:.1f} cores busy where --threads allows {record.threads}"
        warnings.append(f"{used}, so its time is that of the same work within the budget")
    return times, warnings


def _stall_share(blocks: Sequence[Block]) -> float:
    return sum(sum(block.stalls) for block in blocks) / sum(block.calls_s for block in blocks)


def _p99_ms(blocks: Sequence[Block]) -> float | None:
    calls = sum(block.tail.calls for block in blocks)
    if calls < CALLS_FOR_P99:
        return None
    slowest = sorted((seconds for block in blocks for seconds in block.tail.slowest), reverse=True)
    return 1000 * slowest[min(calls // 100, len(slowest) - 1)]


def _event_ms(blocks: Sequence[Block]) -> float | None:
    known = [block.event_seconds for block in blocks if block.event_seconds is not None]
    return 1000 * median(known) if known else None
