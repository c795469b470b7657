import pytest

from graphnet_core.features.ray.nodes import Node, plan_slots


@pytest.mark.parametrize(
    ("node", "threads", "on_gpu", "slots"),
    [
        (Node("n", cpus=48, cores=24, gpus=4), None, True, [(6, 12)] * 4),
        (Node("n", cpus=48, cores=24, gpus=4), 12, True, [(12, 24)] * 2),
        (Node("n", cpus=48, cores=24, gpus=0), None, False, [(24, 48)]),
        (Node("n", cpus=48, cores=24, gpus=0), 48, False, [(48, 48)]),
    ],
)
def test_slots_never_share_a_physical_core(node, threads, on_gpu, slots):
    assert [(slot.threads, slot.cpus) for slot in plan_slots([node], threads, on_gpu)] == slots
