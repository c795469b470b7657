"""The command `bisect`."""

from dataclasses import replace
from typing import Optional

import typer
from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.cli import flags
from graphnet_core.cli.measuring import Measuring, with_measuring_flags
from graphnet_core.terminal.text import listed, make_console, print_json, say


@with_measuring_flags
def bisect_command(
    measuring: Measuring,
    sample: Annotated[str, Argument(metavar="SAMPLE", help="A sample or a model.")],
    compiler: Annotated[str, Option("--compiler", "-c", metavar="NAME")],
    package: Annotated[str, Option(metavar="NAME", help="The package whose releases are tried, as pip names it.")],
    good: Annotated[str, Option(metavar="VERSION", help="A release that is right. It may be the newer one.")],
    bad: Annotated[str, Option(metavar="VERSION", help="A release that fails, or is slower.")],
    as_json: flags.Json = False,
    trials: Annotated[Optional[int], Option(metavar="N", help="Timed rounds for each release.")] = None,
) -> None:
    """Find the first release of a package in which a sample fails, or is slower."""
    from graphnet_core.runner.environments.setups import settings_notices

    from .search import Step, bisect

    progress, settings = make_console(stderr=True), replace(measuring.settings, trials=trials)
    for text in settings_notices([compiler]):
        say(progress, text)

    def show(step: Step) -> None:
        say(progress, f"{package} {step.version}: {step.verdict} ({step.detail})")

    found = bisect(
        sample, compiler, package, good, bad, settings, options=measuring.options, on_step=show, **measuring.arguments
    )
    if as_json:
        print_json(found.to_json())
        raise typer.Exit
    console, what = make_console(), "is slower" if found.change == "slower" else "fails"
    say(console, f"\nLast good: {package} {found.last_good}", "bold")
    say(console, f"First bad: {package} {found.first_bad}, in which it {what}", "bold")
    if found.skipped:
        say(console, f"The change may also be in {listed(found.skipped)}, which could not be judged.", "yellow")
