"""Real Ray, on loopback, with usage statistics off."""

import socket
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from building import make_sample, tensor
from support import QUICK, QUICK_FLAGS, graphnet, needs

from graphnet_core import GraphNetError, Observer, Settings, read_records, run
from graphnet_core.features.ray import cluster as cluster_module
from graphnet_core.features.ray import nodes
from graphnet_core.features.ray.connection import import_ray, private_head
from graphnet_core.features.ray.slots import Slots
from graphnet_core.samples.find import SampleRef

pytestmark = [pytest.mark.compiler, pytest.mark.process, needs("ray")]
SMALL = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 100_000_000}


@pytest.fixture
def cluster(site):
    """A cluster of one node, which has the faulty backend."""
    ray = import_ray(local=True)
    from ray.cluster_utils import Cluster

    cluster = Cluster()
    try:
        with private_head():
            cluster.add_node(include_dashboard=False, **SMALL)
        yield cluster
    finally:
        ray.shutdown()
        cluster.shutdown()


@pytest.fixture
def second(cluster, monkeypatch):
    """A second node, which lacks the faulty backend."""
    monkeypatch.delenv("PYTHONPATH")
    return cluster.add_node(**SMALL)


def test_a_lost_nodes_job_runs_again_elsewhere(cluster, second, tmp_path):
    body = "import time\ntime.sleep(0.03)\nprint('from the worker')\nreturn (x + 1,)"
    samples = [make_sample(tmp_path / f"s{number}", body, tensor("x", 4)) for number in range(6)]
    sent = []

    class StopsANode(Observer):
        def phase(self, sample, compiler, phase):
            sent.append(sample)
            if len(sent) == 4:  # both nodes are busy now
                cluster.remove_node(second, allow_graceful=False)

    result = run(samples, "eager", Settings(**QUICK), ray=cluster.address, out=tmp_path / "out", observer=StopsANode())
    records = read_records(result.folder)
    assert sorted((r.sample, r.status) for r in records) == [(f"s{n}", "untimed") for n in range(6)]
    assert len(sent) == 7 and len({record.node for record in records}) == 2
    assert all(r.hardware["cores"] and "from the worker" in (result.folder / r.log).read_text() for r in records)


def test_a_slot_that_is_lost_on_a_live_node_is_replaced(cluster, mlp, tmp_path, monkeypatch):
    actors, new_actor = [], Slots._new_actor
    monkeypatch.setattr(Slots, "_new_actor", lambda *given: actors.append(new_actor(*given)) or actors[-1])

    class KillsTheFirstActor(Observer):
        def phase(self, sample, compiler, phase):
            import_ray(local=True).kill(actors[0])

    result = run(
        mlp, "eager", Settings(**QUICK), ray=cluster.address, out=tmp_path / "out", observer=KillsTheFirstActor()
    )
    assert ([record.status for record in result.records], len(actors)) == (["untimed"], 2)


@pytest.mark.parametrize("failing", ["wait", "get"])
def test_a_broken_connection_says_to_resume(failing, mlp):
    def broken(*_, **__):
        raise ConnectionError("GRPC connection failed")

    working = {"wait": lambda pending: (pending, []), "exceptions": import_ray(local=True).exceptions}
    ray, slots = SimpleNamespace(**{**working, failing: broken}), SimpleNamespace(actors=[Mock()])
    job = Mock(sample=SampleRef("mlp", mlp))
    with pytest.raises(GraphNetError, match=r"connection to it was lost \(.*GRPC.*Continue with --resume"):
        list(cluster_module.Cluster(ray, slots, {}).execute([[[job]]], None, print))


def test_a_backend_that_a_node_lacks_is_named_with_the_node(cluster, second, mlp, tmp_path):
    with pytest.raises(GraphNetError, match=rf"On the node .*{second.node_id[:8]}.*Unknown compiler 'faulty'"):
        run(mlp, "faulty", Settings(**QUICK), ray=cluster.address, out=tmp_path / "out")


def test_local_starts_a_cluster_and_samples_travel_with_their_jobs(mlp):
    make_sample("broken", "return (x +* 1,)", tensor("x", 4))
    graphnet("run", mlp, "broken", "-c", "eager", *QUICK_FLAGS, "--ray", "local", "--out", "out", code=1)
    records = {record.sample: record for record in read_records("out")}
    assert (records["mlp"].status, records["mlp"].path) == ("untimed", "mlp")
    assert "broken/model.py, line 7" in records["broken"].error


def test_an_address_where_nothing_listens(mlp):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        said = graphnet("run", mlp, "--ray", address, code=2, RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0").stderr
    assert "Cannot reach Ray" in said and "ray://HOST" in said


def test_a_job_that_raises_costs_no_slot(cluster, tmp_path, monkeypatch):
    samples = [make_sample(tmp_path / name, "return (x + 1,)", tensor("x", 4)) for name in "abc"]
    read = cluster_module._files
    monkeypatch.setattr(cluster_module, "_files", lambda s: read(s) if s.name == "c" else {"model.py": None})
    records = run(samples, "eager", Settings(**QUICK), ray=cluster.address, out=tmp_path / "out").records
    assert [(r.status, r.against_compiler) for r in records] == [("crashed", False)] * 2 + [("untimed", False)]


def test_a_cluster_without_gpus_says_so_and_one_that_can_scale_is_asked_to(cluster, mlp, tmp_path, monkeypatch):
    settings = Settings(**{**QUICK, "device": "auto"})
    (record,) = run(mlp, "eager", settings, ray=cluster.address, out=tmp_path / "cpu").records
    assert record.device_reason == "no live node of the Ray cluster has a GPU."

    class Autoscaler(Observer):
        def notice(self, text):
            if "autoscaler" in text:
                cluster.add_node(num_gpus=1, **SMALL)

    monkeypatch.setattr(nodes, "_autoscaler_has_gpus", lambda ray: True)
    (scaled,) = run(mlp, "eager", settings, ray=cluster.address, out=tmp_path / "gpu", observer=Autoscaler()).records
    (gpu_node,) = cluster.worker_nodes
    assert gpu_node.node_id[:8] in scaled.node
