"""The commands of `graphnet`. They import what they need when they run, which keeps the quick ones quick."""

from __future__ import annotations

import typer
from typing_extensions import Annotated

from graphnet_core import __version__

from . import backends, compare, explain, history, minimize, passes, report, run, samples

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("run")(run.command)
app.command("report")(report.command)
app.command("compare")(compare.command)
app.command("history")(history.command)
app.command("minimize")(minimize.command)
app.command("explain")(explain.command)
app.add_typer(backends.app, name="backends")
app.add_typer(samples.app, name="samples")
app.add_typer(passes.app, name="passes")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"graphnet {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Did the compiler really compile, is its answer right, and how much faster than eager PyTorch is it?"""
