"""A bundled sample at another size computes what its architecture does when it is captured at that size."""

import io

import pytest
import torch
from make_samples import models
from support import ROOT, needs_dynamo

from graphnet_core import Settings, extract
from graphnet_core.protocol.tasks import BackendInfo, Subject
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.variants.prepare import prepare_variant

pytestmark = pytest.mark.worker

SIZES = {
    "vision/resnet18": {"batch": 2, "side": 64},
    "vision/mobilenet-v2": {"batch": 2, "side": 64},
    "vision/vit-tiny": {"batch": 2},
    "text/bert-mini": {"batch": 3, "length": 24},
    "text/bert-pruned": {"batch": 3, "length": 24},
    "text/gpt2-mini-cuda": {"batch": 2, "length": 80},
    "audio/wav2vec2-mini": {"batch": 2, "length": 4000},
    "graph/gcn": {"length": 3000},
}


@pytest.fixture(scope="module")
def architectures():
    return {name: model for name, model, _ in models()}


def workload_of(folder, variant=None):
    findings = BackendInfo({}, "cpu", None, None, "cpu", [], "float32", {}, {}, [])
    subject = Subject(str(folder), variant, "", findings, Settings("cpu", threads=1), 2**40)
    return prepare_variant(subject, Channel(io.BytesIO())).workload


@needs_dynamo
@pytest.mark.parametrize("name", SIZES)
def test_it_matches_a_fresh_capture(architectures, name, monkeypatch):
    # The fresh capture is never resized, so it need not try other sizes.
    monkeypatch.setattr("graphnet_core.capture.extract.true_sizes", lambda model, inputs: {})
    assert architectures.keys() == SIZES.keys()
    resized = workload_of(ROOT / "samples" / name, {"sizes": SIZES[name]})
    inputs = resized.inputs(0)
    assert set(SIZES[name].values()) <= set(inputs[0].shape)
    (folder,) = extract(architectures[name], inputs, "fresh", keep="all")
    fresh = workload_of(folder)
    resized.values.fixed = fresh.values.fixed
    torch.testing.assert_close(resized.run(resized.eager(), 0), fresh.run(fresh.eager(), 0))
