"""Starting, replacing and ending the actors that are a Ray cluster's slots."""

from __future__ import annotations

from contextlib import contextmanager, suppress
from typing import Any, Iterator, Sequence

from graphnet_core.common.errors import BackendUnavailable, GraphNetError
from graphnet_core.runner.plan import PlannedBackend, differences

from .actor import SlotActor
from .nodes import SlotPlan, on_node

RESERVE_TIMEOUT_S = 120
CLOSE_TIMEOUT_S = 20


class Slots:
    def __init__(self, ray: Any, probe_arguments: Sequence[Any]) -> None:
        """`probe_arguments` are those of `SlotActor.probe`."""
        self._ray, self._probe_arguments = ray, probe_arguments
        self._plans: dict[Any, SlotPlan] = {}

    @property
    def actors(self) -> list[Any]:
        return list(self._plans)

    def start(self, plans: Sequence[SlotPlan]) -> dict[str, PlannedBackend]:
        """Start an actor for each plan, probe every backend on each, and return what the probes found."""
        return self._probe([self._new_actor(plan) for plan in plans])

    def replace(self, lost: Any) -> list[Any]:
        """End a lost actor, and return a new one on the same node. The list is empty if the node can start none."""
        actor = self._new_actor(self._end(lost))
        try:
            self._probe([actor])
        except GraphNetError:
            self._end(actor)
            return []
        return [actor]

    def close(self) -> None:
        with suppress(Exception):  # Without a connection, Ray itself ends the actors.
            closing = [actor.close.remote() for actor in self.actors]
            self._ray.wait(closing, num_returns=len(closing), timeout=CLOSE_TIMEOUT_S)
            for actor in self.actors:
                self._end(actor)

    def _probe(self, actors: Sequence[Any]) -> dict[str, PlannedBackend]:
        ray = self._ray
        with starting(ray):
            ray.get([actor.is_ready.remote() for actor in actors], timeout=RESERVE_TIMEOUT_S)
            return _require_same_software(ray.get([actor.probe.remote(*self._probe_arguments) for actor in actors]))

    def _new_actor(self, plan: SlotPlan) -> Any:
        resources = {"num_cpus": plan.cpus, "num_gpus": plan.gpus, "scheduling_strategy": on_node(plan.node)}
        # The second thread is for `close`, which must be able to stop a job.
        actor = self._ray.remote(SlotActor).options(max_concurrency=2, **resources).remote(plan)
        self._plans[actor] = plan
        return actor

    def _end(self, actor: Any) -> SlotPlan:
        self._ray.kill(actor)
        return self._plans.pop(actor)


@contextmanager
def starting(ray: Any) -> Iterator[None]:
    try:
        yield
    except ray.exceptions.GetTimeoutError:
        raise BackendUnavailable("The Ray cluster's CPUs or GPUs are in use. Try again when they are free.") from None
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise BackendUnavailable(
            f"A node of the Ray cluster cannot start GraphNet: {cause} Is graphnet-core installed on each?"
        ) from None


def _require_same_software(answers: list[Any]) -> dict[str, PlannedBackend]:
    """Return what the probes found. Raise if one failed, or if the software differs between nodes."""
    for answer in answers:
        if isinstance(answer, GraphNetError):
            raise answer
    answers.sort(key=lambda answer: str([found.info.hardware for found in answer.values()]))
    software = [{name: found.info.versions for name, found in answer.items()} for answer in answers]
    for other in software[1:]:
        for difference in differences(software[0], other):
            raise BackendUnavailable(f"The nodes' software differs: from one to the next, {difference}.")
    return answers[0]
