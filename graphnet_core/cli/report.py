"""`graphnet report`"""

from pathlib import Path
from typing import List, Optional

from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.errors import UsageError
from graphnet_core.report.text import make_console, print_json, printable, say

from . import flags

_MOST_CAUSES = 20


def command(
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
    from graphnet_core.report.document import markdown_of, print_document
    from graphnet_core.report.pages import files
    from graphnet_core.report.sections import report_document
    from graphnet_core.report.spreadsheet import as_csv
    from graphnet_core.report.summary import make_report
    from graphnet_core.results.upstream_log import write_upstream_log

    if as_json + csv + markdown + upstream_log > 1:
        raise UsageError("Choose one of --json, --csv, --markdown and --upstream-log.")
    report = make_report(results, t=t, b=b, p=p, whole_records=False, baseline=baseline)
    if upstream_log and len(report.standings) > 1:
        raise UsageError("Upstream's log holds one compiler and one variant. Run each into an --out of its own.")
    for path, write in ((html, files.write_html), (plots, files.write_plots)):
        if path:
            write(report, path)
            say(make_console(stderr=True), f"Wrote {path}")
    if csv or upstream_log:  # neither has a place for a note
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
