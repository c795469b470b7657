"""Dividing a Ray cluster's nodes into slots, each of which runs one job at a time."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Callable, Sequence

from graphnet_core.common.errors import BackendUnavailable
from graphnet_core.common.settings import Settings
from graphnet_core.runner.execution.slots import usable_cores

SCALE_UP_TIMEOUT_S = 900
ANSWER_TIMEOUT_S = 120


@dataclass(frozen=True)
class Node:
    name: str
    cpus: int
    """The number of CPUs as Ray counts them, which includes hyperthreads."""
    cores: int
    """The number of physical cores, to which workers are pinned."""
    gpus: int


@dataclass(frozen=True)
class SlotPlan:
    node: str
    threads: int
    cpus: int
    gpus: int
    neighbours: int
    """The number of slots on this slot's node, itself included."""


def plan_slots(nodes: Sequence[Node], threads: int | None, on_gpu: bool) -> list[SlotPlan]:
    usable = [node for node in nodes if node.gpus or not on_gpu]
    shares = [node.cores // node.gpus if on_gpu else node.cores for node in usable]
    threads = threads or max(1, min(shares, default=1))  # Times compare only if all nodes use the same number.
    slots = []
    for node in usable:
        if threads > node.cpus:
            continue
        count = max(1, node.cores // threads)  # A job that is alone on its node may use hyperthreads.
        if on_gpu:
            count = min(count, node.gpus)
        cpus = min(threads * (node.cpus // node.cores), node.cpus)
        slots += [SlotPlan(node.name, threads, cpus, int(on_gpu), count)] * count
    if not slots:
        wanted = f"{threads} CPU(s) and a GPU" if on_gpu else f"{threads} CPU(s)"
        raise BackendUnavailable(f"No live node of the Ray cluster has {wanted}.")
    return slots


def find_slots(ray: Any, settings: Settings, notice: Callable[[str], None]) -> tuple[list[SlotPlan], str | None]:
    """Return the cluster's slots, and the reason if `--device auto` takes the CPU."""
    wants_gpu = settings.device != "cpu" and not settings.build_only
    if wants_gpu and not ray.cluster_resources().get("GPU") and _autoscaler_has_gpus(ray):
        notice("No node of the Ray cluster has a GPU yet. Waiting for the autoscaler to start one.")
        _wait_for_a_gpu_node(ray)
    nodes = _live_nodes(ray)
    if wants_gpu and settings.device == "auto" and not any(node.gpus for node in nodes):
        return plan_slots(nodes, settings.threads, False), "no live node of the Ray cluster has a GPU."
    return plan_slots(nodes, settings.threads, wants_gpu), None


def on_node(node: str) -> Any:
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    return NodeAffinitySchedulingStrategy(node, soft=False)


def _live_nodes(ray: Any) -> list[Node]:
    live = {node["NodeID"]: node["Resources"] for node in ray.nodes() if node["Alive"]}
    live = {name: resources for name, resources in live.items() if resources.get("CPU", 0) >= 1}
    asked = [ray.remote(usable_cores).options(num_cpus=0, scheduling_strategy=on_node(name)).remote() for name in live]
    return [
        Node(name, int(resources["CPU"]), min(cores, int(resources["CPU"])), int(resources.get("GPU", 0)))
        for (name, resources), cores in zip(live.items(), ray.get(asked, timeout=ANSWER_TIMEOUT_S))
    ]


def _autoscaler_has_gpus(ray: Any) -> bool:
    """Ask a node whether the autoscaler can add GPUs. A caller through `ray://` cannot read the cluster's state."""
    return ray.get(ray.remote(_most_gpus).options(num_cpus=0).remote(), timeout=ANSWER_TIMEOUT_S) > 0


def _most_gpus() -> int:
    """Return the autoscaler's limit of GPUs, or 0 if it does not publish its node types, like its first version."""
    from ray._private.state import state

    limits: Any = getattr(state, "get_max_resources_from_cluster_config", dict)()
    return (limits or {}).get("GPU", 0)


def _wait_for_a_gpu_node(ray: Any) -> None:
    """Ask for a GPU and wait for it. A task that cannot be placed makes the autoscaler start a node."""
    demand = ray.remote(usable_cores).options(num_cpus=0, num_gpus=1).remote()
    if not ray.wait([demand], timeout=SCALE_UP_TIMEOUT_S)[0]:
        ray.cancel(demand)
        raise BackendUnavailable(
            f"The autoscaler started no node with a GPU in {SCALE_UP_TIMEOUT_S} s. "
            "See `ray status`, or use --device cpu."
        )
