"""`graphnet backends`"""

from dataclasses import asdict
from pathlib import PurePath
from typing import List, Optional

import typer
from typing_extensions import Annotated

from graphnet_core.terminal.text import UNKNOWN, make_console, print_json, print_table, say

from . import flags

app = typer.Typer(no_args_is_help=True, help="List, check, install and remove compiler backends.")


@app.command("list")
def list_(as_json: flags.Json = False) -> None:
    """Show the backends of every environment, and ours that are not installed."""
    from graphnet_core.runner.environments.listing import list_backends

    backends = list_backends()
    if as_json:
        print_json([asdict(backend) for backend in backends])
        return
    console = make_console()
    rows = [
        [
            b.name,
            f"{b.distribution} {b.version}",
            PurePath(b.environment or "").name,
            b.python or UNKNOWN,
            b.torch or UNKNOWN,
        ]
        for b in backends
        if b.installed
    ]
    print_table(console, ["name", "package", "environment", "python", "torch"], rows, left=5, shorten=1)
    for backend in backends:
        if backend.note and backend.environment:
            say(console, f"{backend.name} ({backend.environment}): {backend.note}", "yellow")
    absent = [backend for backend in backends if not backend.environment]
    if absent:
        say(console, "\nNot installed. From a GraphNet checkout:")
        for backend in absent:
            say(console, f"  {backend.name:12} {backend.note}")
        say(console, "`graphnet backends install PATH` gives one an environment of its own instead.")


@app.command()
def check(name: str, device: flags.Device = "auto", python: flags.Python = None, option: flags.Options = None) -> None:
    """Compile a tiny graph, and say whether the backend works."""
    from graphnet_core.runner.check_backend import check_backend
    from graphnet_core.runner.environments.setups import settings_notices

    for text in settings_notices([name]):
        say(make_console(stderr=True), text)
    record = check_backend(name, device=device, python=python, options=flags.parse_options(option))
    console = make_console()
    proof = (record.coverage or {}).get("proof")
    did = "ran" if proof == "control" else "compiled"
    took = "" if record.compile_s is None else f" in {record.compile_s:.1f} s"
    say(console, f"{record.title} works: it {did} a tiny graph{took} and got it right.", "green")
    say(console, f"  device:   {record.compiled_device}")
    if record.device_reason:
        say(console, f"            not on a GPU: {record.device_reason}", "yellow")
    say(console, f"  coverage: {proof}")
    say(console, f"  options:  {', '.join(f'{k}={v}' for k, v in (record.options or {}).items()) or 'none'}")
    say(console, f"  versions: {', '.join(f'{k} {v}' for k, v in (record.versions or {}).items())}")


@app.command()
def install(
    requirements: Annotated[
        List[str], typer.Argument(metavar="REQUIREMENT...", help="Paths, wheels, git URLs or names.")
    ],
    python: Annotated[
        Optional[str], typer.Option(metavar="VERSION", help="A version, like 3.8, or an interpreter.")
    ] = None,
    name: Annotated[Optional[str], typer.Option(help="For the environment. Default: its backend's.")] = None,
    check: Annotated[bool, typer.Option(help="Keep the environment only if its backends work.")] = True,
    torch_backend: Annotated[
        Optional[str],
        typer.Option(metavar="auto|cpu|cu126|...", help="The build of torch. Default: one that fits the GPU's driver."),
    ] = None,
) -> None:
    """Install a backend in an isolated environment."""
    from graphnet_core.runner.environments.install import install_backend

    progress = make_console(stderr=True)
    made = install_backend(
        requirements,
        python=python,
        name=name,
        check=check,
        torch_backend=torch_backend,
        on_step=lambda step: say(progress, f"{step} ..."),
    )
    first = made.backends[0] if made.backends else "eager"
    console = make_console()
    say(console, f"Installed '{made.name}' with Python {made.python_version} in {made.folder}", "green")
    say(console, f"Try: graphnet run -c {first if first == made.name else f'{first}@{made.name}'}")


@app.command()
def remove(name: str) -> None:
    """Delete an environment that `install` made."""
    from graphnet_core.runner.environments.install import remove_backend

    removed = remove_backend(name)
    say(make_console(), f"Removed '{removed.name}' ({removed.folder}).")
