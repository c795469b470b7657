"""`graphnet samples`"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Optional, cast

import typer
from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.errors import UsageError
from graphnet_core.report.text import UNKNOWN, count, make_console, print_table, say
from graphnet_core.sizes import format_size, parse_size
from graphnet_core.vocabulary import Keep

from . import flags

app = typer.Typer(no_args_is_help=True, help="List, validate and capture samples.")

_KEPT = {
    "inputs": "Kept your inputs in values.pt; weights will be drawn. To share it without your data, use --keep none.",
    "all": "Kept your inputs and weights in values.pt. To share it without them, use --keep none.",
    "none": "Kept only statistics, and the masks, lengths and sorted indices that make inputs valid.",
}


@app.command("list")
def list_(
    paths: flags.Paths = None,
    category: Annotated[Optional[str], Option(help="The first part of the name, like timm.")] = None,
    task: Annotated[Optional[str], Option(help="Like nlp or computer_vision.")] = None,
    min_size: Annotated[Optional[str], Option(metavar="SIZE", help="Of the tensors, like 10MB.")] = None,
    max_size: Annotated[Optional[str], Option(metavar="SIZE", help="Of the tensors, like 2GB.")] = None,
    prefix: flags.Prefix = None,
    only_paths: Annotated[bool, Option("--paths", help="Print a list file for `graphnet run`.")] = False,
    as_json: flags.Json = False,
) -> None:
    """Show samples with their task and size."""
    from graphnet_core.samples.catalog import list_samples
    from graphnet_core.samples.find import corpus_advice, corpus_folder

    found = list_samples(
        paths or (),
        category=category,
        task=task,
        min_size=parse_size(min_size) if min_size else None,
        max_size=parse_size(max_size) if max_size else None,
        prefix=prefix,
    )
    console = make_console()
    if as_json:
        print(json.dumps([asdict(sample) for sample in found], indent=2, default=str))
    elif only_paths:
        print("".join(f"{sample.path}\n" for sample in found), end="")
    elif not found:
        say(console, f"No sample passes these filters. {'' if paths else corpus_advice()}".strip())
    else:
        sizes = [UNKNOWN if s.tensor_bytes is None else format_size(s.tensor_bytes) for s in found]
        rows = [[sample.name, sample.task or UNKNOWN, size] for sample, size in zip(found, sizes)]
        print_table(console, ["sample", "task", "tensors"], rows, left=2)
        say(console, count(len(found), "sample"))
        if corpus_folder() and not any((paths, category, task, min_size, max_size)):
            say(console, f"These are the bundled ones. For the corpus, add a filter or its path, {corpus_folder()}.")


@app.command()
def validate(paths: flags.Paths = None, prefix: flags.Prefix = None) -> None:
    """Say what is wrong with samples, without running them."""
    from graphnet_core.samples.find import find_samples
    from graphnet_core.samples.validate import validate_sample

    console, invalid = make_console(), 0
    samples = find_samples(paths or (), prefix)
    for sample in samples:
        problems = validate_sample(sample.path)
        invalid += bool(problems)
        for problem in problems:
            say(console, problem, "red")
    say(console, f"{len(samples) - invalid} of {count(len(samples), 'sample')} valid.")
    raise typer.Exit(int(invalid > 0))


@app.command()
def extract(
    model: Annotated[
        str,
        Argument(
            metavar="MODEL",
            help="FILE.py:NAME or MODULE:NAME, which gives a module or (module, inputs); FILE.pt2; or hf:NAME.",
        ),
    ],
    out: Annotated[Path, Option(metavar="DIR", help="The folder of the new sample.")],
    inputs: flags.Inputs = None,
    option: flags.Options = None,
    task: Annotated[Optional[str], Option(help="Like nlp or computer_vision.")] = None,
    keep: Annotated[
        str, Option(metavar="inputs|all|none", help="Store the real inputs, the weights too, or only statistics.")
    ] = "inputs",
    python: flags.Python = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the sample in --out.")] = False,
) -> None:
    """Capture a torch.nn.Module as a sample."""
    from graphnet_core.runner.models.in_worker import extract_in_worker
    from graphnet_core.runner.models.targets import model_spec
    from graphnet_core.samples.origin import describe_shares, origin_of
    from graphnet_core.samples.sample import read_info

    console, options = make_console(), flags.parse_options(option)
    spec = model_spec(model, inputs or [], options)
    if len(spec.options) < len(options):
        raise UsageError("Here --option is for the model's loader. Write it like hf:revision=main.")
    folders = extract_in_worker(spec, out, task, overwrite, cast(Keep, keep), python)
    origins = [origin_of(read_info(folder)) for folder in folders]
    for folder, origin in zip(folders, origins):
        share = "" if origin.time_share is None else f", a fragment with {origin.time_share:.0%} of the model's time"
        say(console, f"Wrote {folder}{share}")
    say(console, _KEPT[keep])
    if origins[0].uncaptured:
        say(console, f"No sample holds the rest of its time: {describe_shares(origins[0].uncaptured)}", "yellow")
