"""What a worker's first steps need, for scripts that take them in their own process."""

from __future__ import annotations

import io

from corpus import the_corpus

from graphnet_core import Settings
from graphnet_core.protocol.tasks import NO_LIMIT, BackendInfo, Subject
from graphnet_core.worker.process.channel import Channel


def as_job(name: str) -> tuple[Subject, Channel]:
    """A corpus sample on one thread of the CPU, and a channel that nobody reads."""
    findings = BackendInfo({}, "cpu", None, None, "cpu", [], "float32", {}, {}, [])
    path, settings = the_corpus() / name, Settings(device="cpu", threads=1)
    return Subject(str(path), None, "", findings, settings, NO_LIMIT), Channel(io.BytesIO())
