"""Writing a report or a history as one HTML page, and a report's plots as images."""

from __future__ import annotations

import base64
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Mapping

from graphnet_core.common.errors import UsageError
from graphnet_core.common.ownership import locked
from graphnet_core.features.report.document import Failure, Table
from graphnet_core.features.report.nightly.history import History
from graphnet_core.features.report.nightly.history_sections import TREND, history_document
from graphnet_core.features.report.ranking.paper_scores import SCORES
from graphnet_core.features.report.ranking.sections import SAMPLE_TERMS, SAMPLES, report_document
from graphnet_core.features.report.ranking.summary import Report
from graphnet_core.features.report.sealed import check_target, write_sealed
from graphnet_core.terminal.text import printable

from .matrix import matrix_of

MAX_CAUSES = 200


def write_html(report: Report | History, path: str | os.PathLike[str]) -> None:
    """Write a report or a history as one page, which holds all that it needs and works offline."""
    target = check_target(path, "--html", "report.html")
    write_sealed(target, _history_page(report) if isinstance(report, History) else _report_page(report, target.parent))


def _report_page(report: Report, folder: Path) -> str:
    return _render(
        "report.html",
        _plots(report, "svg"),
        document=report_document(report, MAX_CAUSES),
        matrix=matrix_of(report, folder),
        sample_terms=SAMPLE_TERMS,
        timed=any(standing.overall.speedup for standing in report.standings),
        SAMPLES=SAMPLES,
        SCORES=SCORES,
    )


def _history_page(history: History) -> str:
    _require_extra()
    from .history_plots import render_history_plots

    return _render("history.html", render_history_plots(history), document=history_document(history), TREND=TREND)


def _render(template: str, images: Mapping[str, bytes], **values: Any) -> str:
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.tests["table"] = lambda block: isinstance(block, Table)
    templates.tests["failure"] = lambda block: isinstance(block, Failure)
    plots = {name: base64.b64encode(image).decode() for name, image in images.items()}
    return templates.get_template(template).render(plots=plots, **values)


def write_plots(report: Report, folder: str | os.PathLike[str]) -> None:
    kinds = ("png", "svg")
    images = {f"{name}.{kind}": [image] for kind in kinds for name, image in _plots(report, kind).items()}
    with locked(Path(folder)) as owned:
        owned.write(images)


def _plots(report: Report, kind: str) -> dict[str, bytes]:
    _require_extra()
    from .plots import render_plots

    return render_plots(report, kind)


def _require_extra() -> None:
    if not (find_spec("matplotlib") and find_spec("jinja2")):
        raise UsageError("Pages and plots need an extra. From a GraphNet checkout run `pip install '.[report]'`.")
