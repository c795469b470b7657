"""Printing which compiler to choose for a model."""

from __future__ import annotations

from itertools import zip_longest
from typing import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from graphnet_core.common.units import format_size
from graphnet_core.common.variants import variant_label, variant_words
from graphnet_core.common.vocabulary import DROPOUT_OFF
from graphnet_core.results.answers import Answer
from graphnet_core.results.groups import group_by
from graphnet_core.results.ranking import EAGER, Timing, is_control, lowered_baseline
from graphnet_core.results.record import Record

from .cells import coverage_text, error_cell, likeness_cells, margin_text, seconds_text
from .text import UNKNOWN, figure, print_table, say, status_cell

_HEADERS = (
    *("variant", "compiler", "precision", "status", "time", "rows/s", "tokens/s", "p99", "memory"),
    *("speedup", "95%", "error", "cosine", "top-1", "compiled", "compile"),
)
MOST_BREAKS = 5
RANDOM_INPUTS = "The inputs are random or made up, so the error of a lowered model means little. Give real data."


def print_answers(console: Console, answers: Sequence[Answer]) -> None:
    """Print one table for each model, with all its sizes, and then the choice for each size."""
    for model, own in group_by(answers, lambda answer: answer.model).items():
        say(console, f"\n{model}", "bold")
        measured = [one for one in own if any(r.status not in ("skipped", "bad_sample") for r in one.records)]
        if measured:
            _print_table(console, measured)
        for note in dict.fromkeys(note for answer in measured for record in answer.records for note in _notes(record)):
            say(console, note, "yellow")
        for answer in own:
            start = f"{variant_label(answer.variant)}: " if answer.variant else ""
            if answer in measured:
                say(console, start + choice_text(answer), "bold")
            for reason in dict.fromkeys(record.error for record in answer.records if answer not in measured):
                what = "Skipped" if answer.records[0].status == "skipped" else "Not measured"
                say(console, f"{start}{what}: {reason}", "yellow")


def _print_table(console: Console, answers: Sequence[Answer]) -> None:
    rows = []
    for answer in answers:
        own = [_row(*pair) for pair in zip_longest(answer.records, answer.timings)]
        if answer.timings and not any(is_control(timing.record) for timing in answer.timings):
            own.insert(sum(timing.speedup > 1 for timing in answer.timings), _eager_row(answer.timings))
        rows += [{"variant": "" if n else " ".join(variant_words(answer.variant)), **row} for n, row in enumerate(own)]
    # A column is left out if no row has anything to say in it.
    headers = [name for name in _HEADERS if any(row.get(name, "") not in ("", UNKNOWN) for row in rows)]
    if all(row.get("compiled") in (None, UNKNOWN, "100%", "control") for row in rows):
        headers = [name for name in headers if name != "compiled"]
    if not any(record.is_lowered for answer in answers for record in answer.records):
        headers = [name for name in headers if name not in ("precision", "cosine", "top-1")]
    cells = [[row.get(name, UNKNOWN) for name in headers] for row in rows]
    print_table(console, headers, cells, left=headers.index("status") + 1)


def _notes(record: Record) -> Iterator[str]:
    coverage = record.coverage or {}
    if coverage.get("graph_breaks") and record.right:
        yield from (f"The model splits: {reason}." for reason in coverage.get("reasons", ())[:MOST_BREAKS])
    if record.baseline_reason and record.status != "skipped":
        yield f"{record.title} was measured on the captured graph, since {record.baseline_reason}."
    if record.is_lowered and record.right and record.precision == record.baseline_precision:
        yield f"{record.choice} found nothing to lower, and computes in {record.precision}."
    if record.is_lowered and record.random_inputs and record.status != "skipped":
        yield RANDOM_INPUTS
    if any(repair.startswith(DROPOUT_OFF) for repair in record.repairs or ()):
        yield "Dropout is switched off on both sides, so that their results can be compared."


def export_commands(answers: Sequence[Answer]) -> Iterator[str]:
    """Yield a line with the command that ships each answer, or else the fastest compiler that can be shipped."""
    lines: dict[str, str] = {}
    for answer in answers:
        if {"backward", "train"}.isdisjoint(answer.variant or {}):
            records = (timing.record for timing in answer.timings if not is_control(timing.record))
            record = next((one for one in records if one.command and not one.in_pieces), None)
            if record and record.command and record.weights != "inputs":
                command = record.command.replace("graphnet run", "graphnet export", 1)
                is_winner = answer.winner and answer.winner.record is record
                lines.setdefault(command, f"To ship {record.choice}{'' if is_winner else ' all the same'}: {command}")
    for number, line in enumerate(lines.values(), 1):
        yield f"{line} --out exported{f'-{number}' if len(lines) > 1 else ''}"


def choice_text(answer: Answer) -> str:
    untimed = [record.choice for record in answer.records if record.status == "untimed"]
    if untimed and not answer.timings:
        return f"Right, but not timed: {', '.join(untimed)}. Without times, there is no fastest choice."
    if not answer.timings:
        is_lossy = any(record.status == "lossy" for record in answer.records)
        return f"No compiler was shown to be right{' within --max-error' if is_lossy else ''}. Stay with eager."
    lowered = [lowered_baseline(timing.record) for timing in answer.timings]
    eager = f"eager in {lowered[0]}" if all(lowered) else "eager"
    best = answer.winner
    if best:
        speed = f"{figure(best.record.compiled_ms, ' ms')}, {figure(best.speedup, '×')} as fast as {eager}"
        sentence = f"Fastest correct choice: {best.record.choice}, {speed}."
    else:
        time = figure(answer.timings[0].eager_ms, " ms")
        sentence = f"Fastest correct choice: {eager}, {time}. No compiler beats it."
    titles = {record.choice.replace(record.title, record.compiler, 1): record.choice for record in answer.records}
    tied = [titles.get(name, name) for name in answer.tied]
    if tied:
        sentence += f" Within noise of it: {', '.join(tied)}."
    return f"{sentence} Right, but not timed and so left out: {', '.join(untimed)}." if untimed else sentence


def _row(record: Record, timing: Timing | None) -> dict[str, str | Text]:
    return {
        "compiler": record.title,
        "precision": (record.variant or {}).get("precision") or record.precision or UNKNOWN,
        "status": status_cell(record),
        **_serving_cells(record, record.compiled_ms, record.p99_ms, record.model_memory_bytes),
        "speedup": figure(timing.speedup if timing else record.speedup, "×"),
        "95%": margin_text(record),
        "error": error_cell(record),
        **dict(zip(("cosine", "top-1"), likeness_cells(record))),
        "compiled": coverage_text(record),
        "compile": seconds_text(record.compile_s),
    }


def _eager_row(timings: Sequence[Timing]) -> dict[str, str | Text]:
    shared = timings[0].eager_ms
    record = min((timing.record for timing in timings), key=lambda one: abs((one.eager_ms or 0) - (shared or 0)))
    cells = _serving_cells(record, shared, record.eager_p99_ms, record.eager_memory_bytes)
    return {
        "compiler": EAGER,
        "precision": record.baseline_precision or UNKNOWN,
        "status": "baseline",
        **cells,
        "speedup": figure(1.0, "×"),
    }


def _serving_cells(record: Record, ms: float | None, p99_ms: float | None, memory: int | None) -> dict[str, str]:
    rates = {f"{unit}/s": figure(1000 * number / ms) for unit, number in (record.items or {}).items() if ms}
    size = UNKNOWN if memory is None else format_size(memory)
    return {"time": figure(ms, "ms"), **rates, "p99": figure(p99_ms, "ms"), "memory": size}
