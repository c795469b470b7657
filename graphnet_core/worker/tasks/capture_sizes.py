"""Capturing a model that was named as a PATH of `graphnet run`."""

from __future__ import annotations

from graphnet_core.capture.each_size import capture_each_size
from graphnet_core.capture.loading import load_model
from graphnet_core.protocol.tasks import CapturedSizes, CaptureSizesTask
from graphnet_core.worker.process.channel import Channel


def capture_sizes(task: CaptureSizesTask, channel: Channel) -> CapturedSizes:
    """If this process dies, the last `size` that it sent is the one to blame."""
    return capture_each_size(load_model(task.model), task.job, lambda position: channel.record(size=position))
