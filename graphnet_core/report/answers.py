"""Printing which compiler to choose for a model."""

from __future__ import annotations

import math
from statistics import median

from rich.console import Console
from rich.text import Text

from graphnet_core.results.answers import EAGER, Answer, compiled_time
from graphnet_core.results.record import Record

from .cells import error_text, seconds_text
from .text import UNKNOWN, figure, print_table, say, status_cell

_HEADERS = ["compiler", "status", "time", "95%", "eager", "speedup", "error", "compile"]


def print_answer(console: Console, answer: Answer) -> None:
    say(console, answer.records[0].key.label, "bold")
    if all(record.status == "skipped" for record in answer.records):
        for reason in dict.fromkeys(record.error for record in answer.records):
            say(console, f"Skipped: {reason}", "yellow")
        return
    print_table(console, _HEADERS, [_row(record) for record in answer.records], left=2)
    say(console, choice_text(answer), "bold")


def choice_text(answer: Answer) -> str:
    timed = [record for record in answer.records if record.status == "ok"]
    if answer.fastest is None:
        return "No compiler was shown to be right. Stay with eager."
    if answer.fastest == EAGER:
        eager_ms = median(record.eager_ms or 0 for record in timed)
        sentence = f"Fastest correct choice: eager, {figure(eager_ms, ' ms')}. No compiler beats the graph run eagerly."
    else:
        best = next(record for record in timed if record.compiler == answer.fastest)
        speed = f"{figure(best.compiled_ms, ' ms')}, {figure(best.speedup, '×')} as fast as eager"
        sentence = f"Fastest correct choice: {best.title}, {speed}."
    titles = {record.compiler: record.title for record in timed}
    tied = [titles.get(name, name) for name in answer.tied]
    return f"{sentence} Within noise of it: {', '.join(tied)}." if tied else sentence


def _row(record: Record) -> list[str | Text]:
    margin = compiled_time(record).half_width if record.status == "ok" else math.inf
    return [
        record.title,
        status_cell(record),
        figure(record.compiled_ms, "ms"),
        f"±{margin:.0%}" if math.isfinite(margin) else UNKNOWN,
        figure(record.eager_ms, "ms"),
        figure(record.speedup, "×"),
        error_text(record.real_input_error),
        seconds_text(record.compile_s),
    ]
