"""Making and removing isolated environments for backends, with uv."""

from __future__ import annotations

import os
import re
import shutil
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Callable, Iterator, Sequence

from graphnet_core.common.errors import BackendUnavailable, UsageError, suggest
from graphnet_core.common.files import holding_lock
from graphnet_core.plugin.discovery import BACKENDS, CORE, find_entries
from graphnet_core.protocol.launch import WORKER_REQUIREMENTS, link_core
from graphnet_core.runner.check_backend import check_setup

from .indexes import WITHOUT_CORE, run_uv, uv_settings
from .registry import MARKER, UNFINISHED, Environment, environments, home, register
from .setups import Setup, inspect_interpreter


def install_backend(
    requirements: Sequence[str] | str,
    *,
    python: str | None = None,
    name: str | None = None,
    check: bool = True,
    torch_backend: str | None = None,
    on_step: Callable[[str], None] = lambda step: None,
) -> Environment:
    """Installs `requirements` and what a worker needs in a new environment, checks its backends, and remembers it.

    `python` is a version or an interpreter. An environment of the same name is replaced, once the new one works.
    `torch_backend` is the build of torch, as uv names it: auto, cpu, cu126 and so on.
    """
    wanted = [requirements] if isinstance(requirements, str) else list(requirements)
    if name is not None and not re.fullmatch(r"\w[\w.+-]*", name):
        raise UsageError(f"Cannot call an environment '{name}'. Use letters, digits, '.', '+', '-' and '_'.")
    for requirement in wanted:
        path = requirement.partition("[")[0]
        if requirement.startswith((".", "/")) and not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder.")
    with _locked() as lock:
        # A virtual environment cannot be moved, so it is made in place, and registered last.
        folder = home() / f"{time.time_ns():x}"
        exe = str(folder / "bin" / "python")
        folder.mkdir()
        try:
            (folder / UNFINISHED).touch()
            on_step("Making the environment")
            _uv(lock, "venv", "--no-project", "--allow-existing", "--python", python or sys.executable, str(folder))
            on_step(f"Installing {' '.join(wanted)}")
            (folder / "overrides.txt").write_text(WITHOUT_CORE)
            packages = ["--compile-bytecode", "--python", exe, "--", *WORKER_REQUIREMENTS, *wanted]
            _uv(
                lock,
                "pip",
                "install",
                "--overrides",
                (folder / "overrides.txt").as_uri(),
                *packages,
                **uv_settings(torch_backend),
            )
            _offer_core(folder)
            version, import_path = inspect_interpreter(exe)
            entries = find_entries(BACKENDS, import_path)
            backends = [entry.name for entry in entries if entry.distribution != CORE]
            if not backends and not name:
                raise UsageError(
                    f"{' '.join(wanted)} brings no GraphNet backend. To keep the environment for the built-in "
                    "ones, add --name NAME and use -c inductor@NAME."
                )
            environment = Environment(name or backends[0], folder, wanted, backends, version, import_path)
            replaced = [old for old in environments() if old.name == environment.name]
            if check:
                for backend in backends or ["eager"]:
                    on_step(f"Checking {backend}")
                    _require_working(Setup(backend, backend, exe), environment.name, bool(replaced))
            register(environment)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        for old in replaced:
            _delete(old)
    return environment


def _offer_core(folder: Path) -> None:
    """For scripts that people run with the environment's Python, such as a `repro.py` that imports a plugin."""
    link_core(folder / "core")
    for site in folder.glob("lib/*/site-packages"):
        (site / "graphnet.pth").write_text(f"{folder / 'core'}\n")


def _require_working(setup: Setup, environment: str, replaces: bool) -> None:
    """Raise if the backend fails its check. The caller then deletes the environment, so no hint can run it as it is."""
    try:
        check_setup(setup)
    except BackendUnavailable as error:
        cost = f", which replaces your present environment '{environment}'" if replaces else ""
        raise BackendUnavailable(
            f"{error}\nNothing was installed. To install it all the same, add --no-check{cost}. "
            f"After that, `graphnet run -c {setup.backend}@{environment}` keeps a full log."
        ) from None


def remove_backend(name: str) -> Environment:
    """Deletes the environment called `name`, or else the one that holds the backend `name`."""
    with _locked():
        installed = environments()
        matches = [e for e in installed if e.name == name] or [e for e in installed if name in e.backends]
        if len(matches) > 1:
            raise UsageError(f"'{name}' is in several environments. Name one: {', '.join(e.name for e in matches)}.")
        if not matches:
            for entry in find_entries(BACKENDS):
                if entry.name == name:
                    raise UsageError(
                        f"'{name}' is in the current environment, from the package {entry.distribution}. Use pip."
                    )
            names = [environment.name for environment in installed]
            raise UsageError(
                f"No environment is called '{name}'.{suggest(name, names)} Installed: {', '.join(names) or 'none'}."
            )
        _delete(matches[0])
    return matches[0]


def _delete(environment: Environment) -> None:
    (environment.folder / MARKER).replace(environment.folder / UNFINISHED)
    _sweep(environment.folder)


def _is_left_over(folder: Path) -> bool:
    """The first release left no mark of its own, but the wheel that it installed the core from."""
    marked = (folder / UNFINISHED).exists() or (
        (folder / "pyvenv.cfg").exists() and any(folder.glob("graphnet_core-*.whl"))
    )
    return bool(re.fullmatch(r"[0-9a-f]{16}", folder.name)) and marked and not (folder / MARKER).exists()


def _sweep(folder: Path) -> None:
    """The large parts go first, so that the mark outlasts them if this is killed."""
    for part in folder.iterdir():
        shutil.rmtree(part, ignore_errors=True)
    shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _locked() -> Iterator[int]:
    """One change at a time. Whatever is unregistered then was left by a killed install, and goes."""
    with ExitStack() as stack:
        try:
            home().mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(holding_lock(home(), wait=True))
        except OSError as error:
            raise UsageError(f"Cannot write {home()}: {error.strerror}. Set GRAPHNET_HOME to another folder.") from None
        for folder in home().iterdir():
            if _is_left_over(folder):
                _sweep(folder)
        yield lock


def _uv(lock: int, *arguments: str, **variables: str) -> None:
    # uv shares the lock, so that nobody sweeps its folder while it outlives us.
    done = run_uv(arguments, variables, pass_fds=[lock])
    if done.returncode:
        raise UsageError(f"Nothing was installed. uv says:\n{done.stderr.strip()[-2000:]}")
