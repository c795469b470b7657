"""Listing a package's releases, and making an environment that differs from a backend's own only by one of them."""

from __future__ import annotations

import re
import subprocess
from pathlib import Path

from graphnet_core.common.errors import UsageError
from graphnet_core.runner.environments.indexes import WITHOUT_CORE, run_uv, uv_settings

_PIN = re.compile(r"^[\w.-]+==(\S+)", re.MULTILINE)
_ADDED = re.compile(r"^ \+ ([\w.-]+==\S+)", re.MULTILINE)


class NotInstalled(Exception):
    """This release does not install."""


class Releases:
    """The releases of one package that have a wheel for the interpreter `python`, on the user's indexes."""

    def __init__(self, package: str, python: str) -> None:
        self._package, self._python, self._variables = package, python, uv_settings(None)

    def between(self, first: str, last: str) -> list[str]:
        """Return the releases from `first` to `last`, which may be the older one."""
        ends = [self._newest(f"=={version}") for version in (first, last)]
        for version, found in zip((first, last), ends):
            if found is None:
                said = self._resolve(f"=={version}").stderr.strip()[-1000:]
                raise UsageError(f"Cannot find a wheel of {self._package} {version}. uv says:\n{said}")
        if ends[0] == ends[1]:
            raise UsageError(f"--good and --bad are both {ends[0]}.")
        is_rising = self._newest(f"=={last},>={first}") is not None
        oldest, newest = map(str, ends if is_rising else reversed(ends))
        # uv has no command that lists releases, but it tells the newest within any bounds.
        falling = [newest]
        while found := self._newest(f">{oldest},<{falling[-1]}"):
            falling.append(found)
        return [oldest, *reversed(falling)] if is_rising else [*falling, oldest]

    def install(self, version: str, folder: Path) -> str:
        """Make an environment in `folder`, and return its interpreter.

        It holds the release and the other packages that the release needs in another version. It finds all the rest in
        the backend's own environment, which is never changed. So torch is not installed again.
        """
        python, overrides = str(folder / "bin" / "python"), folder / "overrides.txt"
        self._uv("venv", "--no-project", "--python", self._python, str(folder))
        overrides.write_text(WITHOUT_CORE)
        wanted = f"{self._package}=={version}"
        plan = self._uv(
            "pip", "install", "--dry-run", "--python", self._python, "--overrides", overrides.as_uri(), wanted
        )
        self._uv("pip", "install", "--no-deps", "--python", python, *dict.fromkeys([wanted, *_ADDED.findall(plan)]))
        listing = [self._python, "-c", "import site; print(site.getsitepackages())"]
        sites = subprocess.run(listing, capture_output=True, text=True, check=True).stdout.splitlines()[-1]
        for site in folder.glob("lib/*/site-packages"):
            (site / "graphnet.pth").write_text(f"import site; list(map(site.addsitedir, {sites}))\n")
        return python

    def _newest(self, bounds: str) -> str | None:
        done = self._resolve(bounds)
        if done.returncode and "No solution found" not in done.stderr:
            raise UsageError(f"Cannot list the releases of {self._package}. uv says:\n{done.stderr.strip()[-1000:]}")
        found = _PIN.search(done.stdout)
        return found[1] if found else None

    def _resolve(self, bounds: str) -> subprocess.CompletedProcess[str]:
        arguments = ["pip", "compile", "-", "--no-deps", "--only-binary", ":all:", "--python", self._python]
        return run_uv(arguments, self._variables, input=self._package + bounds)

    def _uv(self, *arguments: str) -> str:
        done = run_uv(arguments, self._variables)
        if done.returncode:
            raise NotInstalled(" ".join(done.stderr.split()))
        return done.stderr
