"""`graphnet export`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, List

import typer
from rich.console import Console
from typer import Option
from typing_extensions import Annotated

from graphnet_core.cli import flags
from graphnet_core.cli.measuring import Measuring, with_measuring_flags
from graphnet_core.common.errors import UsageError
from graphnet_core.common.settings import Settings
from graphnet_core.common.units import parse_size
from graphnet_core.terminal.text import figure, make_console, say

if TYPE_CHECKING:
    from .exporting import Exported


@with_measuring_flags
def export_command(
    measuring: Measuring,
    model: Annotated[str, typer.Argument(metavar="MODEL", help="FILE.py:NAME, FILE.pt2, hf:NAME, or a sample.")],
    compiler: Annotated[List[str], Option("--compiler", "-c", metavar="NAME", help="Repeats. The fastest is taken.")],
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the artifact and its load.py.")],
    precision: flags.Precisions = None,
    max_error: flags.MaxError = Settings.max_error,
    warmup: flags.Warmup = Settings.warmup,
    trials: flags.Trials = None,
    no_timing: flags.NoTiming = False,
    memory_limit: flags.MemoryLimit = None,
    keep_code: flags.KeepCode = False,
    keep_model: flags.KeepModel = False,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the export in --out.")] = False,
) -> None:
    """Measure a model, and write the fastest right compiler's artifact, with a load.py that needs no GraphNet."""
    from graphnet_core.runner.progress import show_progress
    from graphnet_core.terminal.run_summary import print_run

    from .exporting import ExportFailed, export

    arguments: dict = {**measuring.arguments, "precisions": flags.parse_dtypes(precision), "overwrite": overwrite}
    if arguments.pop("backward"):
        raise UsageError("An export is for inference, and has no backward pass. Leave out --backward.")
    settings = replace(
        measuring.settings,
        max_error=max_error,
        warmup=warmup,
        trials=trials,
        no_timing=no_timing,
        keep_code=keep_code,
        keep_model=keep_model,
        memory_limit=parse_size(memory_limit) if memory_limit else None,
    )
    console = make_console()
    try:
        with show_progress(can_resume=False) as observer:
            done = export(model, compiler, out, settings, options=measuring.options, observer=observer, **arguments)
    except ExportFailed as failed:
        print_run(console, failed.result.records, failed.result.folder, ending=False)
        raise
    print_run(console, done.result.records, done.result.folder, ending=False)
    _print_export(console, done)


def _print_export(console: Console, done: "Exported") -> None:
    name = done.records[0].choice
    say(console)
    for other, reason in done.passed_over.items():
        say(console, f"{other} is faster, but {reason}.", "yellow")
    if done.speedup and done.speedup < 1:
        say(console, f"Eager is faster than {name}, which runs at {figure(done.speedup, '×')} its speed.", "yellow")
    if done.lines:
        say(
            console,
            f"{name} has no artifact, so nothing was written. These lines set it up as it was measured:",
            "bold",
        )
        for line in ("", *done.lines.splitlines()):
            say(console, line)
    else:
        say(console, f"Exported {name} to {done.folder}, and checked it in a fresh process. See its README.md.", "bold")
