"""A report's plots. Needs the extra `report`."""

from __future__ import annotations

import io
import math
from typing import Any, Callable

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from graphnet_core.results.groups import group_by

from .summary import Report
from .text import printable

_STYLE: Any = {
    "text.parse_math": False,  # names may hold dollar signs
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.alpha": 0.25,
    "legend.frameon": False,
}
_PLAIN = FuncFormatter(lambda value, _: f"{value:g}")
_MANY_POINTS = 2000


def render_plots(report: Report, kind: str) -> dict[str, bytes]:
    """Each plot by name, as "png" or "svg"."""
    painters: dict[str, Callable[[Axes, Report], None]] = {
        "S": lambda axes, report: _curves(axes, report, "S", last=0),
        "ES": lambda axes, report: _curves(axes, report, "ES", last=4),
        "speedup-by-category": _violins,
        "compile-time": _compile_time,
    }
    images = {}
    with matplotlib.rc_context(_STYLE):
        for name, paint in painters.items():
            figure = Figure(figsize=(6.4, 4.2), layout="constrained")
            paint(figure.subplots(), report)
            keys = [Patch(color=f"C{number}") for number in range(len(report.standings))]
            names = [printable(standing.name)[:60] for standing in report.standings]
            figure.legend(keys, names, loc="outside lower center", ncols=4 if max(map(len, names)) < 16 else 1)
            image = io.BytesIO()
            figure.savefig(image, format=kind, dpi=150)
            images[name] = image.getvalue()
    return images


def _curves(axes: Axes, report: Report, name: str, last: int) -> None:
    for number, standing in enumerate(report.standings):
        points = {t: score.value for t, score in standing.overall.scores.items() if t <= last}
        axes.plot(list(points), list(points.values()), marker="o", markersize=4, color=f"C{number}")
    axes.axhline(1, color="grey", linewidth=0.8)
    axes.set(title=f"{name}(t)", xlabel="tolerance step t", ylabel="score", xticks=range(-10, last + 1), ylim=(0, None))


def _violins(axes: Axes, report: Report) -> None:
    by_compiler = [
        group_by([r for r in s.scored if r.speedup], lambda r: r.category or "none") for s in report.standings
    ]
    categories = sorted({category for groups in by_compiler for category in groups})
    width = 0.8 / len(by_compiler)
    for number, groups in enumerate(by_compiler):
        for category, records in groups.items():
            place = categories.index(category) - 0.4 + width * (number + 0.5)
            logs = [math.log2(record.speedup or 1) for record in records]
            if len(set(logs)) > 2:
                parts: Any = axes.violinplot([logs], [place], widths=width, showextrema=False)
                parts["bodies"][0].set(facecolor=f"C{number}", alpha=0.45)
            if len(logs) <= 20:
                axes.plot([place] * len(logs), logs, ".", color=f"C{number}", markersize=4)
    axes.axhline(0, color="grey", linewidth=0.8)
    axes.set_xticks(range(len(categories)), [printable(c)[:24] for c in categories], rotation=30, ha="right")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{2**value:.3g}×"))
    axes.set(title="Speedup by category", ylabel="speedup over eager")


def _compile_time(axes: Axes, report: Report) -> None:
    axes.set(title="Compile time against speedup", xlabel="compile time (s)", ylabel="speedup over eager")
    axes.axhline(1, color="grey", linewidth=0.8)
    for number, standing in enumerate(report.standings):
        points = [(r.compile_s, r.speedup) for r in standing.scored if r.speedup and r.compile_s]
        if points:
            times, speedups = zip(*points)
            axes.loglog(times, speedups, ".", color=f"C{number}", alpha=0.7, rasterized=len(points) > _MANY_POINTS)
    if axes.get_xscale() != "log":  # there was nothing to plot
        return
    for axis in (axes.xaxis, axes.yaxis):
        low, high = axis.get_view_interval()
        axis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 1000 else (1,)))
        axis.set_major_formatter(_PLAIN)
        axis.set_minor_formatter(NullFormatter())
