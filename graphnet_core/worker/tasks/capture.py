"""Capturing a model that a command named, for `samples extract` or for `run`."""

from __future__ import annotations

from graphnet_core.capture.each_size import capture_each_size
from graphnet_core.capture.extract import extract
from graphnet_core.capture.loading import load_model
from graphnet_core.protocol.tasks import CapturedSizes, CaptureResult, CaptureSizesTask, CaptureTask
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.model_output import leave_out_the_models_output


def capture(task: CaptureTask, channel: Channel) -> CaptureResult:
    model = load_model(task.model)
    inputs = model.inputs() if callable(model.inputs) else model.inputs
    tag = task.tag or model.task
    info = {"model_revision": model.revision} if model.revision else {}
    folders = extract(model.module, inputs, task.out, task=tag, info=info, overwrite=task.overwrite, keep=task.keep)
    return CaptureResult(list(map(str, folders)))


def capture_sizes(task: CaptureSizesTask, channel: Channel) -> CapturedSizes:
    """Capture the model at each size. If this process dies, the last `size` that it sent is the one to blame."""
    leave_out_the_models_output()
    return capture_each_size(load_model(task.model), task.job, lambda size: channel.record(size=size), task.model)
