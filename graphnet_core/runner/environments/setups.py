"""What a `--compiler` value stands for: a backend, an interpreter, options and environment variables."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, field, fields, replace
from itertools import takewhile
from pathlib import Path
from typing import Any, Dict, List, Mapping, Optional, Sequence, TypeVar

from graphnet_core.common.errors import SampleError, UsageError, suggest
from graphnet_core.common.privacy import shown_path
from graphnet_core.common.validation import Invalid, validated
from graphnet_core.plugin.discovery import BACKENDS, OUR_PLUGINS, find_entries, unknown_backend
from graphnet_core.samples.find import PathLike
from graphnet_core.samples.text import read_text

from .registry import Environment, environments

FILE_NAME = "graphnet.toml"
ALIASES = {"nope": "eager"}  # upstream's name for the control
CURRENT = "current"
"""This is the name of the environment in which the `graphnet` command runs."""
BY_NAME = "dynamo"
"""The built-in backend that runs those of `torch.compile`."""


@dataclass(frozen=True)
class _SettingsFile:
    setups: Dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class _SetupTable:
    compiler: str
    python: Optional[str] = None
    options: Dict[str, Any] = field(default_factory=dict)
    env: Dict[str, Any] = field(default_factory=dict)
    passes: List[str] = field(default_factory=list)
    delete_passes: List[str] = field(default_factory=list)


Table = TypeVar("Table", _SettingsFile, _SetupTable)


@dataclass(frozen=True)
class Setup:
    name: str
    """What the records call it."""
    backend: str
    python: str = sys.executable
    options: Mapping[str, str] = field(default_factory=dict)
    env: Mapping[str, str] = field(default_factory=dict)
    passes: Sequence[str] = ()
    delete_passes: Sequence[str] = ()
    if_unknown: str = ""
    """For a name that no plugin claims: what to say if `torch.compile` does not know it either."""


def resolve_setups(
    names: Sequence[str], python: PathLike | None = None, named: Mapping[str, Setup] | None = None
) -> list[Setup]:
    """`python` is for the names that do not bring an interpreter of their own."""
    chosen = interpreter(os.fspath(python), Path.cwd(), "--python") if python else None
    named, installed = read_setups() if named is None else named, environments()
    elsewhere = [*named, *(backend for environment in installed for backend in environment.backends)]
    setups = []
    for name in dict.fromkeys(names):
        setup = named.get(name, Setup(name, ALIASES.get(name, name), ""))
        backend, _, place = setup.backend.partition("@")
        if name in named:
            _require_own_name(name, backend, installed)
        if place:
            exe = _interpreter_of(place, installed)
        else:
            homes = [environment.python for environment in installed if backend in environment.backends]
            exe = setup.python or chosen or (homes[0] if homes else sys.executable)
        setups.append(_with_plugin(replace(setup, backend=backend, python=exe), elsewhere))
    return setups


def _require_own_name(name: str, backend: str, installed: Sequence[Environment]) -> None:
    """Refuse a set-up that would show one backend's figures under the name of another."""
    known = [entry.name for entry in find_entries(BACKENDS)]
    known += [*OUR_PLUGINS, *(other for environment in installed for other in environment.backends)]
    claimed = name.partition("@")[0].strip().lower()
    claimed = ALIASES.get(claimed, claimed)
    if claimed != backend.lower() and claimed in map(str.lower, known):
        raise UsageError(
            f"{settings_file() or FILE_NAME}: the set-up '{name}' runs '{backend}' under the name of another backend. "
            "Give the set-up a name of its own."
        )


def _with_plugin(setup: Setup, elsewhere: Sequence[str]) -> Setup:
    """A name that no plugin claims may be a backend of `torch.compile`, which only a worker can tell."""
    own = setup.python == sys.executable and not setup.env
    try:
        path = None if own else inspect_interpreter(setup.python, setup.env)[1]
    except UsageError:
        return setup  # starting the worker will say more exactly what is wrong
    plugins = [entry.name for entry in find_entries(BACKENDS, path)]
    if setup.backend in plugins or BY_NAME not in plugins:
        return setup
    unknown = unknown_backend(setup.backend, [*plugins, *elsewhere])
    if setup.backend in OUR_PLUGINS:
        raise unknown
    return replace(setup, backend=BY_NAME, options={**setup.options, "backend": setup.backend}, if_unknown=str(unknown))


def inspect_interpreter(python: str, env: Mapping[str, str] | None = None) -> tuple[str, list[str]]:
    """Its version and its import path."""
    code = (
        "import sys; sys.path[:] = [p for p in sys.path if p]; import json; print(json.dumps([sys.version, sys.path]))"
    )
    try:
        printed = subprocess.run(
            [python, "-c", code],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
            env={**os.environ, **(env or {})},
        ).stdout
        version, path = json.loads(printed.splitlines()[-1])
    except (OSError, ValueError, IndexError, TypeError, subprocess.TimeoutExpired):
        raise UsageError(f"{python}: not a working Python interpreter.") from None
    return version.split()[0], path


