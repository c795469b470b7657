"""Running uv, and telling it where to get packages from."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from typing import Any, Mapping, Sequence

from graphnet_core.plugin.discovery import CORE

WITHOUT_CORE = f"{CORE}; sys_platform == 'never'\n"
"""This override drops a plugin's request for the core, which is on no index. Workers run the manager's."""


def run_uv(arguments: Sequence[str], variables: Mapping[str, str], **more: Any) -> subprocess.CompletedProcess[str]:
    from uv import find_uv_bin

    command, env = [find_uv_bin(), "--color", "never", *arguments], {**os.environ, **variables}
    settings = {"input": "", "capture_output": True, "text": True, "errors": "replace", **more}
    return subprocess.run(command, env=env, check=False, **settings)


def uv_settings(torch_backend: str | None) -> dict[str, str]:
    """Variables for uv. What the user has set for uv stands.

    Left alone, uv ignores pip's index, and takes a torch that may be too new for the machine's driver.
    """
    settings = {}
    own_index = "UV_DEFAULT_INDEX" in os.environ or "UV_INDEX_URL" in os.environ
    pip_index = None if own_index else _pip_index()
    if pip_index:
        settings["UV_DEFAULT_INDEX"] = pip_index
    if torch_backend:
        settings["UV_TORCH_BACKEND"] = torch_backend
    elif "UV_TORCH_BACKEND" not in os.environ and shutil.which("nvidia-smi") and not (own_index or pip_index):
        settings["UV_TORCH_BACKEND"] = "auto"  # it goes to PyTorch's index, which a private one is there to avoid
    return settings


def _pip_index() -> str | None:
    if os.environ.get("PIP_INDEX_URL"):
        return os.environ["PIP_INDEX_URL"]
    listed = subprocess.run([sys.executable, "-m", "pip", "config", "list"], capture_output=True, text=True).stdout
    by_section = dict(re.findall(r"^(global|install)\.index-url='(.+)'$", listed, re.MULTILINE))
    return by_section.get("install") or by_section.get("global")
