"""The task that runs a `repro.py` as its reader would, under a worker's limits."""

from __future__ import annotations

import subprocess
import sys

from graphnet_core.protocol.tasks import ReplayResult, ReplayTask
from graphnet_core.worker.process.channel import Channel


def replay(task: ReplayTask, channel: Channel) -> ReplayResult:
    done = subprocess.run([sys.executable, task.script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    return ReplayResult(done.returncode, done.stdout.decode(errors="replace")[-100_000:])
