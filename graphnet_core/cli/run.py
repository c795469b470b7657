"""`graphnet run`"""

from pathlib import Path
from typing import List, Optional

import typer
from typer import Option
from typing_extensions import Annotated

from graphnet_core.report.text import make_console
from graphnet_core.settings import Settings
from graphnet_core.sizes import parse_size

from . import flags


def command(
    paths: flags.Targets = None,
    compiler: Annotated[
        Optional[List[str]], Option("--compiler", "-c", metavar="NAME", help="Repeats. Default: inductor.")
    ] = None,
    suite: flags.Suite = None,
    size: flags.Sizes = None,
    dtype: flags.Dtypes = None,
    backward: flags.Backward = False,
    dynamic: flags.Dynamic = False,
    inputs: flags.Inputs = None,
    device: flags.Device = Settings.device,
    warmup: Annotated[int, Option(metavar="N", help="The least number of calls before timing.")] = Settings.warmup,
    trials: Annotated[
        Optional[int], Option(metavar="N", help="Timed pairs. Default: until the interval is tight.")
    ] = None,
    threads: flags.Threads = None,
    seed: flags.Seed = Settings.seed,
    timeout: flags.Timeout = Settings.timeout,
    memory_limit: Annotated[
        Optional[str], Option(metavar="SIZE", help="For each worker, like 8GB. Default: 85% of what is free.")
    ] = None,
    weights: flags.Weights = Settings.weights,
    option: flags.Options = None,
    passes: flags.Passes = None,
    delete_passes: flags.DeletePasses = None,
    keep_code: Annotated[bool, Option("--keep-code", help="Save what the compiler produced.")] = False,
    keep_model: Annotated[
        bool, Option("--keep-model", help="Keep a captured model, with its weights and inputs, in the results.")
    ] = False,
    build_only: Annotated[bool, Option("--build-only", help="Compile for --target, and run nothing.")] = False,
    target: Annotated[Optional[str], Option(metavar="NAME", help="The device to build for, like sm89.")] = None,
    python: flags.Python = None,
    prefix: flags.Prefix = None,
    jobs: Annotated[int, Option(metavar="N", help="Jobs side by side, each on its own cores and GPU.")] = 1,
    no_overlap: Annotated[bool, Option("--no-overlap", help="Do not compile several graphs side by side.")] = False,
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
    from graphnet_core.report.run_summary import print_run
    from graphnet_core.runner.run import run

    from .progress import show_progress
    from .upstream import upstream_options, upstream_paths

    settings = Settings(
        device=device,
        warmup=warmup,
        trials=trials,
        threads=threads,
        seed=seed,
        timeout=timeout,
        weights=weights,
        passes=passes or (),
        delete_passes=delete_passes or (),
        build_only=build_only,
        target=target,
        keep_code=keep_code,
        keep_model=keep_model,
        memory_limit=parse_size(memory_limit) if memory_limit else None,
    )
    with show_progress() as observer:
        result = run(
            [*(paths or ()), *upstream_paths(model_path, allow_list, prefix)],
            compiler or "inductor",
            settings,
            options={**upstream_options(config), **flags.parse_options(option)},
            python=python,
            prefix=prefix,
            out=out,
            overwrite=overwrite,
            resume=resume,
            retry_failed=retry_failed,
            jobs=jobs,
            ray=ray,
            observer=observer,
            inputs=inputs or None,
            sizes=flags.parse_sizes(size),
            dtypes=flags.parse_dtypes(dtype),
            backward=backward,
            dynamic=dynamic,
            label=label,
            suite=suite,
            overlap=not no_overlap,
        )
    print_run(make_console(), result.records, result.folder)
    raise typer.Exit(result.exit_code)
