"""The task that runs a `repro.py` as its reader would, under a worker's limits."""

from __future__ import annotations

import subprocess
import sys
from typing import Any, Mapping

from .channel import Channel


def replay(job: Mapping[str, Any], channel: Channel) -> dict[str, Any]:
    done = subprocess.run([sys.executable, job["path"]], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    return {"code": done.returncode, "printed": done.stdout.decode(errors="replace")[-100_000:]}
