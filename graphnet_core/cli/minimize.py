"""`graphnet minimize`"""

import shlex
import time
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Optional

import typer
from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.report.text import VALUES_NOTES, count, make_console, say
from graphnet_core.results.outcome import PARTLY_JUDGED
from graphnet_core.settings import MINIMIZE_BUDGET_S, Settings

from . import flags

if TYPE_CHECKING:
    from graphnet_core.runner.minimize.search import Minimized

NAMED_OPERATORS = 12


def command(
    sample: Annotated[str, Argument(metavar="SAMPLE", help="A sample or a model that the compiler fails.")],
    compiler: Annotated[str, Option("--compiler", "-c", metavar="NAME")],
    out: Annotated[Path, Option(metavar="DIR", help="For the smaller sample and its repro.py.")],
    budget: Annotated[float, Option(metavar="SECONDS", help="Then keep the smallest so far.")] = MINIMIZE_BUDGET_S,
    keep_values: flags.KeepValues = False,
    size: flags.Sizes = None,
    dtype: flags.Dtypes = None,
    backward: flags.Backward = False,
    dynamic: flags.Dynamic = False,
    inputs: flags.Inputs = None,
    device: flags.Device = Settings.device,
    trials: Annotated[Optional[int], Option(metavar="N", help="Raise it for a fault that takes many calls.")] = None,
    threads: flags.Threads = None,
    seed: flags.Seed = Settings.seed,
    timeout: flags.Timeout = Settings.timeout,
    weights: flags.Weights = Settings.weights,
    option: flags.Options = None,
    passes: flags.Passes = None,
    delete_passes: flags.DeletePasses = None,
    python: flags.Python = None,
    prefix: flags.Prefix = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an earlier result in --out.")] = False,
) -> None:
    """Shrink a sample that a compiler fails to the fewest operators that fail in the same way."""
    from graphnet_core.runner.environments.setups import settings_notices
    from graphnet_core.runner.minimize.search import Trial, minimize

    for text in settings_notices([compiler]):
        say(make_console(stderr=True), text)
    settings = Settings(
        device=device,
        trials=trials,
        threads=threads,
        seed=seed,
        timeout=timeout,
        weights=weights,
        passes=passes or (),
        delete_passes=delete_passes or (),
    )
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
            options=flags.parse_options(option),
            python=python,
            prefix=prefix,
            budget=budget,
            overwrite=overwrite,
            on_trial=show,
            inputs=inputs or None,
            sizes=flags.parse_sizes(size),
            dtypes=flags.parse_dtypes(dtype),
            backward=backward,
            dynamic=dynamic,
            keep_values=keep_values,
        )
    except KeyboardInterrupt:
        say(progress, f"Interrupted. The smallest failing graph so far is in {out}." if saved else "Interrupted.")
        raise typer.Exit(130) from None
    _print_result(made, budget)
    if made.needs_own_values:
        raise typer.Exit(PARTLY_JUDGED)


def _print_result(made: "Minimized", budget: float) -> None:
    from graphnet_core.results.failure import headline
    from graphnet_core.samples.sample import CODE, REPRO

    console, out = make_console(), made.folder
    names = ", ".join(made.operators[:NAMED_OPERATORS])
    if len(made.operators) > NAMED_OPERATORS:
        names += ", ..."
    before = count(made.original_operators, "operator")
    say(console, f"\nFrom {before} to {len(made.operators)} in {made.trials} trials: {names}")
    say(console, f"{made.record.status}: {headline(made.record)}", "red")
    if not made.finished:
        advice = f"To go on, minimize {shlex.quote(str(out))} in turn."
        say(console, f"The budget of {budget:g} s ended the search. {advice}", "yellow")
    say(console, f"\nThe sample:  {made.record.command}")
    say(console, f"The script:  {shlex.join(['python', str(out / REPRO)])}")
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
