"""Writing a report as one HTML page, and its plots as images."""

from __future__ import annotations

import base64
import hashlib
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from graphnet_core.errors import UsageError
from graphnet_core.ownership import locked
from graphnet_core.results.record import Record

from .formats import cause_title
from .summary import Report
from .tables import remarks, report_tables

MAX_CAUSES = 200
_GENERATOR = b'<meta name="generator" content="GraphNet">'
_PLOT_LABELS = {
    "S": (b"S(t)", b"tolerance step t", b"score"),
    "ES": (b"ES(t)", b"tolerance step t", b"score"),
    "speedup-by-category": (b"Speedup by category", b"speedup over eager"),
    "compile-time": (b"Compile time against speedup", b"compile time (s)", b"speedup over eager"),
}


def write_html(report: Report, path: str | os.PathLike[str]) -> None:
    """The page holds all that it needs, and works offline."""
    target = Path(path)
    if target.is_dir():
        raise UsageError(f"{target}: is a folder. Give --html a name like report.html.")
    if target.suffix in (".jsonl", ".log"):
        raise UsageError(f"{target}: that is a name for results, not for a page. Give --html a name like report.html.")
    images = _plots(report, "svg")
    import jinja2

    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
    page = templates.get_template("page.html").render(
        tables=report_tables(report),
        remarks=remarks(report),
        plots={name: base64.b64encode(image).decode() for name, image in images.items()},
        causes=[(cause_title(cause), cause) for cause in report.causes[:MAX_CAUSES]],
        rarer=max(0, len(report.causes) - MAX_CAUSES),
        rows=list(map(_row, report.records)),
        machines=sorted({record.machine for record in report.records if record.machine}),
    )
    content = page.encode(errors="replace")
    content += _seal(content)
    if target.is_fifo() or target.is_char_device():  # such as /dev/stdout, which holds nothing to lose
        target.write_bytes(content)
        return
    # A page may go anywhere, so it carries its own proof and leaves no ledger beside it.
    with locked(target.parent, _is_our_page) as folder:
        folder.write({target.name: [content]}, listed=False)


def _seal(content: bytes) -> bytes:
    return f"\n<!-- {hashlib.sha256(content).hexdigest()} -->\n".encode()


def _is_our_page(file: Path) -> bool:
    with open(file, "rb") as page:
        start = page.read(1000)
        if not (start.startswith(b"<!doctype html>") and b"<title>GraphNet report</title>" in start):
            return False
        content = start + page.read()
    if _GENERATOR not in start:  # the first release sealed nothing
        return b"img-src data:" in start
    body = content[: -len(_seal(b""))]
    return content == body + _seal(body)


def write_plots(report: Report, folder: str | os.PathLike[str]) -> None:
    kinds = ("png", "svg")
    images = {f"{name}.{kind}": [image] for kind in kinds for name, image in _plots(report, kind).items()}
    with locked(Path(folder), _is_our_plot) as owned:
        owned.write(images)


def _is_our_plot(file: Path) -> bool:
    """For a folder that the first release wrote. Only the SVG shows its labels, and it vouches for its PNG."""
    drawing = file.with_suffix(".svg").read_bytes()
    marks = [b'width="460.8pt" height="302.4pt"', *(b"<!-- %s -->" % label for label in _PLOT_LABELS[file.stem])]
    return b"Matplotlib" in file.read_bytes() and all(mark in drawing for mark in marks)


def _plots(report: Report, kind: str) -> dict[str, bytes]:
    if not (find_spec("matplotlib") and find_spec("jinja2")):
        raise UsageError("Pages and plots need an extra. From a GraphNet checkout run `pip install '.[report]'`.")
    from .plots import render_plots

    return render_plots(report, kind)


def _row(record: Record) -> list[Any]:
    share = (record.coverage or {}).get("share")
    numbers = (record.speedup, record.eager_ms, record.compiled_ms, record.compile_s, share and 100 * share)
    detail = record.error and f"{record.error}\n\n{record.command or ''}".strip()
    rounded = [None if number is None else float(f"{number:.3g}") for number in numbers]
    return [record.key.label, record.compiler, record.status, *rounded, record.tolerance, detail]