def _interpreter_of(name: str, installed: Sequence[Environment]) -> str:
    for environment in installed:
        if environment.name == name:
            return environment.python
    if name == CURRENT:
        return sys.executable
    known = ", ".join([CURRENT, *(environment.name for environment in installed)])
    raise UsageError(f"No environment is called '{name}'. Installed: {known}.")


def interpreter(given: str, base: Path, origin: str) -> str:
    """An absolute path, with links left as they are: a virtual environment's python is one."""
    path = Path(os.path.abspath(base / os.path.expanduser(given)))
    found = shutil.which(str(path / "bin" / "python" if path.is_dir() else path)) or shutil.which(given)
    if not found:
        raise UsageError(f"{origin}: '{given}' is not an interpreter that can be run.")
    return os.path.abspath(found)


def settings_file() -> Path | None:
    """Return `GRAPHNET_SETTINGS`, or else the nearest `graphnet.toml` that is not another user's."""
    if os.environ.get("GRAPHNET_SETTINGS"):
        return Path(os.environ["GRAPHNET_SETTINGS"]).absolute()
    return next(filter(_is_trusted, _nearby_files()), None)


def settings_notices(names: Sequence[str]) -> list[str]:
    """Say which file defines the set-ups among `names`, and which nearer files are not used."""
    path, notices = settings_file(), []
    if not os.environ.get("GRAPHNET_SETTINGS"):
        for other in takewhile(lambda file: file != path, _nearby_files()):
            advice = "To use it, set GRAPHNET_SETTINGS to it."
            notices.append(f"{shown_path(other)} belongs to another user, so it is not used. {advice}")
    for name, setup in read_setups().items():
        if path and name in names:
            notices.append(f"{name} is a set-up of {setup.backend}, from {shown_path(path)}.")
    return notices


def _nearby_files() -> list[Path]:
    """Return each `graphnet.toml` from the current folder upwards."""
    return [folder / FILE_NAME for folder in (Path.cwd(), *Path.cwd().parents) if (folder / FILE_NAME).is_file()]


def _is_trusted(path: Path) -> bool:
    """A settings file can name any program to run, so it must be this user's or root's, and so must a link to it."""
    return not hasattr(os, "geteuid") or {path.lstat().st_uid, path.stat().st_uid} <= {os.geteuid(), 0}


def read_setups() -> dict[str, Setup]:
    """The set-ups in the settings file. One that names no interpreter has "" for it."""
    path = settings_file()
    if path is None:
        return {}
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    try:
        document = tomllib.loads(read_text(path))
    except SampleError as error:
        raise UsageError(str(error)) from None
    except ValueError as error:  # bad TOML, or a number with thousands of digits
        raise UsageError(f"{path}: {error}") from None
    except RecursionError:
        raise UsageError(f"{path}: nested too deeply to parse.") from None
    return {name: _setup(path, name, table) for name, table in _table(path, "", document, _SettingsFile).setups.items()}


def _setup(path: Path, name: str, parsed: Any) -> Setup:
    key = f"setups.{name}"
    table = _table(path, f"{key}.", parsed, _SetupTable)
    python = "" if table.python is None else interpreter(table.python, path.parent, f"{path}: {key}.python")
    options, env = as_texts(table.options, f"{path}: {key}.options."), as_texts(table.env, f"{path}: {key}.env.")
    for variable in env:
        if not variable or "=" in variable or "\0" in variable + env[variable]:
            raise UsageError(f"{path}: {key}.env has the invalid variable {variable!r}.")
    return Setup(name, table.compiler, python, options, env, table.passes, table.delete_passes)


def _table(path: Path, prefix: str, parsed: Any, kind: type[Table]) -> Table:
    known = [part.name for part in fields(kind)]
    if isinstance(parsed, dict):
        for key in parsed:
            if key not in known:
                raise UsageError(f"{path}: unknown key {prefix}{key}.{suggest(key, known)} Known: {', '.join(known)}.")
    try:
        return validated(parsed, kind)
    except Invalid as invalid:
        raise UsageError(f"{path}: {(prefix + invalid.key).rstrip('.')} {invalid.problem}.") from None


def as_texts(values: Mapping[str, Any], prefix: str) -> dict[str, str]:
    """Values as they would be typed on a command line."""
    for key, value in values.items():
        if not isinstance(value, (str, int, float)):
            raise UsageError(f"{prefix}{key} must be a string, a number or a boolean.")
    return {key: str(value).lower() if isinstance(value, bool) else str(value) for key, value in values.items()}
