"""Starting a backend on a slot: finding out whether it works there, and on which device."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from itertools import zip_longest
from typing import Sequence

from graphnet_core.common.errors import BackendUnavailable, UnknownCompiler
from graphnet_core.common.privacy import Mask
from graphnet_core.common.settings import Settings
from graphnet_core.protocol.tasks import BackendInfo, Candidates, ProbeResult, ProbeTask, Request, StartUpTask
from graphnet_core.results.store import writing
from graphnet_core.runner.options import RunOptions

from .blame import require_sound_machine
from .session import BackendSession
from .slots import Slot
from .worker_client import WorkerClient

PROBE_TIMEOUT_S = 300.0


def start_session(
    client: WorkerClient, slot: Slot, settings: Settings, options: RunOptions, cpu_reason: str | None = None
) -> BackendSession:
    """Raises if the backend cannot run here. `cpu_reason` makes `--device auto` take the CPU, and says why."""
    setup = client.setup
    settings = replace(
        settings,
        threads=slot.threads,
        passes=[*setup.passes, *settings.passes],
        delete_passes=[*setup.delete_passes, *settings.delete_passes],
    )
    shared, own = options.for_setup(setup.name)
    client.mask = Mask(setup.env, {**setup.options, **shared, **own})
    task = ProbeTask(setup.backend, settings, dict(setup.options), shared, own, cpu_reason)
    first = _probe(client, task)
    if first.candidates:
        info, device_shared = _probe_on_a_device(client, slot, task, first.candidates)
    else:
        info, device_shared = _backend_info(first), False
    if info.can_start_up:
        with slot.devices.lock if info.accelerator is not None else nullcontext():
            info = _started_up(client, slot, info)
    taken = {key: text for key, text in shared.items() if key not in info.declined_options}
    return BackendSession(client, slot, settings, {**taken, **own}, info, device_shared)


def start_sessions(
    clients: Sequence[WorkerClient],
    slot: Slot,
    settings: Settings,
    options: RunOptions,
    cpu_reasons: Sequence[str | None] = (),
    at_once: int | None = None,
) -> list[BackendSession]:
    """Start several backends side by side: by default, one for each of the slot's threads."""
    with ThreadPoolExecutor(at_once or slot.threads) as pool:
        try:
            starting = [
                pool.submit(start_session, client, slot, settings, options, reason)
                for client, reason in zip_longest(clients, cpu_reasons)
            ]
            return [session.result() for session in starting]
        except BaseException:
            for client in clients:
                client.interrupt()
            raise


def _started_up(client: WorkerClient, slot: Slot, info: BackendInfo) -> BackendInfo:
    """A compiler that fails on the tiny graph is still measured, and each job then pays for its start-up."""
    folder = client.scratch / "start-up"
    with writing(folder):
        folder.mkdir(exist_ok=True)
    task = StartUpTask(client.setup.backend, info, slot.threads, str(folder))
    log, tf32 = str(client.scratch / "start-up.log"), info.precision == "tf32"
    try:
        outcome = client.run_task(Request(task, log, PROBE_TIMEOUT_S, preload=info.preload, tf32=tf32))
    except BackendUnavailable as error:
        return replace(info, start_up_problem=str(error))
    require_sound_machine(outcome, f"the start-up of {client.setup.name}")
    if outcome.result is None:
        return replace(info, start_up_problem=f"its worker {outcome.death}")
    return replace(info, start_up=outcome.result, preload=[*info.preload, *outcome.result.preload])


def _probe_on_a_device(
    client: WorkerClient, slot: Slot, task: ProbeTask, candidates: Candidates
) -> tuple[BackendInfo, bool]:
    """Also says whether another run has the device. It is claimed before it is tried, so that trying disturbs none."""
    with slot.devices.lock:
        taken = slot.devices.take(slot.number, list(candidates.devices))
        try:
            return _backend_info(
                _probe(client, replace(task, device_number=candidates.devices[taken.name]))
            ), taken.shared
        except BackendUnavailable as refusal:
            slot.devices.give_back(taken)
            if not candidates.are_gpus or task.settings.device != "auto":
                raise
            return _probe_on_the_cpu_instead(client, task, refusal), False


def _probe_on_the_cpu_instead(client: WorkerClient, task: ProbeTask, refusal: BackendUnavailable) -> BackendInfo:
    """In a new worker, since a runtime that has tried the GPU may stay set up for it."""
    try:
        return _backend_info(_probe(client, replace(task, cpu_reason=str(refusal))))
    except BackendUnavailable:
        raise refusal from None  # it runs nowhere, and what keeps it from the GPU is the thing to mend


def _backend_info(result: ProbeResult) -> BackendInfo:
    assert result.backend_info, "a probe that has no choice of device left gives findings"
    return result.backend_info


def _probe(client: WorkerClient, task: ProbeTask) -> ProbeResult:
    setup, log = client.setup, client.scratch / "probe.log"
    try:
        # No memory limit: that is for samples, and a backend that cannot even load within it fails on each of them.
        outcome = client.run_task(Request(task, str(log), PROBE_TIMEOUT_S))
    except UnknownCompiler as error:
        raise UnknownCompiler(f"{setup.if_unknown} {error}".strip()) from None
    if outcome.result is None:
        require_sound_machine(outcome, f"the check of {setup.name}")
        said = client.mask.text(log.read_text(errors="replace")).strip().partition("\n")[0][:300]
        raise BackendUnavailable(
            f"Backend '{setup.name}' cannot be loaded: its worker {outcome.death}. "
            f"Reinstall it, with the torch that it was built for. {said}".strip()
        )
    return outcome.result
