"""A report's tables as plain cells, for every format to lay out."""

from __future__ import annotations

from dataclasses import dataclass

from graphnet_core.sizes import format_size

from .summary import Figures, Report
from .text import UNKNOWN, figure


@dataclass(frozen=True)
class Table:
    title: str
    headers: list[str]
    rows: list[list[str]]
    left: int = 1
    """How many leading columns are text."""


def report_tables(report: Report) -> list[Table]:
    """The leaderboard comes first."""
    score, standings = f"{'S' if report.t <= 0 else 'ES'}({report.t})", report.standings
    headers = [score, "ok", "speedup", "95%", "compile", "memory"]
    tables = [Table("Leaderboard", ["compiler", *headers], [[s.name, *_cells(s.overall, report.t)] for s in standings])]
    for what in ("category", "task"):
        parts = [(key, s.name, figures) for s in standings for key, figures in getattr(s, f"by_{what}").items()]
        if len({key for key, *_ in parts}) > 1:
            rows = [[key, name, *_cells(f, report.t)] for key, name, f in sorted(parts, key=lambda part: part[0])]
            tables.append(Table(f"By {what}", [what, "compiler", *headers], rows, left=2))
    for standing in standings:
        rows = [
            [str(t), f"{s.value:.3f}" if t <= 0 else UNKNOWN]
            + [f"{part:.3f}" for part in (s.value, s.alpha, s.beta, s.lambda_, s.eta, s.gamma)]
            for t, s in standing.overall.scores.items()
        ]
        if rows:
            title = f"Scores of {standing.name} (b = {report.b:g}, p = {report.p:g})"
            tables.append(Table(title, ["t", "S", "ES", "α", "β", "λ", "η", "γ"], rows, left=0))
    return tables


def _cells(figures: Figures, t: int) -> list[str]:
    speedup = figures.speedup
    return [
        f"{figures.scores[t].value:.3f}" if figures.scores else UNKNOWN,
        f"{figures.ok}/{figures.samples}",
        figure(speedup.value if speedup else None, "×"),
        f"{figure(speedup.low)}–{figure(speedup.high)}" if speedup and speedup.low else UNKNOWN,
        UNKNOWN if figures.compile_s is None else f"{figures.compile_s:.1f}s",
        UNKNOWN if figures.peak_memory_bytes is None else format_size(figures.peak_memory_bytes),
    ]


def remarks(report: Report) -> list[str]:
    """What a reader of the leaderboard must know."""
    left_out = [
        f"Left out for {s.name}: {', '.join(f'{number} {reason}' for reason, number in s.left_out.items())}."
        for s in report.standings
        if s.left_out
    ]
    if not left_out and not any(run.unfinished for run in report.runs):
        left_out = ["No sample was left out."]
    return [*left_out, *report.notes]
