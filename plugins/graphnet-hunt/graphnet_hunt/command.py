"""The command `graphnet hunt`."""

import json
import sys
import time
from datetime import timedelta
from pathlib import Path
from typing import List, Optional

import typer
from typing_extensions import Annotated

from graphnet_core import Settings, UsageError

from .outcome import Hunt
from .search import default_timeout, hunt
from .text import progress, summary

Names = Optional[List[str]]


def hunt_command(
    compiler: Annotated[List[str], typer.Option("--compiler", "-c", metavar="NAME", help="A backend or a set-up.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="For the page and the scripts. A hunt in it goes on.")],
    paths: Annotated[
        Names, typer.Argument(metavar="[PATH]...", help="Models or samples. Default: torch's operators.")
    ] = None,
    operators: Annotated[Names, typer.Option("--op", metavar="NAME", help="One of OpInfo's names. Repeats.")] = None,
    dtypes: Annotated[Names, typer.Option("--dtype", metavar="DTYPE", help="Default: all. Repeats.")] = None,
    minutes: Annotated[float, typer.Option(metavar="N", help="Stop after this time.")] = 10,
    known: Annotated[Optional[Path], typer.Option(metavar="FILE", help="A bugs.json of accepted bugs.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the cases and their values.")] = 0,
    options: Annotated[
        Names, typer.Option("--option", metavar="KEY=VALUE", help="For the backend, or a model's loader. Repeats.")
    ] = None,
    inputs: Annotated[Names, typer.Option("--input", metavar="SHAPE[:DTYPE]", help="For a model. Repeats.")] = None,
    device: Annotated[str, typer.Option(metavar="auto|cpu|cuda[:N]", help="The physical device.")] = "auto",
    python: Annotated[Optional[str], typer.Option(metavar="EXE", help="Run workers under this interpreter.")] = None,
    threads: Annotated[Optional[int], typer.Option(metavar="N", help="The cores to use. Default: all.")] = None,
    timeout: Annotated[
        Optional[float],
        typer.Option(metavar="SECONDS", help="For a compilation or a call. Default: 120; 600 with a PATH."),
    ] = None,
    keep_values: Annotated[
        bool, typer.Option("--keep-values", help="Write a model's own weights and inputs, and not stand-ins.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Search a compiler for wrong answers and crashes, over torch's operators or within a model."""
    if len(compiler) > 1:
        raise UsageError(f"A hunt takes one compiler, and not {' and '.join(compiler)}. Give each its own --out.")
    began = time.monotonic()

    def show(so_far: Hunt) -> None:
        print(f"[{timedelta(seconds=int(time.monotonic() - began))}] {progress(so_far)}", file=sys.stderr, flush=True)

    if timeout is None:
        timeout = default_timeout(paths)
    found = hunt(
        compiler[0],
        out,
        paths or (),
        Settings(device=device, threads=threads, seed=seed, timeout=timeout),
        operators=operators or (),
        dtypes=[name.lower().replace("torch.", "") for name in dtypes or ()],
        minutes=minutes,
        known=known,
        options=dict(map(_key_and_value, options or ())),
        inputs=inputs,
        python=python,
        keep_values=keep_values,
        on_progress=show,
    )
    print(json.dumps(found.to_json(), indent=1) if as_json else summary(found))
    raise typer.Exit(found.exit_code)


def _key_and_value(pair: str) -> "tuple[str, str]":
    key, equals, value = pair.partition("=")
    if not equals or not key.strip():
        raise UsageError(f"Cannot read --option '{pair}'. Write KEY=VALUE.")
    return key.strip(), value
