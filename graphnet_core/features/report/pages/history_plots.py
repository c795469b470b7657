"""A history's plots. Needs the extra `report`."""

from __future__ import annotations

import math
from functools import partial
from typing import Mapping, Sequence

from matplotlib.axes import Axes

from graphnet_core.features.report.nightly.history import History

from .drawing import draw, plain_log_ticks, shortened

_MOST_SAMPLES = 6
_MOST_LABELS = 12


def render_history_plots(history: History) -> dict[str, bytes]:
    """Return each plot as SVG, by name."""
    trends = {name: [point.speedup for point in points] for name, points in history.trends.items()}
    images = {"trend": _plot("Mean speedup", history.names, trends)}
    steps = sorted((event for event in history.events if event.ratio), key=lambda e: -abs(math.log(e.ratio or 1)))
    jobs = list(dict.fromkeys(event.job for event in steps))[:_MOST_SAMPLES]
    if jobs:
        speedups = {f"{job.label} with {history.titles[job.compiler]}": history.speedups[job] for job in jobs}
        images["steps"] = _plot("The samples that changed most", history.names, speedups)
    return images


def _plot(title: str, runs: Sequence[str], lines: Mapping[str, Sequence[float | None]]) -> bytes:
    legend = [(name, {"color": f"C{number}", "marker": "o"}) for number, name in enumerate(lines)]
    return draw(partial(_paint, title=title, runs=runs, lines=list(lines.values())), legend, "svg")


def _paint(axes: Axes, title: str, runs: Sequence[str], lines: Sequence[Sequence[float | None]]) -> None:
    for number, speedups in enumerate(lines):
        axes.plot([speedup or math.nan for speedup in speedups], marker="o", markersize=3.5, color=f"C{number}")
    known = [speedup for speedups in lines for speedup in speedups if speedup] or [1.0]
    # The margin keeps noise from filling the plot.
    axes.set(yscale="log", title=title, ylabel="speedup over eager", ylim=(min(known) / 1.1, max(known) * 1.1))
    shown = range(len(runs) - 1, -1, -math.ceil(len(runs) / _MOST_LABELS))
    axes.set_xticks(shown, [shortened(runs[n], 16) for n in shown], rotation=35, ha="right", fontsize=9)
    plain_log_ticks(axes.yaxis, "×")
