"""What a history says, section by section."""

from __future__ import annotations

from collections import Counter

from graphnet_core.report.document import Block, Document, Section, Table
from graphnet_core.report.text import UNKNOWN, count, figure, listed

from .history import History

TREND = "Trend"
MOST_CHANGES = 300


def history_document(history: History) -> Document:
    sections = [_trend(history), *_changes(history)]
    if history.notes:
        rows = [[history.names[run], note] for run, note in history.notes[-MOST_CHANGES:]]
        sections.append(Section("What else changed", [Table(["run", "note"], rows, left=2)]))
    return Document(_conclusion(history), _dateline(history), sections)


def _conclusion(history: History) -> str:
    if len(history.runs) == 1:
        return "There is only one run, so nothing has changed yet."
    moves = []
    for name, points in history.trends.items():
        known = [point.speedup for point in points if point.speedup]
        if len(known) > 1:
            moves.append(f"from {figure(known[0], '×')} to {figure(known[-1], '×')} with {name}")
    trend = f"Over {len(history.runs)} runs, the mean speedup went {listed(moves)}. " if moves else ""
    if not history.events:
        return f"{trend}No sample's status or speed changed."
    run, most = max(Counter(event.run for event in history.events).items(), key=lambda item: (item[1], item[0]))
    where = "" if most == len(history.events) else f", {most} of them"
    return f"{trend}Samples had {count(len(history.events), 'change')}{where} at {history.names[run]}."


def _dateline(history: History) -> str:
    if history.dated:
        return f"From {history.runs[0]} to {history.runs[-1]}."
    return "Not every run has a date, so they are in the order given."


def _trend(history: History) -> Section:
    rows = [
        [name, run_name, run.when or UNKNOWN, f"{p.ok}/{p.records}", figure(p.speedup, "×"), figure(p.eager_ms, "ms")]
        for name, points in history.trends.items()
        for run_name, run, p in zip(history.names, history.runs, points)
        if p.records
    ]
    terms = (
        "Right counts the samples that were compiled and gave eager PyTorch's results. Speedup is how many times as "
        "fast as eager they ran, and eager is its time for a call, which shows how steady the machine was. Both are "
        "geometric means, in which a sample that a run did not time keeps its last figure."
    )
    headers = ["compiler", "run", "started", "right", "speedup", "eager"]
    return Section(TREND, [Table(headers, rows, left=3, grouped=True), terms])


def _changes(history: History) -> list[Section]:
    if not history.events:
        return []
    shown = history.events[-MOST_CHANGES:]
    rows = [[f"{e.job.label} with {e.job.compiler}", history.names[e.run], e.kind, e.detail] for e in shown]
    rows.sort(key=lambda row: row[0])
    blocks: list[Block] = [
        Table(["sample", "run", "change", "before and after"], rows, left=4, grouped=True),
        "The run is the first that shows the change. Speedups and compiled times are averages over the runs before "
        "and after it. Runs on other hardware, or with another thread count, are compared only among themselves.",
    ]
    if len(history.events) > len(shown):
        blocks.append(f"These are the latest {len(shown)} of {len(history.events)} changes. --json has them all.")
    return [Section("Changes", blocks)]
