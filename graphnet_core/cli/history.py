"""`graphnet history`"""

from pathlib import Path
from typing import List, Optional

from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.errors import UsageError
from graphnet_core.report.text import make_console, print_json, say

from . import flags


def command(
    results: Annotated[List[Path], Argument(metavar="RESULTS...", help="A results folder or file for each run.")],
    threshold: Annotated[float, Option(metavar="PERCENT", help="Smaller changes of speed do not count.")] = 5,
    as_json: flags.Json = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown.")] = False,
    html: Annotated[Optional[Path], Option(metavar="FILE", help="Also write one page that works offline.")] = None,
) -> None:
    """Show many runs over time: the trend, and the run at which each sample changed."""
    from graphnet_core.report.document import markdown_of, print_document
    from graphnet_core.report.nightly.history import make_history
    from graphnet_core.report.nightly.history_sections import history_document
    from graphnet_core.report.pages.files import write_html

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
