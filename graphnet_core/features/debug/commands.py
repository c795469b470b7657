"""The commands `minimize` and `explain`."""

import shlex
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Optional, Union

import typer
from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.cli import flags
from graphnet_core.cli.measuring import Measuring, with_measuring_flags
from graphnet_core.common.settings import EXPLAIN_BUDGET_S, MINIMIZE_BUDGET_S
from graphnet_core.results.outcome import PARTLY_JUDGED
from graphnet_core.terminal.text import VALUES_NOTES, count, make_console, print_json, say

if TYPE_CHECKING:
    from graphnet_core.features.debug.minimize.search import Minimized

NAMED_OPERATORS = 12


@with_measuring_flags
def minimize_command(
    measuring: Measuring,
    sample: Annotated[str, Argument(metavar="SAMPLE", help="A sample or a model that the compiler fails.")],
    compiler: Annotated[str, Option("--compiler", "-c", metavar="NAME")],
    out: Annotated[Path, Option(metavar="DIR", help="For the smaller sample and its repro.py.")],
    budget: Annotated[float, Option(metavar="SECONDS", help="Then keep the smallest so far.")] = MINIMIZE_BUDGET_S,
    keep_values: flags.KeepValues = False,
    trials: Annotated[Optional[int], Option(metavar="N", help="Raise it for a fault that takes many calls.")] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an earlier result in --out.")] = False,
) -> None:
    """Shrink a sample that a compiler fails to the fewest operators that fail in the same way."""
    from graphnet_core.features.debug.minimize.search import Trial, minimize
    from graphnet_core.runner.environments.setups import settings_notices

    for text in settings_notices([compiler]):
        say(make_console(stderr=True), text)
    settings = replace(measuring.settings, trials=trials)
    progress, start, saved = make_console(stderr=True), time.monotonic(), False

    def show(trial: Trial) -> None:
        nonlocal saved
        saved = saved or (trial.same and trial.operators is not None)
        clock = timedelta(seconds=round(time.monotonic() - start))
        what = "the whole sample" if trial.operators is None else count(trial.operators, "operator")
        other = "" if trial.same or trial.status == "ok" else ", which is not the same failure"
        say(progress, f"[{clock}] trial {trial.number}, {what}: {trial.status}{other}", "" if trial.same else "dim")

    try:
        made = minimize(
            sample,
            compiler,
            out,
            settings,
            options=measuring.options,
            budget=budget,
            overwrite=overwrite,
            on_trial=show,
            keep_values=keep_values,
            **measuring.arguments,
        )
    except KeyboardInterrupt:
        say(progress, f"Interrupted. The smallest failing graph so far is in {out}." if saved else "Interrupted.")
        raise typer.Exit(130) from None
    _print_result(made, budget)
    if made.needs_own_values:
        raise typer.Exit(PARTLY_JUDGED)


def _print_result(made: "Minimized", budget: float) -> None:
    from graphnet_core.results.outcome import headline
    from graphnet_core.samples.sample import CODE, COMMANDS, REPRO

    console, out = make_console(), made.folder
    names = ", ".join(made.operators[:NAMED_OPERATORS])
    if len(made.operators) > NAMED_OPERATORS:
        names += ", ..."
    before = count(made.original_operators, "operator")
    say(console, f"\nFrom {before} to {len(made.operators)} in {made.trials} trials: {names}")
    say(console, f"{made.record.status}: {headline(made.record)}", "red")
    for cause in made.causes:
        say(console, cause)
    if not made.finished:
        advice = f"To go on, minimize {shlex.quote(str(out))} in turn."
        say(console, f"The budget of {budget:g} s ended the search. {advice}", "yellow")
    say(console, f"\nThe sample:  {made.record.command}")
    say(console, f"The script:  {shlex.join(['python', str(out / REPRO)])}")
    if made.native:
        say(console, f"The compiler's own input, without PyTorch:  {shlex.join(['sh', str(made.native / COMMANDS)])}")
    if not made.stands_alone:
        say(console, "The script imports the plugin and GraphNet, since the plugin has no graphnet_repro hook.")
    if made.record.code:
        say(console, f"What the compiler made of it: {out / CODE}")
    if made.values in VALUES_NOTES:
        say(console, VALUES_NOTES[made.values])
    if made.needs_own_values:
        advice = "To write your own values instead, which are then private, add --keep-values --overwrite."
        say(console, f"These operators fail on your values, but not on the stand-ins. {advice}", "yellow")
    elif not made.reproduces:
        say(
            console,
            "The script did not show the failure. It applies no passes, and makes one call for each input set.",
            "yellow",
        )


@with_measuring_flags
def explain_command(
    measuring: Measuring,
    sample: Annotated[str, Argument(metavar="SAMPLE", help="A sample or a model that the compiler gets right.")],
    compiler: Annotated[str, Option("--compiler", "-c", metavar="NAME")],
    against: Annotated[Optional[str], Option(metavar="OTHER", help="A compiler to compare with, not eager.")] = None,
    as_json: flags.Json = False,
    out: Annotated[Optional[Path], Option(metavar="DIR", help="For the top part, its code and a repro.py.")] = None,
    budget: Annotated[float, Option(metavar="SECONDS", help="Then give the best so far.")] = EXPLAIN_BUDGET_S,
    keep_values: flags.KeepValues = False,
    trials: Annotated[Optional[int], Option(metavar="N", help="Timed rounds for each part, at least 6.")] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an earlier result in --out.")] = False,
) -> None:
    """Find the operators on which a compiler loses time against eager or a rival, or gains it."""
    from graphnet_core.features.debug.explain.explanation import Explanation, Part, Untimed
    from graphnet_core.features.debug.explain.printing import part_name, part_times, print_explanation
    from graphnet_core.features.debug.explain.search import Interrupted, explain
    from graphnet_core.runner.environments.setups import settings_notices

    for text in settings_notices([compiler, against or ""]):
        say(make_console(stderr=True), text)
    settings = replace(measuring.settings, trials=trials)
    progress, start = make_console(stderr=True), time.monotonic()

    def show(part: Union[Part, Untimed]) -> None:
        clock = timedelta(seconds=round(time.monotonic() - start))
        outcome = part_times(part, against or "eager") if isinstance(part, Part) else "not timed"
        say(progress, f"[{clock}] {part_name(part)}: {outcome}", "dim")

    def print_result(found: Explanation) -> None:
        if as_json:
            print_json(found.to_json())
        else:
            say(progress)
            print_explanation(make_console(), found)

    say(progress, "Checking and timing the whole graph first.", "dim")
    try:
        found = explain(
            sample,
            compiler,
            settings,
            out=out,
            options=measuring.options,
            budget=budget,
            overwrite=overwrite,
            on_part=show,
            against=against,
            keep_values=keep_values,
            **measuring.arguments,
        )
    except Interrupted as interrupted:
        print_result(interrupted.so_far)
        say(progress, "Interrupted. That is the best so far.", "yellow")
        raise typer.Exit(130) from None
    print_result(found)
    if found.written and found.written.values in VALUES_NOTES:
        say(progress, VALUES_NOTES[found.written.values])
    if not found.finished:
        say(progress, f"The budget of {budget:g} s ended the search. A larger --budget goes further.", "yellow")
    if out and not found.written:
        earlier = " What it held before is still there." if out.is_dir() and any(out.iterdir()) else ""
        why = "No part stood out" if found.operators_timed else "No part was timed"
        say(progress, f"{why}, so nothing was written to {out}.{earlier}", "yellow")
