import pytest
import torch
from support import measure, needs_dynamo

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")


@pytest.mark.parametrize("compiler", ["eager", pytest.param("inductor", marks=needs_dynamo)])
def test_graphs_from_either_device_run_on_the_gpu(compiler):
    for record in measure(["graph/gcn", "text/gpt2-mini-cuda"], compiler, device="cuda"):
        assert (record.status, record.device) == ("ok", "cuda:0"), record.error
        assert record.eager_event_ms > 0 and record.compiled_event_ms > 0
        assert record.hardware["gpu"] and record.device_memory_bytes
