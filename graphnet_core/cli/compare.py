"""`graphnet compare`"""

import json
from pathlib import Path
from typing import Optional

import typer
from typer import Option
from typing_extensions import Annotated

from graphnet_core.errors import UsageError
from graphnet_core.report.text import make_console

from . import flags


def command(
    old: Path,
    new: Path,
    threshold: Annotated[float, Option(metavar="PERCENT", help="Smaller changes of speed do not count.")] = 5,
    cost_threshold: Annotated[float, Option(metavar="PERCENT", help="The same for compile time and memory.")] = 50,
    as_json: flags.Json = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown, for a pull request.")] = False,
    junit: Annotated[Optional[Path], Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    strict: Annotated[bool, Option("--strict", help="Also exit with 1 if most records are inconclusive.")] = False,
) -> None:
    """Say what got worse or better between two runs. Exits with 1 on a regression, or if NEW is unfinished."""
    from graphnet_core.report.document import markdown_of
    from graphnet_core.report.nightly.compare import compare
    from graphnet_core.report.nightly.compare_text import comparison_document, print_comparison
    from graphnet_core.report.nightly.junit import write_junit

    if as_json and markdown:
        raise UsageError("Choose one of --json and --markdown.")
    found = compare(old, new, threshold=threshold / 100, cost_threshold=cost_threshold / 100)
    if junit:
        write_junit(found, junit, strict)
    if as_json:
        print(json.dumps(found.to_json(), indent=2))
    elif markdown:
        print(markdown_of(comparison_document(found)), end="")
    else:
        print_comparison(make_console(), found)
    raise typer.Exit(int(found.verdict == "regression" or (strict and found.mostly_inconclusive)))
