"""Calling another package's function in a worker, for `Session.call`."""

from __future__ import annotations

import importlib
import json
import traceback
from typing import Any, Callable, Sequence

import torch

from graphnet_core.common.errors import GraphNetError, WorkerError, describe
from graphnet_core.plugin.backend import Backend
from graphnet_core.plugin.discovery import load_target
from graphnet_core.plugin.types import Worker
from graphnet_core.protocol.tasks import CallTask
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.process.channel import Channel

from .measure import own_copy


def call(task: CallTask, channel: Channel) -> str:
    info = task.info
    pin_state(torch.device(info.device), task.threads, info.precision)
    channel.phase("plugin")
    backend = Backend(task.backend)
    device = backend.prepare_device(info.device, info.accelerator, info.options)
    if info.start_up:
        backend.start_up(own_copy(info.start_up.folder), device, info.options)

    def compile_model(
        model: torch.nn.Module, inputs: Sequence[torch.Tensor], written: Sequence[int] = ()
    ) -> Callable[..., Any]:
        compiled = backend.compile(model, tuple(inputs), device, info.options, tuple(written), dynamic=())
        wait = backend.waiter(device)

        def call_and_wait(*tensors: torch.Tensor) -> Any:
            outputs = compiled(*tensors)
            wait((*outputs, *(tensors[position] for position in written)))
            return outputs

        return call_and_wait

    importlib.invalidate_caches()  # The package may have been linked in after the parent started.
    try:
        function = load_target(task.target)
        return json.dumps(function(Worker(device, info.options, compile_model), **json.loads(task.arguments)))
    except GraphNetError:
        raise
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise WorkerError(
            f"{task.target} failed in {place.filename}, line {place.lineno}: {describe(error)}"
        ) from error
