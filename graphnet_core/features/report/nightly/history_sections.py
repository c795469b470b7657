"""What a history says, section by section."""

from __future__ import annotations

from collections import Counter

from graphnet_core.features.report.document import BASICS, Block, Document, Section, Table
from graphnet_core.terminal.text import UNKNOWN, count, figure, listed

from .history import History, Point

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
        known = [point for point in points if point.records and (point.speedup or not point.ok)]  # Not the untimed.
        known = [point for point in known if point.method == known[-1].method]
        if len(known) > 1:
            moves.append(f"from {_state(known[0])} to {_state(known[-1])} with {name}")
    sentences = [f"Over {len(history.runs)} runs, the mean speedup went {listed(moves)}."] if moves else []
    if history.mixed_hardware:
        sentences.append(
            "The hardware or the thread count varies, so changes of speed are sought only among like runs."
        )
    return " ".join([*sentences, _events_sentence(history)])


def _state(point: Point) -> str:
    speedup = figure(point.speedup, "×") if point.speedup else "none"
    return speedup if point.ok == point.records else f"{speedup} ({point.ok} of {point.records} right)"


def _events_sentence(history: History) -> str:
    if not history.events:
        if not history.followed:
            return "The runs have no sample and compiler in common, so nothing was compared."
        return "No sample's status or speed changed."
    kinds = Counter(event.kind for event in history.events).most_common()
    changes = f"{count(len(history.events), 'change')} ({listed([f'{kind}: {number}' for kind, number in kinds])})"
    by_run = Counter(event.run for event in history.events)
    busiest = max(by_run, key=lambda run: (by_run[run], run))
    share = "" if len(by_run) == 1 else f", {by_run[busiest]} of them"
    return f"Samples had {changes}{share} at {history.names[busiest]}."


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
        f"{BASICS} Right counts the samples that were compiled and gave eager's results. Speedup is how many times as "
        "fast as eager they ran, and the last column is eager's time for a call, which shows how steady the machine "
        "was. Both are geometric means, in which a sample that a run did not time keeps its last figure."
    )
    headers = ["compiler", "run", "started", "right", "speedup", "eager"]
    return Section(TREND, [Table(headers, rows, left=3, grouped=True), terms])


def _changes(history: History) -> list[Section]:
    if not history.events:
        return []
    shown = history.events[-MOST_CHANGES:]
    rows = [
        [f"{e.job.label} with {history.titles[e.job.compiler]}", history.names[e.run], e.kind, e.detail] for e in shown
    ]
    rows.sort(key=lambda row: row[0])
    blocks: list[Block] = [
        Table(["sample", "run", "change", "before and after"], rows, left=4, grouped=True),
        "The run is the first that shows the change. Speedups are means, and compiled times medians, of the runs "
        "before and after it. Runs on other hardware, or with other thread counts, are compared only among themselves.",
    ]
    if len(history.events) > len(shown):
        blocks.append(f"These are the latest {len(shown)} of {len(history.events)} changes. --json has them all.")
    return [Section("Changes", blocks)]
