"""What a `--compiler` value stands for: a backend, an interpreter, options and environment variables."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Dict, List, Mapping, Optional, Sequence, TypeVar

from graphnet_core.errors import SampleError, UsageError, suggest
from graphnet_core.plugin.discovery import BACKENDS, OUR_PLUGINS, find_entries, unknown_backend
from graphnet_core.samples.find import PathLike
from graphnet_core.samples.text import read_text
from graphnet_core.validation import Invalid, validated

from .registry import Environment, environments

FILE_NAME = "graphnet.toml"
ALIASES = {"nope": "eager"}  # upstream's name for the control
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
        if place:
            exe = _environment(place, installed).python
        else:
            homes = [environment.python for environment in installed if backend in environment.backends]
            exe = setup.python or chosen or (homes[0] if homes else sys.executable)
        setups.append(_with_plugin(replace(setup, backend=backend, python=exe), elsewhere))
    return setups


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


def _environment(name: str, installed: Sequence[Environment]) -> Environment:
    for environment in installed:
        if environment.name == name:
            return environment
    known = ", ".join(environment.name for environment in installed) or "none"
    raise UsageError(f"No environment is called '{name}'. Installed: {known}.")


def interpreter(given: str, base: Path, origin: str) -> str:
    """An absolute path, with links left as they are: a virtual environment's python is one."""
    path = Path(os.path.abspath(base / os.path.expanduser(given)))
    found = shutil.which(str(path / "bin" / "python" if path.is_dir() else path)) or shutil.which(given)
    if not found:
        raise UsageError(f"{origin}: '{given}' is not an interpreter that can be run.")
    return os.path.abspath(found)


def settings_file() -> Path | None:
    """`GRAPHNET_SETTINGS`, or the nearest `graphnet.toml` from the current folder upwards."""
    if os.environ.get("GRAPHNET_SETTINGS"):
        return Path(os.environ["GRAPHNET_SETTINGS"]).absolute()
    places = (folder / FILE_NAME for folder in (Path.cwd(), *Path.cwd().parents))
    return next((path for path in places if path.is_file()), None)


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
