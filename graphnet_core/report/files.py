"""Writing a report as one HTML page, and its plots as images."""

from __future__ import annotations

import base64
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Mapping

from ..errors import UsageError
from ..results.record import Record
from .formats import cause_title
from .summary import Report
from .tables import remarks, report_tables

MAX_CAUSES = 200


def write_html(report: Report, path: str | os.PathLike[str]) -> None:
    """The page holds all that it needs, and works offline."""
    target = Path(path)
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
    _write({target: page.encode(errors="replace")})


def write_plots(report: Report, folder: str | os.PathLike[str]) -> None:
    kinds = ("png", "svg")
    _write({Path(folder, f"{name}.{kind}"): image for kind in kinds for name, image in _plots(report, kind).items()})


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
    return [record.sample, record.compiler, record.status, *rounded, record.tolerance, detail]


def _write(files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as error:
            raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
