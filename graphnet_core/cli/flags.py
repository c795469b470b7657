"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Dict, List, Optional

import typer
from typing_extensions import Annotated

from graphnet_core.errors import UsageError

Paths = Annotated[
    Optional[List[str]],
    typer.Argument(
        metavar="[PATH]...",
        help="Samples, folders to search, or list files. Default: bundled samples.",
        show_default=False,
    ),
]
Prefix = Annotated[
    Optional[Path],
    typer.Option("--prefix", "--model-path-prefix", metavar="DIR", help="The folder that relative paths start from."),
]
Device = Annotated[str, typer.Option(metavar="auto|cpu|cuda[:N]", help="The physical device.")]
Python = Annotated[Optional[str], typer.Option(metavar="EXE", help="Run workers under this interpreter.")]
Options = Annotated[
    Optional[List[str]],
    typer.Option("--option", metavar="[COMPILER:]KEY=VALUE", help="An option for the backend. Repeats."),
]
Threads = Annotated[Optional[int], typer.Option(metavar="N", help="For both sides. Default: all cores.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Seeds the weights and inputs.")]
Timeout = Annotated[float, typer.Option(metavar="SECONDS", help="For each sample.")]
Weights = Annotated[
    str, typer.Option(metavar="constants|inputs", help="Bind weights into the model, or pass them in each call.")
]
Passes = Annotated[Optional[List[str]], typer.Option("--pass", metavar="NAME", help="Add a graph pass.")]
DeletePasses = Annotated[
    Optional[List[str]], typer.Option("--delete-pass", metavar="NAME", help="Remove one, whoever added it.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def parse_options(pairs: Optional[List[str]]) -> Dict[str, str]:
    options = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise UsageError(f"Cannot read --option '{pair}'. Write KEY=VALUE.")
        options[key.strip()] = value
    return options
