"""The commands `report`, `compare` and `history`."""

from pathlib import Path
from typing import List, Optional

import typer
from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.cli import flags
from graphnet_core.common.errors import UsageError
from graphnet_core.terminal.text import make_console, print_json, printable, say

_MOST_CAUSES = 20


def report_command(
    results: Annotated[
        List[Path], Argument(metavar="RESULTS...", help="Results folders or files, or logs of upstream's harness.")
    ],
    as_json: flags.Json = False,
    csv: Annotated[bool, Option("--csv", help="Print a row for each record.")] = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown.")] = False,
    upstream_log: Annotated[bool, Option("--upstream-log", help="Print a log for upstream's plots.")] = False,
    html: Annotated[Optional[Path], Option(metavar="FILE", help="Also write one page that works offline.")] = None,
    plots: Annotated[Optional[Path], Option(metavar="DIR", help="Also save the plots as PNG and SVG.")] = None,
    baseline: Annotated[
        Optional[str], Option(metavar="COMPILER", help="Compare each compiler with this one, not with every other.")
    ] = None,
    t: Annotated[int, Option("-t", "--t", help="The tolerance step of the paper's scores, from -10 to 4.")] = -2,
    b: Annotated[float, Option("-b", "--b", help="What a failure counts as in the paper's scores.")] = 0.1,
    p: Annotated[float, Option("-p", "--p", help="The paper's extra exponent on a slowdown.")] = 0.0,
) -> None:
    """Score and rank compilers, and group their failures by cause."""
    from graphnet_core.features.report.ranking.sections import report_document
    from graphnet_core.features.report.ranking.spreadsheet import as_csv
    from graphnet_core.features.report.ranking.summary import make_report

    from .document import markdown_of, print_document
    from .pages import files
    from .upstream_log import write_upstream_log

    if as_json + csv + markdown + upstream_log > 1:
        raise UsageError("Choose one of --json, --csv, --markdown and --upstream-log.")
    report = make_report(results, t=t, b=b, p=p, whole_records=False, baseline=baseline)
    if upstream_log and len(report.standings) > 1:
        raise UsageError("Upstream's log holds one compiler and one variant. Run each into an --out of its own.")
    for path, write in ((html, files.write_html), (plots, files.write_plots)):
        if path:
            write(report, path)
            say(make_console(stderr=True), f"Wrote {path}")
    if csv or upstream_log:  # Neither format has a place for a note.
        for run in report.runs:
            if run.unfinished:
                say(make_console(stderr=True), f"{run}.", "yellow")
    if as_json:
        print_json(report.to_json())
    elif csv:
        print(as_csv(report), end="")
    elif markdown:
        print(markdown_of(report_document(report, _MOST_CAUSES)), end="")
    elif upstream_log:
        print(printable("\n".join(write_upstream_log(report.records))))
    else:
        print_document(make_console(), report_document(report, _MOST_CAUSES))


def compare_command(
    old: Annotated[Path, Argument(metavar="OLD", help="The old run, or with --old and --new a run of both.")],
    new: Annotated[Optional[Path], Argument(metavar="[NEW]", help="The new run.")] = None,
    old_compiler: Annotated[
        Optional[str], Option("--old", metavar="NAME", help="The compiler to compare with.")
    ] = None,
    new_compiler: Annotated[Optional[str], Option("--new", metavar="NAME", help="The compiler to judge.")] = None,
    threshold: Annotated[float, Option(metavar="PERCENT", help="Smaller changes of speed do not count.")] = 5,
    cost_threshold: Annotated[float, Option(metavar="PERCENT", help="The same for compile time and memory.")] = 50,
    as_json: flags.Json = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown, for a pull request.")] = False,
    junit: Annotated[Optional[Path], Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    strict: Annotated[
        bool, Option("--strict/--no-strict", help="With --no-strict, what cannot be judged does not fail the gate.")
    ] = True,
) -> None:
    """Say what got worse or better between two runs, or between two compilers of one run.

    Exits with 1 on a regression, 3 if nothing could be judged, and 4 if some records could not be judged.
    """
    from graphnet_core.features.report.nightly.compare import compare
    from graphnet_core.features.report.nightly.compare_text import comparison_document, exit_lines, print_comparison
    from graphnet_core.features.report.nightly.junit import write_junit

    from .document import markdown_of

    if as_json and markdown:
        raise UsageError("Choose one of --json and --markdown.")
    if bool(old_compiler) != bool(new_compiler):
        raise UsageError("Give --old and --new together.")
    compilers = (old_compiler, new_compiler) if old_compiler and new_compiler else None
    found = compare(
        old, new, compilers=compilers, threshold=threshold / 100, cost_threshold=cost_threshold / 100, strict=strict
    )
    if junit:
        write_junit(found, junit)
    if as_json:
        print_json(found.to_json())
    elif markdown:
        print(markdown_of(comparison_document(found)), end="")
    else:
        print_comparison(make_console(), found)
    if as_json or markdown:  # These usually go to a file, and the build's log needs the cause too.
        for line in exit_lines(found):
            say(make_console(stderr=True), line)
    raise typer.Exit(found.exit_code)


def history_command(
    results: Annotated[List[Path], Argument(metavar="RESULTS...", help="A results folder or file for each run.")],
    threshold: Annotated[float, Option(metavar="PERCENT", help="Smaller changes of speed do not count.")] = 5,
    as_json: flags.Json = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown.")] = False,
    html: Annotated[Optional[Path], Option(metavar="FILE", help="Also write one page that works offline.")] = None,
) -> None:
    """Show many runs over time: the trend, and the run at which each sample changed."""
    from graphnet_core.features.report.nightly.history import make_history
    from graphnet_core.features.report.nightly.history_sections import history_document
    from graphnet_core.features.report.pages.files import write_html

    from .document import markdown_of, print_document

    if as_json and markdown:
        raise UsageError("Choose one of --json and --markdown.")
    history = make_history(results, threshold=threshold / 100)
    if html:
        write_html(history, html)
        say(make_console(stderr=True), f"Wrote {html}")
    if as_json:
        print_json(history.to_json())
    elif markdown:
        print(markdown_of(history_document(history)), end="")
    else:
        print_document(make_console(), history_document(history))
