"""What `graphnet explain` prints."""

from __future__ import annotations

import shlex
from collections import Counter
from dataclasses import replace
from typing import Sequence

from rich.console import Console

from graphnet_core.features.debug.parts.race import Race
from graphnet_core.samples.sample import CODE, REPRO, RIVALS_REPRO
from graphnet_core.terminal.cells import margin_text
from graphnet_core.terminal.text import count, figure, listed, print_table, say

from .explanation import Explanation, Part, Untimed, Written

MOST_PARTS = 6
MOST_CALLS = 4
"""A part with more operators than this is shown as a count of each kind."""


def print_explanation(console: Console, found: Explanation) -> None:
    record, race = found.record, found.race
    times = f"{figure(race.compiled_ms, ' ms')}, and {race.baseline} {figure(race.baseline_ms, ' ms')}"
    value, low, high = race.speedup
    speedup = f"{figure(value, '×')} {margin_text(replace(record, speedup=value, speedup_ci=[low, high]))}"
    say(console, f"{record.key.label}: {record.title} takes {times} ({speedup}).", "bold")
    for one in race.records:
        for warning in one.warnings:
            say(console, f"Warning{f' for {one.title}' if race.rival else ''}: {warning}.", "yellow")
    losses = [part for part in found.parts if part.lost_ms > 0]
    gains = [part for part in reversed(found.parts) if part.lost_ms < 0]
    sections = [("loses", "lost", losses), ("gains", "gained", gains)]
    for verb, participle, parts in reversed(sections) if found.is_about_gains else sections:
        if parts:
            say(console, f"\nWhere it {verb} time", "bold")
            _print_parts(console, parts, participle, race.baseline)
    if found.parts and record.model and "sizes" in (record.variant or {}):
        say(console, "Lines are those of the graph that was captured at these sizes.", "dim")
    elif found.parts and record.model:
        command = shlex.join(["graphnet", "samples", "extract", *found.target, "--out", "graph"])
        say(console, f"Lines are those of the captured graph, which this writes: {command}", "dim")
    if not found.finished and not found.operators_timed:
        say(console, "\nThe search ended before any part was timed.", "yellow")
    elif not found.finished:
        timed = f"{found.operators_timed} of {count(found.operators, 'operator')}"
        say(console, f"\nThe search ended early, with {timed} timed. Its parts may yet be narrowed.", "yellow")
    elif not found.parts:
        say(
            console,
            f"\nNo part is clearly slower or faster than with {race.baseline}, but for the cost of a call.",
        )
    if found.operators_timed:
        say(console)
        _print_balance(console, found, losses, gains)
    for part in found.untimed:
        say(console, f"Not timed, {part_name(part)}: {part.reason}", "yellow")
    say(console)
    _print_coverage(console, found)
    if found.written:
        say(console)
        _print_written(console, found.written, found.race)


def part_name(part: Part | Untimed) -> str:
    """Name a part, as in "conv2d and relu at lines 4 to 7"."""
    what = listed(part.operators) if len(part.operators) <= 3 else count(len(part.operators), "operator")
    lines = sorted({line for line in part.lines if line})
    if not lines:
        return what
    return f"{what} at line {lines[0]}" if len(lines) == 1 else f"{what} at lines {lines[0]} to {lines[-1]}"


def part_times(part: Part, baseline: str) -> str:
    return f"compiled {figure(part.compiled_ms, ' ms')}, {baseline} {figure(part.against_ms or part.eager_ms, ' ms')}"


def _print_parts(console: Console, parts: Sequence[Part], participle: str, baseline: str) -> None:
    for number, part in enumerate(parts[:MOST_PARTS], 1):
        low, high = sorted(map(abs, part.lost_ms_ci))
        amount = f"{figure(abs(part.lost_ms), ' ms')} {participle} ({figure(low)} to {figure(high)})"
        say(console, f"{number}. {amount}: {part_times(part, baseline)}")
        if len(part.operators) <= MOST_CALLS:
            for call, line, layer in zip(part.calls, part.lines, part.layers):
                place = ", ".join(filter(None, [f"line {line}" if line else "", f"layer {layer}" if layer else ""]))
                say(console, f"   {place}: {call}" if place else f"   {call}")
        else:
            kinds = [f"{how_many} {name}" for name, how_many in Counter(part.operators).most_common()]
            say(console, f"   {part_name(part)}: {', '.join(kinds)}")
    if len(parts) > MOST_PARTS:
        say(console, f"{count(len(parts) - MOST_PARTS, 'smaller part')} not shown; --json has all.", "dim")


def _print_balance(console: Console, found: Explanation, losses: Sequence[Part], gains: Sequence[Part]) -> None:
    amounts = {
        f"{count(len(parts), 'part')} with {what}": sum(part.lost_ms for part in parts)
        for parts, what in ((losses, "a loss"), (gains, "a gain"))
        if parts
    }
    amounts["All other parts"] = found.others_ms
    amounts["The fixed cost of a call"] = found.call_ms
    amounts["Not explained by the parts"] = found.unexplained_ms
    amounts["The whole graph"] = found.lost_ms
    rows = [[title, f"{'-' if ms < 0 else '+'}{figure(abs(ms), ' ms')}"] for title, ms in amounts.items()]
    print_table(console, [f"Time against {found.race.baseline}", ""], rows)
    say(console, "Cutting undoes fusion and adds copies, so the parts need not add up to the whole.", "dim")
    if found.parts and found.operators_timed == found.operators and abs(found.unexplained_ms) > abs(found.lost_ms):
        say(console, "Here they are far from it: take them as leads, and not as the cause.", "yellow")


def _print_coverage(console: Console, found: Explanation) -> None:
    coverage = found.record.coverage or {}
    breaks, left = coverage.get("graph_breaks"), coverage.get("ops_left")
    say(console, f"Graph breaks: {'not reported' if breaks is None else breaks or 'none'}")
    for reason in coverage.get("reasons") or ():
        say(console, f"  {reason}")
    counts: Counter[str] = Counter(left)
    names = ", ".join(f"{number} {name}" for name, number in counts.most_common())
    say(console, f"Operators left to eager: {'not reported' if left is None else names or 'none'}")


def _print_written(console: Console, written: Written, race: Race) -> None:
    say(console, f"Part 1 above, as a sample:    {written.record.command}")
    if written.record.code:
        say(console, f"What the compiler made of it: {written.folder / CODE}")
    say(console, f"Without GraphNet:             {shlex.join(['python', str(written.folder / REPRO)])}")
    if race.rival:
        say(console, f"The same with the rival:      {shlex.join(['python', str(written.folder / RIVALS_REPRO)])}")
    if written.confirmed:
        say(console, f"  {written.printed}")
    elif written.confirmed is not None:
        say(console, f"  The script did not show the same. {written.printed}", "yellow")
        if any(written.record.passes.values()):
            say(console, "  It does not apply the graph passes.", "yellow")
