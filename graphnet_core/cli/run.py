"""`graphnet run`"""

from dataclasses import replace
from pathlib import Path
from typing import List, Optional

import typer
from typer import Option
from typing_extensions import Annotated

from graphnet_core.common.settings import Settings
from graphnet_core.common.units import parse_size
from graphnet_core.terminal.text import make_console

from . import flags
from .measuring import Measuring, with_measuring_flags


@with_measuring_flags
def run_command(
    measuring: Measuring,
    paths: flags.Targets = None,
    compiler: Annotated[
        Optional[List[str]], Option("--compiler", "-c", metavar="NAME", help="Repeats. Default: inductor.")
    ] = None,
    suite: flags.Suite = None,
    precision: flags.Precisions = None,
    max_error: flags.MaxError = Settings.max_error,
    train: Annotated[
        bool, Option("--train", help="Measure a model's step in training mode: outputs, gradients and buffers.")
    ] = False,
    warmup: flags.Warmup = Settings.warmup,
    trials: flags.Trials = None,
    no_timing: flags.NoTiming = False,
    memory_limit: flags.MemoryLimit = None,
    keep_code: flags.KeepCode = False,
    keep_model: flags.KeepModel = False,
    build_only: Annotated[bool, Option("--build-only", help="Compile for --target, and run nothing.")] = False,
    target: Annotated[Optional[str], Option(metavar="NAME", help="The device to build for, like sm89.")] = None,
    jobs: Annotated[int, Option(metavar="N", help="Samples side by side, each on its own cores and GPU.")] = 1,
    ray: Annotated[Optional[str], Option(metavar="ADDRESS", help="Run on a Ray cluster; local starts one.")] = None,
    out: Annotated[Optional[Path], Option(metavar="DIR", help="Default: a new folder under graphnet-results.")] = None,
    label: Annotated[Optional[str], Option(metavar="TEXT", help="Names the run in reports, like a commit.")] = None,
    resume: Annotated[bool, Option("--resume", help="Continue the run in --out.")] = False,
    retry_failed: Annotated[
        bool, Option("--retry-failed", help="With --resume: run again what failed or was not judged.")
    ] = False,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the results in --out.")] = False,
    model_path: Annotated[Optional[str], Option(metavar="PATH", help="Upstream's flag for a PATH.")] = None,
    allow_list: Annotated[Optional[str], Option(metavar="FILE", help="Upstream's flag for a list file.")] = None,
    config: Annotated[Optional[str], Option(metavar="JSON", help="Upstream's flag for options.")] = None,
) -> None:
    """Compile samples or your model, check the answers, and time them against eager PyTorch."""
    from graphnet_core.runner.progress import show_progress
    from graphnet_core.runner.run import run
    from graphnet_core.terminal.run_summary import print_run

    from .upstream import upstream_options, upstream_paths

    settings = replace(
        measuring.settings,
        max_error=max_error,
        warmup=warmup,
        trials=trials,
        build_only=build_only,
        target=target,
        keep_code=keep_code,
        keep_model=keep_model,
        no_timing=no_timing,
        memory_limit=parse_size(memory_limit) if memory_limit else None,
    )
    with show_progress() as observer:
        result = run(
            [*(paths or ()), *upstream_paths(model_path, allow_list, measuring.arguments["prefix"])],
            compiler or "inductor",
            settings,
            options={**upstream_options(config), **measuring.options},
            out=out,
            overwrite=overwrite,
            resume=resume,
            retry_failed=retry_failed,
            jobs=jobs,
            ray=ray,
            observer=observer,
            label=label,
            suite=suite,
            train=train,
            precisions=flags.parse_dtypes(precision),
            **measuring.arguments,
        )
    print_run(make_console(), result.records, result.folder)
    raise typer.Exit(result.exit_code)
