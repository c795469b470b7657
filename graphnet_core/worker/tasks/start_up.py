"""Paying a toolchain's start-up for a whole run, from cold caches."""

from __future__ import annotations

import sys
from pathlib import Path
from time import perf_counter

import torch

from graphnet_core.errors import BackendUnavailable, describe
from graphnet_core.protocol.tasks import StartUp, StartUpTask
from graphnet_core.worker.backend import Backend
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.forking import torch_modules_since


def start_up(task: StartUpTask, channel: Channel) -> StartUp:
    findings, already = task.findings, set(sys.modules)
    channel.phase("plugin")
    pin_state(torch.device(findings.device), task.threads, findings.precision)
    began = perf_counter()
    try:
        backend = Backend(task.backend)
        device = backend.prepare_device(findings.device, findings.accelerator, findings.options)
        backend.start_up(Path(task.folder), device, findings.options)
    except Exception as error:
        raise BackendUnavailable(describe(error)) from error
    return StartUp(perf_counter() - began, task.folder, torch_modules_since(already))
