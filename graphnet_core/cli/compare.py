"""`graphnet compare`"""

from pathlib import Path
from typing import Optional

import typer
from typer import Option
from typing_extensions import Annotated

from graphnet_core.errors import UsageError
from graphnet_core.report.text import make_console, print_json, say

from . import flags


def command(
    old: Path,
    new: Path,
    threshold: Annotated[float, Option(metavar="PERCENT", help="Smaller changes of speed do not count.")] = 5,
    cost_threshold: Annotated[float, Option(metavar="PERCENT", help="The same for compile time and memory.")] = 50,
    as_json: flags.Json = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown, for a pull request.")] = False,
    junit: Annotated[Optional[Path], Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    strict: Annotated[
        bool, Option("--strict/--no-strict", help="With --no-strict, what cannot be judged does not fail the gate.")
    ] = True,
) -> None:
    """Say what got worse or better between two runs.

    Exits with 1 on a regression, 3 if nothing could be judged, and 4 if some records could not be judged.
    """
    from graphnet_core.report.document import markdown_of
    from graphnet_core.report.nightly.compare import compare
    from graphnet_core.report.nightly.compare_text import comparison_document, exit_lines, print_comparison
    from graphnet_core.report.nightly.junit import write_junit

    if as_json and markdown:
        raise UsageError("Choose one of --json and --markdown.")
    found = compare(old, new, threshold=threshold / 100, cost_threshold=cost_threshold / 100, strict=strict)
    if junit:
        write_junit(found, junit)
    if as_json:
        print_json(found.to_json())
    elif markdown:
        print(markdown_of(comparison_document(found)), end="")
    else:
        print_comparison(make_console(), found)
    if as_json or markdown:  # these usually go to a file, and the build's log needs the cause too
        for line in exit_lines(found):
            say(make_console(stderr=True), line)
    raise typer.Exit(found.exit_code)
