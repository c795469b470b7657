"""Arguments and flags that several commands share."""

import re
from pathlib import Path
from typing import Dict, List, Optional

import typer
from typing_extensions import Annotated

from graphnet_core.common.errors import UsageError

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
    typer.Option("--option", metavar="[COMPILER:]KEY=VALUE", help="For the backend, or a model's loader. Repeats."),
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
Targets = Annotated[
    Optional[List[str]],
    typer.Argument(
        metavar="[PATH]...",
        help="Samples, folders, list files, or models: FILE.py:NAME, FILE.pt2, hf:NAME. Default: bundled samples.",
        show_default=False,
    ),
]
Inputs = Annotated[
    Optional[List[str]],
    typer.Option(
        "--input", metavar="SHAPE[:DTYPE[:HIGH]]", help="For a model. Like 1,3,224,224 or 1,128:int64:30522. Repeats."
    ),
]
Sizes = Annotated[
    Optional[List[str]],
    typer.Option("--size", metavar="NAME=N[,N...]", help="Another batch, length or side. Repeats."),
]
Dtypes = Annotated[
    Optional[List[str]],
    typer.Option("--dtype", metavar="float32|bfloat16|float16", help="Cast the graph, for both sides. Repeats."),
]
Precisions = Annotated[
    Optional[List[str]],
    typer.Option(
        "--precision", metavar="float32|bfloat16|float16|int8", help="Let the compiler lower the model to it. Repeats."
    ),
]
MaxError = Annotated[float, typer.Option(metavar="NUMBER", help="The relative error that a lowered model may have.")]
Warmup = Annotated[int, typer.Option(metavar="N", help="The least number of calls before timing.")]
Trials = Annotated[Optional[int], typer.Option(metavar="N", help="Timed rounds. Default: until the interval is tight.")]
NoTiming = Annotated[bool, typer.Option("--no-timing", help="Give verdicts only, as fast as possible.")]
MemoryLimit = Annotated[
    Optional[str], typer.Option(metavar="SIZE", help="For a sample's workers, like 8GB. Default: 85% of what is free.")
]
KeepCode = Annotated[bool, typer.Option("--keep-code", help="Save what the compiler produced.")]
KeepModel = Annotated[
    bool, typer.Option("--keep-model", help="Keep a captured model, with its weights and inputs, in the results.")
]
Backward = Annotated[bool, typer.Option("--backward", help="Also compute and check the gradients.")]
Dynamic = Annotated[bool, typer.Option("--dynamic", help="Compile once for all sizes.")]
Suite = Annotated[Optional[str], typer.Option(metavar="smoke|standard", help="A selection of the corpus.")]
KeepValues = Annotated[
    bool, typer.Option("--keep-values", help="Write a model's own weights and inputs to --out, and not stand-ins.")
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


def parse_sizes(pairs: Optional[List[str]]) -> Dict[str, List[int]]:
    sizes: Dict[str, List[int]] = {}
    for pair in pairs or ():
        match = re.fullmatch(r"\s*(\w+)\s*=\s*([0-9]{1,18}(?:\s*,\s*[0-9]{1,18})*)[\s,]*", pair)
        if not match:
            raise UsageError(f"Cannot read --size '{pair:.60}'. Write it like batch=1,8, with a --size for each name.")
        sizes.setdefault(match[1].lower(), []).extend(map(int, match[2].split(",")))
    return sizes


def parse_dtypes(given: Optional[List[str]]) -> List[str]:
    """Commas separate them too, as they do sizes."""
    return [dtype for text in given or () for dtype in text.split(",")]
