"""The command `graphnet samples`."""

from dataclasses import asdict
from pathlib import Path
from typing import List, Optional, cast

import typer
from rich.text import Text
from typer import Argument, Option
from typing_extensions import Annotated

from graphnet_core.cli import flags
from graphnet_core.common.errors import UsageError
from graphnet_core.common.units import format_size, parse_size
from graphnet_core.common.vocabulary import Keep
from graphnet_core.terminal.text import UNKNOWN, count, make_console, print_json, print_long_table, printable, say

app = typer.Typer(no_args_is_help=True, help="Fetch, list, validate and capture samples.")

_KEPT = {
    "none": "Your weights and inputs are in it only as rounded statistics.",
    "inputs": "values.pt holds your inputs, so it is private. The weights will be drawn.",
    "all": "values.pt holds your inputs and weights, so it is private.",
}


@app.command()
def fetch(
    url: Annotated[Optional[str], Option("--from", metavar="GIT_URL", help="A mirror or a clone of upstream.")] = None,
) -> None:
    """Download the corpus of PaddlePaddle/GraphNet, 1.1 GB of graphs."""
    from graphnet_core.samples.corpus import CORPUS, corpus_folder

    from .catalog import list_samples
    from .fetch import PINNED_COMMIT, fetch_corpus

    console, progress = make_console(), make_console(stderr=True)
    with progress.status("Fetching the corpus") as status:

        def show(line: str) -> None:
            status.update(Text(printable(line)))
            if line.endswith("done.") and not progress.is_terminal:
                say(progress, line)

        corpus = fetch_corpus(url, show)
        status.update("Indexing")
        samples = count(len(list_samples(corpus.folder)), "sample")
    if corpus.is_new:
        say(console, f"Fetched {samples} of commit {corpus.commit[:7]} to {corpus.folder}")
    else:
        say(console, f"{samples} of commit {corpus.commit[:7]} are in {corpus.folder} already.")
        say(console, f"To fetch again, delete {corpus.folder.parent} first.")
    if corpus.commit != PINNED_COMMIT:
        say(console, f"Its source lacked the pinned commit, {PINNED_COMMIT[:7]}, which the suites need.", "yellow")
    if corpus_folder() != corpus.folder:
        say(console, f"{CORPUS} is set, and comes first. Unset it to use this corpus.", "yellow")
    suite = ", or `graphnet run --suite smoke`" if corpus.commit == PINNED_COMMIT else ""
    say(console, f"Try `graphnet samples list --op gelu`{suite}.")


@app.command("list")
def list_(
    paths: flags.Paths = None,
    category: Annotated[Optional[str], Option(help="The first part of the name, like timm.")] = None,
    task: Annotated[Optional[str], Option(help="Like nlp or computer_vision.")] = None,
    min_size: Annotated[Optional[str], Option(metavar="SIZE", help="Of the tensors, like 10MB.")] = None,
    max_size: Annotated[Optional[str], Option(metavar="SIZE", help="Of the tensors, like 2GB.")] = None,
    op: Annotated[Optional[List[str]], Option(metavar="NAME", help="An operator, like gelu. Repeats.")] = None,
    suite: flags.Suite = None,
    prefix: flags.Prefix = None,
    only_paths: Annotated[bool, Option("--paths", help="Print a list file for `graphnet run`.")] = False,
    as_json: flags.Json = False,
) -> None:
    """Show samples with their task and size."""
    from graphnet_core.samples.corpus import corpus_advice, corpus_folder

    from .catalog import list_samples, why_no_samples

    found = list_samples(
        paths or (),
        category=category,
        task=task,
        min_size=parse_size(min_size) if min_size else None,
        max_size=parse_size(max_size) if max_size else None,
        prefix=prefix,
        operators=op or (),
        suite=suite,
    )
    console, corpus = make_console(), corpus_folder()
    if as_json:
        print_json([{**asdict(sample), "path": str(sample.path)} for sample in found])
    elif only_paths:
        print("".join(f"{printable(str(sample.path))}\n" for sample in found), end="")
    elif not found:
        given = {"category": [category] if category else [], "task": [task] if task else [], "operator": op or []}
        say(console, f"No sample passes these filters. {why_no_samples(paths or (), prefix, given)}".strip())
    else:
        sizes = [UNKNOWN if s.tensor_bytes is None else format_size(s.tensor_bytes) for s in found]
        rows = [[sample.name, sample.task or UNKNOWN, size] for sample, size in zip(found, sizes)]
        print_long_table(console, ["sample", "task", "tensors"], rows, left=2)
        say(console, count(len(found), "sample"))
    if not (as_json or only_paths or paths or (corpus and corpus.is_dir())):
        say(console, f"Only the bundled samples are here. {corpus_advice()}")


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
        str, Option(metavar="none|inputs|all", help="Store only statistics, your inputs, or your weights too.")
    ] = "none",
    python: flags.Python = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the sample in --out.")] = False,
) -> None:
    """Capture a torch.nn.Module as a sample."""
    from graphnet_core.runner.models.in_worker import extract_in_worker
    from graphnet_core.runner.models.targets import model_spec
    from graphnet_core.samples.origin import BREAKS, LEFT_OUT, SPELLED_OUT
    from graphnet_core.samples.sample import read_info

    console, options = make_console(), flags.parse_options(option)
    spec = model_spec(model, inputs or [], options)
    if len(spec.options) < len(options):
        raise UsageError("Here --option is for the model's loader. Write it like hf:revision=main.")
    folders = extract_in_worker(spec, out, task, overwrite, cast(Keep, keep), python)
    for folder in folders:
        say(console, f"Wrote {folder}")
    say(console, _KEPT[keep])
    spelled_out = dict.fromkeys(name for folder in folders for name in read_info(folder)[SPELLED_OUT])
    if spelled_out:
        say(
            console,
            f"The graph is steered by these, which keep their values: {', '.join(spelled_out)}",
        )
    info = read_info(folders[0])
    if BREAKS in info:
        say(console, f"The model splits, so a sample is only a piece of it: {'; '.join(info[BREAKS])}", "yellow")
    if LEFT_OUT in info:
        say(console, f"No sample holds these operators: {', '.join(info[LEFT_OUT])}", "yellow")
