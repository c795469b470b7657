"""`graphnet explain`"""

import time
from datetime import timedelta
from pathlib import Path
from typing import Optional, Union

import typer
from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.report.text import VALUES_NOTES, figure, make_console, print_json, say
from graphnet_core.settings import EXPLAIN_BUDGET_S, Settings

from . import flags


def command(
    sample: Annotated[str, Argument(metavar="SAMPLE", help="A sample or a model that the compiler gets right.")],
    compiler: Annotated[str, Option("--compiler", "-c", metavar="NAME")],
    as_json: flags.Json = False,
    out: Annotated[Optional[Path], Option(metavar="DIR", help="For the top part, its code and a repro.py.")] = None,
    budget: Annotated[float, Option(metavar="SECONDS", help="Then give the best so far.")] = EXPLAIN_BUDGET_S,
    keep_values: flags.KeepValues = False,
    size: flags.Sizes = None,
    dtype: flags.Dtypes = None,
    backward: flags.Backward = False,
    dynamic: flags.Dynamic = False,
    inputs: flags.Inputs = None,
    device: flags.Device = Settings.device,
    trials: Annotated[Optional[int], Option(metavar="N", help="Timed pairs for each part, at least 6.")] = None,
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
    """Find the operators on which a compiler loses time against eager, or gains it."""
    from graphnet_core.report.explanation import part_name, print_explanation
    from graphnet_core.results.explanation import Explanation, Part, Untimed
    from graphnet_core.runner.environments.setups import settings_notices
    from graphnet_core.runner.explain.command import Interrupted, explain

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
    progress, start = make_console(stderr=True), time.monotonic()

    def show(part: Union[Part, Untimed]) -> None:
        clock = timedelta(seconds=round(time.monotonic() - start))
        if isinstance(part, Part):
            outcome = f"compiled {figure(part.compiled_ms, ' ms')}, eager {figure(part.eager_ms, ' ms')}"
        else:
            outcome = "not timed"
        say(progress, f"[{clock}] {part_name(part)}: {outcome}", "dim")

    def print_result(found: Explanation) -> None:
        if as_json:
            print_json(found.to_json())
        else:
            say(progress)
            print_explanation(make_console(), found)

    try:
        found = explain(
            sample,
            compiler,
            settings,
            out=out,
            options=flags.parse_options(option),
            python=python,
            prefix=prefix,
            budget=budget,
            overwrite=overwrite,
            on_part=show,
            inputs=inputs or None,
            sizes=flags.parse_sizes(size),
            dtypes=flags.parse_dtypes(dtype),
            backward=backward,
            dynamic=dynamic,
            keep_values=keep_values,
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
