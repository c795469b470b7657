"""`graphnet compare`"""

import json
from dataclasses import asdict
from pathlib import Path

import typer
from typer import Option
from typing_extensions import Annotated

from graphnet_core.report.text import count, make_console, say

from . import flags

_STYLES = {"regression": "red", "improvement": "green", "inconclusive": "yellow"}
_MOST_SHOWN = 30


def command(
    old: Path,
    new: Path,
    threshold: Annotated[float, Option(metavar="PERCENT", help="Smaller changes of speed do not count.")] = 5,
    cost_threshold: Annotated[float, Option(metavar="PERCENT", help="The same for compile time and memory.")] = 50,
    as_json: flags.Json = False,
) -> None:
    """Say what got worse or better between two runs. Exits with 1 on a regression, or if NEW is unfinished."""
    from graphnet_core.report.compare import UNFINISHED, compare

    found = compare(old, new, threshold=threshold / 100, cost_threshold=cost_threshold / 100)
    if as_json:
        print(json.dumps({"verdict": found.verdict, **asdict(found)}, indent=2))
    else:
        console, totals = make_console(), []
        for note in found.notes:
            say(console, f"note: {note}")
        for effect, style in _STYLES.items():
            changes = [change for change in found.changes if change.effect == effect]
            for change in changes[:_MOST_SHOWN]:
                where = new if change.kind == UNFINISHED else f"{change.job.label} with {change.compiler}"
                say(console, f"{effect}, {change.kind}: {where}", style)
                say(console, f"  {change.detail}")
            if len(changes) > _MOST_SHOWN:
                say(console, f"{effect}: {len(changes) - _MOST_SHOWN} more, which --json lists", style)
            if changes:
                totals.append(f"{effect}: {len(changes)}")
        details = "; ".join([f"{count(found.compared, 'record')} compared", *totals])
        say(console, f"{found.verdict.capitalize()} ({details}).", "bold")
    raise typer.Exit(int(found.verdict == "regression"))
