"""Calling another package's function in a worker, for `Session.call`."""

from __future__ import annotations

import importlib
import json
import os
import sys
import traceback
from functools import partial
from typing import Any, Callable, Sequence

import torch

from graphnet_core.common.errors import GraphNetError, WorkerError, describe
from graphnet_core.common.privacy import Mask
from graphnet_core.common.variants import ABILITIES
from graphnet_core.plugin.backend import Backend
from graphnet_core.plugin.discovery import load_target
from graphnet_core.plugin.scripts import script_opening
from graphnet_core.plugin.types import Shapes, Worker, size_ranges
from graphnet_core.protocol.tasks import CallTask
from graphnet_core.worker.compiling.routes import load_backend
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.fx.passes import apply_passes
from graphnet_core.worker.process.channel import Channel


def call(task: CallTask, channel: Channel) -> str:
    info = task.backend_info
    channel.phase("plugin")
    backend, device = load_backend(task.backend, info)
    pin_state(torch.device(info.device), task.settings.threads or 1, info.precision)
    torch.manual_seed(task.settings.seed)
    mask = Mask({name: os.environ.get(name, "") for name in task.variables}, info.options)
    worker = Worker(
        device=device,
        options=info.options,
        compile=partial(_compile, task, backend, device),
        variants=[name for name in info.abilities if name in ABILITIES],
        repro=partial(_repro, task, backend, mask),
        describe=lambda error: mask.text(describe(error)),
    )

    sys.path += [task.neighbours] if task.neighbours else []
    importlib.invalidate_caches()  # The package may have been linked in after the parent started.
    try:
        result = load_target(task.target)(worker, **json.loads(task.arguments))
    except GraphNetError:
        raise
    except Exception as error:
        raise WorkerError(f"{task.target} failed{_authors_line(task.target, error)}: {describe(error)}") from error
    try:
        return json.dumps(result)
    except (TypeError, ValueError) as error:
        raise WorkerError(f"The result of {task.target} must be JSON: {error}.") from None


def _compile(
    task: CallTask,
    backend: Backend,
    device: torch.device,
    model: torch.nn.Module,
    inputs: Sequence[torch.Tensor],
    written: Sequence[int] = (),
    shapes: Shapes = (),
) -> Callable[..., Any]:
    """Apply the session's passes and compile, as a measurement does. The callable waits for its outputs."""
    if torch.is_tensor(inputs):
        raise TypeError("compile takes a tuple of inputs, such as (x,)")
    info, examples = task.backend_info, tuple(inputs)
    rewritten, _, _ = apply_passes(info.passes, model, lambda: model, examples, task.settings.passes)
    compiled = backend.compile(rewritten, examples, device, info.options, tuple(written), size_ranges(shapes))
    wait = backend.waiter(device)

    def call_and_wait(*tensors: torch.Tensor) -> Any:
        outputs = compiled(*tensors)
        if not isinstance(outputs, (tuple, list)):
            raise TypeError("the model must return a tuple of tensors, such as (y,)")
        wait((*outputs, *(tensors[position] for position in written)))
        return outputs

    return call_and_wait


def _repro(
    task: CallTask, backend: Backend, mask: Mask, written: Sequence[int] = (), shapes: Shapes = (), brief: bool = False
) -> str:
    info, dynamic = task.backend_info, size_ranges(shapes)
    brief = brief and not written and not dynamic and info.device == "cpu"
    source = backend.repro(torch.device(info.device), info.accelerator, info.options, brief)
    return script_opening(mask.code(source), info.device, written, dynamic)


def _authors_line(target: str, error: Exception) -> str:
    """Name the last line of the function's own package that the error passed through, if it passed through any."""
    package = target.partition(":")[0].partition(".")[0]
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__", "").partition(".")[0] == package:
            return f" in {os.path.realpath(frame.f_code.co_filename)}, line {line}"
    return ""
