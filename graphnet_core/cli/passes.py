"""`graphnet passes`"""

from dataclasses import asdict

import typer

from graphnet_core.terminal.text import make_console, print_json, print_table

from . import flags

app = typer.Typer(no_args_is_help=True, help="Graph passes, which rewrite the compiled side only.")


@app.command("list")
def list_(as_json: flags.Json = False) -> None:
    """Show the passes that --pass and --delete-pass take."""
    from graphnet_core.plugin.discovery import list_passes

    passes = list_passes()
    if as_json:
        print_json([asdict(entry) for entry in passes])
    else:
        rows = [[entry.name, f"{entry.distribution} {entry.version}"] for entry in passes]
        print_table(make_console(), ["name", "package"], rows, left=2)
