"""The `graphnet` command. Commands import what they need when they run, which keeps the quick ones quick."""

from __future__ import annotations

import signal
import sys
from typing import NoReturn

import typer
from typing_extensions import Annotated

from graphnet_core import __version__
from graphnet_core.errors import GraphNetError
from graphnet_core.report.text import make_console, say

from . import backends, compare, explain, history, minimize, passes, report, run, samples
from .streams import guard_streams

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


def main() -> None:
    guard_streams()
    # These unwind like Ctrl-C, so that all is cleaned up. One that is ignored, as under nohup, stays so.
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        try:
            app(prog_name="graphnet")
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except GraphNetError as error:
        _fail(str(error), error.exit_code)
    except OSError as error:  # the machine's doing, wherever it struck
        _fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.", 2)


def _fail(message: str, code: int) -> NoReturn:
    say(make_console(stderr=True), f"error: {message}", "red")
    sys.exit(code)
