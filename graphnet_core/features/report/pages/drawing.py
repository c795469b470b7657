"""What all plots share. Needs the extra `report`."""

from __future__ import annotations

import io
import math
import warnings
from typing import Any, Callable, Sequence

import matplotlib
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from graphnet_core.terminal.text import printable

Legend = Sequence["tuple[str, dict[str, Any]]"]
"""The entries of a legend: names, each with the style of its line."""

WIDTH, HEIGHT = 5.4, 3.4
"""A plot's size in inches, without the legend. At this width the text can still be read on a phone."""
_STYLE: Any = {
    "text.parse_math": False,  # Names may hold dollar signs.
    "svg.fonttype": "none",  # The viewer draws the text, and has fonts for more scripts.
    "font.size": 10.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.alpha": 0.25,
    "legend.frameon": False,
}


def draw(paint: Callable[[Axes], None], legend: Legend, kind: str, height: float = HEIGHT) -> bytes:
    """Return the image of one plot. `kind` is "png" or "svg"."""
    names = [shortened(name, 52) for name, _ in legend]
    longest = max(map(len, names), default=0)
    columns = 3 if longest <= 13 else 2 if longest <= 22 else 1
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(WIDTH, height + 0.24 * math.ceil(len(names) / columns)), layout="constrained")
        paint(figure.subplots())
        lines = [Line2D([], [], **style) for _, style in legend]
        figure.legend(lines, names, loc="outside lower center", ncols=columns)
        image = io.BytesIO()
        figure.savefig(image, format=kind, dpi=150)
    return image.getvalue()


def shortened(name: str, most: int) -> str:
    name = printable(name).replace("\n", " ")
    return name if len(name) <= most else f"…{name[1 - most :]}"


def plain_log_ticks(axis: Axis, suffix: str = "") -> None:
    """Give a logarithmic axis plain ticks, such as 0.5, 1 and 2. The axis must already have its data."""
    low, high = sorted(axis.get_view_interval())
    if high / low < 5:
        axis.set_major_locator(MaxNLocator(5))
    else:
        axis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 200 else (1,)))
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}{suffix}"))
    axis.set_minor_formatter(NullFormatter())
