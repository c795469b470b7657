"""Printing which compiler to choose for a model."""

from __future__ import annotations

from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from graphnet_core.results.answers import Answer
from graphnet_core.results.ranking import Timing, lowered_baseline
from graphnet_core.results.record import Record

from .cells import error_text, margin_text, seconds_text
from .text import figure, print_table, say, status_cell

_HEADERS = ["compiler", "status", "time", "95%", "eager", "speedup", "error", "compile"]


def print_answer(console: Console, answer: Answer) -> None:
    say(console, answer.records[0].key.label, "bold")
    if all(record.status in ("skipped", "bad_sample") for record in answer.records):
        for reason in dict.fromkeys(record.error for record in answer.records):
            what = "Skipped" if answer.records[0].status == "skipped" else "Not measured"
            say(console, f"{what}: {reason}", "yellow")
        return
    print_table(console, _HEADERS, [_row(*pair) for pair in zip_longest(answer.records, answer.timings)], left=2)
    say(console, choice_text(answer), "bold")


def choice_text(answer: Answer) -> str:
    untimed = [record.title for record in answer.records if record.status == "untimed"]
    if untimed and not answer.timings:
        return f"Right, but not timed: {', '.join(untimed)}. Without times, there is no fastest choice."
    if not answer.timings:
        return "No compiler was shown to be right. Stay with eager."
    lowered = [lowered_baseline(timing.record) for timing in answer.timings]
    eager = f"eager in {lowered[0]}" if all(lowered) else "eager"
    best = answer.winner
    if best:
        speed = f"{figure(best.record.compiled_ms, ' ms')}, {figure(best.speedup, '×')} as fast as {eager}"
        sentence = f"Fastest correct choice: {best.record.title}, {speed}."
    else:
        time = figure(answer.timings[0].eager_ms, " ms")
        sentence = f"Fastest correct choice: {eager}, {time}. No compiler beats the graph run eagerly."
    titles = {record.compiler: record.title for record in answer.records}
    tied = [titles.get(name, name) for name in answer.tied]
    if tied:
        sentence += f" Within noise of it: {', '.join(tied)}."
    return f"{sentence} Right, but not timed and so left out: {', '.join(untimed)}." if untimed else sentence


def _row(record: Record, timing: Timing | None) -> list[str | Text]:
    return [
        record.title,
        status_cell(record),
        figure(record.compiled_ms, "ms"),
        margin_text(record),
        figure(timing.eager_ms if timing else record.eager_ms, "ms"),
        figure(timing.speedup if timing else None, "×"),
        error_text(record.relative_error if record.status == "wrong" else record.real_input_error),
        seconds_text(record.compile_s),
    ]
