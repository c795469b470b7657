"""Finding out before a run whether a backend works here, and paying its toolchain's start-up."""

from __future__ import annotations

import sys
from pathlib import Path
from time import perf_counter
from typing import Any, Mapping

import torch

from graphnet_core.common.errors import BackendUnavailable, GraphNetError, UsageError, describe
from graphnet_core.common.variants import PRECISIONS
from graphnet_core.plugin.backend import Backend
from graphnet_core.plugin.discovery import choose_passes, load_pass
from graphnet_core.plugin.types import Option, resolve_options
from graphnet_core.protocol.tasks import BackendInfo, ProbeResult, ProbeTask, StartUp, StartUpTask
from graphnet_core.worker.devices import machine
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.devices.placement import Placement, find_devices, place_backend
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.forking import torch_modules_since


def probe(task: ProbeTask, channel: Channel) -> ProbeResult:
    channel.phase("plugin")
    already = set(sys.modules)
    backend = Backend(task.backend)
    try:
        return _examine(backend, task, torch_modules_since(already))
    except GraphNetError:
        raise
    except Exception as error:
        raise BackendUnavailable(f"Backend '{backend.name}' failed to start: {describe(error)}") from error


def _examine(backend: Backend, task: ProbeTask, preload: list[str]) -> ProbeResult:
    settings, declared = task.settings, backend.declared_options()
    declined = {} if declared is None else _declined(task.shared_options, declared)
    shared = {key: value for key, value in task.shared_options.items() if key not in declined}
    options: dict[str, Any] = {**task.setup_options, **shared, **task.own_options}  # Later ones win.
    if declared is not None:
        options = resolve_options(backend.name, declared, options)
    if "delete_passes" in (declared or {}):  # The compiler has passes of its own.
        deleted = {*settings.delete_passes, *options["delete_passes"].split(",")} - {""}
        options["delete_passes"] = ",".join(sorted(deleted))
    passes = choose_passes(backend.default_passes(options), settings.passes, settings.delete_passes)
    for name in passes:
        load_pass(name)
    if settings.build_only:
        _check_target(backend, settings.target, options)
        place, compiled_device = Placement("cpu", torch.device("cpu")), settings.target or ""
    else:
        candidates = find_devices(backend, settings.device, options, task.cpu_reason)
        if candidates.devices and task.device_number is None:
            return ProbeResult(candidates=candidates)
        place = place_backend(backend, options, candidates, task.device_number)
        compiled_device = backend.device_name(place.device)
        if declared is None and options:
            _try_options(backend, place.device, options)
    hardware = machine.hardware(torch.device(place.physical))
    if place.accelerator is not None:
        hardware["accelerator"] = compiled_device
    info = BackendInfo(
        options=options,
        device=place.physical,
        device_reason=place.cpu_reason,
        accelerator=place.accelerator,
        compiled_device=compiled_device,
        passes=passes,
        precision=backend.precision(options),
        hardware=hardware,
        versions={**machine.versions(), **backend.versions(options)},
        preload=preload,
        abilities=[*backend.abilities(place.device, options), *_precision_flags(declared)],
        can_keep_code=backend.implements("graphnet_code"),
        can_start_up=backend.implements("graphnet_start_up") and not settings.build_only,
        qualifier=backend.qualifier(options),
        declined_options=declined,
    )
    return ProbeResult(info)


def _precision_flags(declared: Mapping[str, Option] | None) -> list[str]:
    """`--precision` sets the backend's option of that name, so the backend offers what that option takes."""
    option = (declared or {}).get("precision")
    return [f"--precision {name}" for name in PRECISIONS if option and name in (option.choices or PRECISIONS)]


def _declined(shared: Mapping[str, str], declared: Mapping[str, Option]) -> dict[str, list[str]]:
    """Return the options that the backend lacks, or whose value is not among its choices, each with those choices."""
    declined: dict[str, list[str]] = {}
    for key, text in shared.items():
        if key not in declared:
            declined[key] = []
        elif isinstance(declared[key].default, str) and declared[key].choices and text not in declared[key].choices:
            declined[key] = list(declared[key].choices)
    return declined


def _check_target(backend: Backend, target: str | None, options: Mapping[str, Any]) -> None:
    if not backend.implements("graphnet_build"):
        raise UsageError(f"Backend '{backend.name}' cannot build for another device. Leave out --build-only.")
    known = backend.targets(options)
    if not target or (known and target not in known):
        problem = (
            f"Backend '{backend.name}' has no target '{target}' with these options."
            if target
            else "--build-only needs --target."
        )
        raise UsageError(problem + (f" Targets: {', '.join(known)}." if known else ""))


def _try_options(backend: Backend, device: torch.device, options: Mapping[str, Any]) -> None:
    """Try the options on a tiny graph, because a plugin that declares none can reject one only when it compiles."""

    class Tiny(torch.nn.Module):
        def forward(self, x: torch.Tensor) -> tuple[torch.Tensor]:
            return (torch.relu(x @ x + 1),)

    def attempt(chosen: Mapping[str, Any]) -> Exception | None:
        try:
            backend.compile(Tiny().eval(), (torch.ones(4, 4, device=device),), device, chosen, written=(), dynamic=())
        except Exception as error:
            return error
        return None

    error = attempt(options)
    if error and not attempt({}):
        raise BackendUnavailable(f"Backend '{backend.name}' rejects {dict(options)}: {describe(error)}")


def start_up(task: StartUpTask, channel: Channel) -> StartUp:
    info, already = task.backend_info, set(sys.modules)
    channel.phase("plugin")
    pin_state(torch.device(info.device), task.threads, info.precision)
    began = perf_counter()
    try:
        backend = Backend(task.backend)
        device = backend.prepare_device(info.device, info.accelerator, info.options)
        backend.start_up(Path(task.folder), device, info.options)
    except Exception as error:
        raise BackendUnavailable(describe(error)) from error
    return StartUp(perf_counter() - began, task.folder, torch_modules_since(already), info.options)
