"""A report's plots. Needs the extra `report`."""

from __future__ import annotations

import math
import textwrap
from functools import partial
from statistics import median
from typing import Any, Callable, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from graphnet_core.common.variants import variant_label
from graphnet_core.features.report.ranking.standing import Standing
from graphnet_core.features.report.ranking.summary import Report
from graphnet_core.results.groups import group_by

from .drawing import HEIGHT, Legend, draw, plain_log_ticks, shortened

Styled = Sequence["tuple[Standing, dict[str, Any]]"]

_MARKERS = "os^Dv<>PX*"
_MOST_NAMED_SAMPLES = 30
_MANY_POINTS = 2000
_LEAST_ERROR = 1e-9
"""An error of 0 is drawn at this height."""


def render_plots(report: Report, kind: str) -> dict[str, bytes]:
    """Return each plot's image by name. `kind` is "png" or "svg"."""
    styled, legend = _styles(report.standings)
    samples = list(dict.fromkeys(t.record.sample for standing in report.standings for t in standing.timings))
    if len(samples) <= _MOST_NAMED_SAMPLES:
        height = max(HEIGHT, 1 + len(samples) * max(0.34, min(0.6, 0.07 * len(styled))))
        images = {"speedups": draw(partial(_dots, styled=styled, samples=samples), legend, kind, height)}
    else:
        images = {"speedups": draw(partial(_sorted_speedups, styled=styled), legend, kind)}
    painters: dict[str, Callable[..., None]] = {
        "S": partial(_scores, name="S", last=0),
        "ES": partial(_scores, name="ES", last=4),
        "speedup-by-category": _violins,
        "compile-time": _compile_time,
    }
    if any(record.is_lowered for record in report.records):
        images["error-time"] = _error_against_time(report, kind)
    return {**images, **{name: draw(partial(paint, styled=styled), legend, kind) for name, paint in painters.items()}}


def _error_against_time(report: Report, kind: str) -> bytes:
    """Plot what each precision costs and gains. A record that is `lossy` has a hollow marker."""
    records = [one for one in report.records if one.compiled_ms and one.relative_error is not None]
    colours = _colours(report.standings)
    markers = dict(zip(dict.fromkeys(str(one.precision) for one in records), _MARKERS))

    def paint(axes: Axes) -> None:
        axes.set(title="Error against time", xlabel="time of a call (ms)", ylabel="relative error")
        for one in records:
            colour = colours[one.compiler]
            style = {
                "marker": markers[str(one.precision)],
                "markerfacecolor": "none" if one.status == "lossy" else colour,
            }
            axes.loglog([one.compiled_ms], [max(one.relative_error or 0, _LEAST_ERROR)], color=colour, **style)
        for limit in {one.allowed_error for one in records if one.is_lowered and one.allowed_error}:
            axes.axhline(limit, color="grey", linewidth=0.8, linestyle="--")
        if len({one.key.rivalry for one in records}) == 1 and records[0].eager_ms:
            axes.axvline(records[0].eager_ms, color="grey", linewidth=0.8, linestyle=":")
        if records:
            plain_log_ticks(axes.xaxis)
            plain_log_ticks(axes.yaxis)

    legend = [(name, {"color": colour, "linewidth": 6}) for name, colour in colours.items()]
    legend += [(name, {"color": "grey", "marker": marker, "linestyle": ""}) for name, marker in markers.items()]
    legend += [("--max-error", {"color": "grey", "linestyle": "--"})]
    legend += [("eager", {"color": "grey", "linestyle": ":"})] if len({one.key.rivalry for one in records}) == 1 else []
    return draw(paint, legend, kind)


def _colours(standings: Sequence[Standing]) -> dict[str, str]:
    """Give each compiler the colour that it has in every plot."""
    compilers = dict.fromkeys(standing.compiler for standing in standings)
    return {name: f"C{number}" for number, name in enumerate(compilers)}


def _styles(standings: Sequence[Standing]) -> tuple[Styled, Legend]:
    """Give each compiler a colour and each variant a marker. Return the styled standings and their legend."""
    variants = dict.fromkeys(variant_label(standing.variant) for standing in standings)
    colours = _colours(standings)
    markers = {name: _MARKERS[number % len(_MARKERS)] for number, name in enumerate(variants)}
    styled = [(s, {"color": colours[s.compiler], "marker": markers[variant_label(s.variant)]}) for s in standings]
    legend = [(name, {"color": colour, "linewidth": 6}) for name, colour in colours.items()]
    if len(markers) > 1:
        legend += [(name, {"color": "grey", "marker": marker, "linestyle": ""}) for name, marker in markers.items()]
    return styled, legend


