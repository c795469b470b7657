"""Finding out, before a run, whether a backend works here and with which settings."""

from __future__ import annotations

import sys
from typing import Any, Mapping

import torch

from ..errors import BackendUnavailable, GraphNetError, UsageError, describe
from ..plugin.options import resolve_options
from ..plugin.passes import choose_passes, load_pass
from ..protocol import Settings
from . import machine
from .backend import Backend
from .channel import Channel
from .placement import Placement, find_devices, place_backend


def probe(job: Mapping[str, Any], channel: Channel) -> dict[str, Any]:
    """`options` must be known to the backend; of `shared_options` it takes those that it knows.

    Where there are GPUs or accelerators, the first answer only lists them. The manager claims one, and asks again
    with its `device_number`.
    """
    channel.phase("plugin")
    settings = Settings(**job["settings"])
    already = set(sys.modules)
    backend = Backend(job["backend"])
    # Only torch's own modules are loaded ahead of the references: the plugin itself must not be.
    preload = [name for name in sys.modules if name not in already and name.startswith("torch.")]
    try:
        declared = backend.declared_options()
        shared = {k: v for k, v in job["shared_options"].items() if declared is None or k in declared}
        options = {**job["options"], **shared, **job["own_options"]}
        if declared is not None:
            options = resolve_options(backend.name, declared, options)
        passes = choose_passes(backend.default_passes(options), settings.passes, settings.delete_passes)
        for name in passes:
            load_pass(name)
        if settings.build_only:
            _check_target(backend, settings.target, options)
            place, name = Placement("cpu", torch.device("cpu")), settings.target or ""
        else:
            candidates = find_devices(backend, settings.device, options, job["cpu_reason"])
            if candidates.devices and job["device_number"] is None:
                return {"candidates": candidates.devices, "are_gpus": candidates.are_gpus}
            place = place_backend(backend, options, candidates, job["device_number"])
            name = backend.device_name(place.device)
            if declared is None and options:
                _try_options(backend, place.device, options)
        hardware = machine.hardware(torch.device(place.physical))
        if place.accelerator is not None:
            hardware["accelerator"] = name
        return {
            "options": options,
            "device": place.physical,
            "device_reason": place.cpu_reason,
            "accelerator": place.accelerator,
            "compiled_device": name,
            "passes": passes,
            "precision": backend.precision(options),
            "hardware": hardware,
            "versions": {**machine.versions(), **backend.versions(options)},
            "preload": preload,
        }
    except GraphNetError:
        raise
    except Exception as error:
        raise BackendUnavailable(f"Backend '{backend.name}' failed to start: {describe(error)}") from error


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
    """A plugin that declares no options can reject one only when it compiles."""

    class Tiny(torch.nn.Module):
        def forward(self, x: torch.Tensor) -> tuple[torch.Tensor]:
            return (torch.relu(x @ x + 1),)

    def attempt(chosen: Mapping[str, Any]) -> Exception | None:
        try:
            backend.compile(Tiny().eval(), (torch.ones(4, 4, device=device),), device, chosen)
        except Exception as error:
            return error
        return None

    error = attempt(options)
    if error and not attempt({}):
        raise BackendUnavailable(f"Backend '{backend.name}' rejects {dict(options)}: {describe(error)}")
