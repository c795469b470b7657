"""The commands of `graphnet`. Only the one that is typed is imported, so no other can slow it or break it."""

from __future__ import annotations

from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup
from typing_extensions import Annotated

from graphnet_core import __version__
from graphnet_core.common.errors import GraphNetError, UsageError, describe, suggest
from graphnet_core.plugin.discovery import COMMANDS, OUR_COMMANDS, Entry, find_entries, load_target

BUNDLED = {
    "run": "graphnet_core.cli.run:run_command",
    "export": "graphnet_core.features.export.commands:export_command",
    "report": "graphnet_core.features.report.commands:report_command",
    "compare": "graphnet_core.features.report.commands:compare_command",
    "history": "graphnet_core.features.report.commands:history_command",
    "minimize": "graphnet_core.features.debug.commands:minimize_command",
    "explain": "graphnet_core.features.debug.commands:explain_command",
    "bisect": "graphnet_core.features.debug.bisect.command:bisect_command",
    "backends": "graphnet_core.cli.backends:app",
    "samples": "graphnet_core.features.corpus.commands:app",
    "passes": "graphnet_core.cli.passes:app",
}
"""Each names a typed function, or a `typer.Typer` with subcommands, as an entry point in `graphnet.commands` does."""
_STYLE: dict[str, Any] = {"add_completion": False, "pretty_exceptions_enable": False, "rich_markup_mode": None}


class _Commands(TyperGroup):
    """Packages are searched for commands only for the help and for an unknown name, since that reads all metadata."""

    def list_commands(self, context: Any) -> list[str]:
        return list(dict.fromkeys([*BUNDLED, *(entry.name for entry in find_entries(COMMANDS))]))

    def get_command(self, context: Any, name: str) -> Any:
        """Return a command to be listed in the help. A package's command is described without being imported."""
        if name in BUNDLED:
            return _command_of(name, load_target(BUNDLED[name]))
        return TyperCommand(name, help=f"Added by {', '.join(entry.distribution for entry in _claims(name))}.")

    def resolve_command(self, context: Any, words: list[str]) -> Any:
        """Return the command that is to run."""
        name, *rest = words
        if name in BUNDLED:
            return name, self.get_command(context, name), rest
        claims = _claims(name)
        if not claims and name in OUR_COMMANDS:
            raise UsageError(f"'{name}' is a package of its own. Run `pip install {OUR_COMMANDS[name]}` in a checkout.")
        if not claims:
            known = self.list_commands(context)
            raise UsageError(f"Unknown command '{name}'.{suggest(name, known)} The commands are {', '.join(known)}.")
        if len(claims) > 1:
            owners = " and ".join(entry.distribution for entry in claims)
            raise UsageError(f"The command '{name}' is claimed by {owners}. Uninstall all but one.")
        return name, _command_from(claims[0]), rest


def _claims(name: str) -> list[Entry]:
    return [entry for entry in find_entries(COMMANDS) if entry.name == name]


def _command_from(entry: Entry) -> Any:
    try:
        return _command_of(entry.name, load_target(entry.target))
    except GraphNetError:
        raise
    except (Exception, SystemExit) as error:
        raise UsageError(
            f"The command '{entry.name}' ({entry.distribution} {entry.version}) cannot be loaded from "
            f"{entry.target}: {describe(error)}"
        ) from error


def _command_of(name: str, target: Any) -> Any:
    """Let typer make the command, as a member of a group that has GraphNet's style."""
    group = typer.Typer(**_STYLE)
    if isinstance(target, typer.Typer):
        group.add_typer(target, name=name)
    else:
        group.command(name)(target)
    return typer.main.get_group(group).commands[name]


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"graphnet {__version__}")
        raise typer.Exit


app = typer.Typer(cls=_Commands, no_args_is_help=True, **_STYLE)


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Did the compiler really compile, is its answer right, and how much faster than eager PyTorch is it?"""
