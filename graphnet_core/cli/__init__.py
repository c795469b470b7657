"""The `graphnet` command. Commands import what they need when they run, which keeps the quick ones quick."""

from __future__ import annotations

import io
import signal
import sys

import typer
from typing_extensions import Annotated

from .. import __version__
from ..errors import GraphNetError
from ..report.text import make_console, say
from . import backends, compare, minimize, passes, report, run, samples

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("run")(run.command)
app.command("report")(report.command)
app.command("compare")(compare.command)
app.command("minimize")(minimize.command)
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


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        app(prog_name="graphnet")
    except GraphNetError as error:
        say(make_console(stderr=True), f"error: {error}", "red")
        sys.exit(error.exit_code)
