"""Packing the running core as a wheel, so that another environment gets exactly this code.

The core is on no package index, and whatever it was installed from may be gone or may have changed.
"""

from __future__ import annotations

import base64
import hashlib
import zipfile
from pathlib import Path

import importlib_metadata

from ..samples.find import bundled_folder


def write_core_wheel(folder: Path) -> Path:
    installed = importlib_metadata.distribution("graphnet-core")
    stem = f"graphnet_core-{installed.version}"
    package = Path(__file__).resolve().parent.parent
    files = {}
    for prefix, root in (("graphnet_core", package), ("graphnet_core/bundled/samples", bundled_folder())):
        for path in sorted(root.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                files[f"{prefix}/{path.relative_to(root).as_posix()}"] = path.read_bytes()
    for name in ("METADATA", "entry_points.txt"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    wheel = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return wheel


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
