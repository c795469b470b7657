"""Real Ray, on loopback, with usage statistics off."""

import socket
from importlib.util import find_spec

import pytest
from support import QUICK, QUICK_FLAGS, graphnet, make_sample, tensor

from graphnet_core import GraphNetError, Observer, Settings, read_records, run
from graphnet_core.runner.ray_connection import import_ray, private_head

pytestmark = pytest.mark.skipif(not find_spec("ray"), reason="Ray is not installed")


@pytest.fixture
def two_nodes(site, monkeypatch):
    """The cluster and its second node. Only the first has the faulty backend."""
    ray = import_ray(local=True)
    from ray.cluster_utils import Cluster

    cluster = Cluster()
    small = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 100_000_000}
    try:
        with private_head():
            cluster.add_node(include_dashboard=False, **small)
        monkeypatch.delenv("PYTHONPATH")
        second = cluster.add_node(**small)
        yield cluster, second
    finally:
        ray.shutdown()
        cluster.shutdown()


def test_a_lost_nodes_job_runs_again_elsewhere(two_nodes, tmp_path):
    cluster, second = two_nodes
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
    assert sorted((r.sample, r.status) for r in records) == [(f"s{n}", "ok") for n in range(6)]
    assert len(sent) == 7 and len({record.node for record in records}) == 2
    assert all(r.hardware["cores"] and "from the worker" in (result.folder / r.log).read_text() for r in records)


def test_a_backend_that_a_node_lacks_is_named_with_the_node(two_nodes, mlp, tmp_path):
    cluster, second = two_nodes
    with pytest.raises(GraphNetError, match=rf"On the node .*{second.node_id[:8]}.*Unknown compiler 'faulty'"):
        run(mlp, "faulty", Settings(**QUICK), ray=cluster.address, out=tmp_path / "out")


def test_local_starts_a_cluster_and_samples_travel_with_their_jobs(mlp):
    make_sample("broken", "return (x +* 1,)", tensor("x", 4))
    graphnet("run", mlp, "broken", "-c", "eager", *QUICK_FLAGS, "--ray", "local", "--out", "out", code=1)
    records = {record.sample: record for record in read_records("out")}
    assert (records["mlp"].status, records["mlp"].path) == ("ok", str(mlp))
    assert "broken/model.py, line 7" in records["broken"].error


def test_an_address_where_nothing_listens(mlp):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        assert (
            "Cannot reach Ray"
            in graphnet("run", mlp, "--ray", address, code=2, RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0").stderr
        )