def _dots(axes: Axes, styled: Styled, samples: Sequence[str]) -> None:
    for number, (standing, style) in enumerate(styled):
        for timing in standing.timings:
            row = samples.index(timing.record.sample) + 0.7 * ((number + 0.5) / len(styled) - 0.5)
            if timing.record.speedup_ci:
                ends = [timing.speedup * math.exp(side * timing.margin) for side in (-1, 1)]
                axes.plot(ends, [row, row], color=style["color"])
            axes.plot([timing.speedup], [row], markersize=5, **style)
    axes.axvline(1, color="grey", linewidth=0.8)
    axes.set(xscale="log", title="Speedup by sample", xlabel="speedup, with its 95% interval")
    axes.set_yticks(range(len(samples)), [textwrap.fill(shortened(name, 44), 24) for name in samples], fontsize=8)
    axes.set_ylim(max(len(samples), 1) - 0.5, -0.5)
    plain_log_ticks(axes.xaxis, "×")


def _sorted_speedups(axes: Axes, styled: Styled) -> None:
    for standing, style in styled:
        speedups = sorted(timing.speedup for timing in standing.timings)
        shares = [(rank + 0.5) / len(speedups) for rank in range(len(speedups))]
        axes.plot(shares, speedups, markersize=4, markevery=max(1, len(speedups) // 10), **style)
    axes.axhline(1, color="grey", linewidth=0.8)
    axes.set(yscale="log", title="Speedup by sample", ylabel="speedup over eager", xlim=(0, 1))
    axes.set_xlabel("each compiler's right samples, slowest first")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    plain_log_ticks(axes.yaxis, "×")


def _scores(axes: Axes, styled: Styled, name: str, last: int) -> None:
    for standing, style in styled:
        points = {t: score.value for t, score in standing.overall.scores.items() if t <= last}
        axes.plot(list(points), list(points.values()), markersize=4, **style)
    axes.axhline(1, color="grey", linewidth=0.8)
    axes.set(title=f"{name}(t)", xlabel="tolerance step t", ylabel="score", ylim=(0, None))
    axes.set_xticks(range(-10, last + 1, 2))


def _violins(axes: Axes, styled: Styled) -> None:
    timed = [group_by(s.timings, lambda timing: timing.record.category or "none") for s, _ in styled]
    categories = sorted({category for groups in timed for category in groups})
    width = 0.8 / len(styled)
    for number, (groups, (_, style)) in enumerate(zip(timed, styled)):
        for category, timings in groups.items():
            place = categories.index(category) - 0.4 + width * (number + 0.5)
            logs = [math.log2(timing.speedup) for timing in timings]
            if len(set(logs)) > 10:
                parts: Any = axes.violinplot([logs], [place], widths=width, showextrema=False)
                parts["bodies"][0].set(facecolor=style["color"], alpha=0.55)
                logs = [median(logs)]
            axes.plot([place] * len(logs), logs, linestyle="", markersize=3.5, **style)
    axes.axhline(0, color="grey", linewidth=0.8)
    axes.set_xticks(range(len(categories)), [shortened(c, 16) for c in categories], rotation=35, ha="right", fontsize=9)
    axes.set_xlim(-0.5, max(len(categories), 1) - 0.5)
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{2**value:.3g}×"))
    axes.set(title="Speedup by category", ylabel="speedup over eager")


def _compile_time(axes: Axes, styled: Styled) -> None:
    axes.set(title="Compile time against speedup", xlabel="compile time (s)", ylabel="speedup over eager")
    axes.axhline(1, color="grey", linewidth=0.8)
    many = sum(len(standing.scored) for standing, _ in styled) > _MANY_POINTS
    look = {"markersize": 2, "alpha": 0.35, "rasterized": True} if many else {"markersize": 5, "alpha": 0.8}
    for standing, style in styled:
        points = [(t.record.compile_s, t.speedup) for t in standing.timings if t.record.compile_s]
        if points:
            axes.loglog(*zip(*points), linestyle="", markeredgewidth=0, **style, **look)
    if axes.get_xscale() == "log":  # Otherwise there was nothing to plot.
        plain_log_ticks(axes.xaxis)
        plain_log_ticks(axes.yaxis, "×")
