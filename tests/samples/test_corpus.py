"""Opt-in: these need GRAPHNET_CORPUS. benchmarks/verdicts.py runs larger selections."""

import pytest
from support import measure, needs_dynamo

pytestmark = pytest.mark.corpus


def test_odd_forms_run(corpus):
    names = [
        "torchvision/squeezenet1_1",
        "torchgeometric/PMLP",
        "timm/test_resnet.r160_in1k",
        "mmseg/SegNeXt-t",
    ]
    assert [record.status for record in measure(names)] == ["untimed", "untimed", "untimed", "inconclusive"]


@needs_dynamo
@pytest.mark.parametrize(
    "name", ["timm/vovnet39a", "transformers-auto-model/hf-tiny-model-private_tiny-random-ResNetForImageClassification"]
)
def test_bound_scalars_do_not_split_the_graph(corpus, name):
    (record,) = measure(name, "inductor")
    assert (record.status, record.coverage["engines"], record.coverage["graph_breaks"]) == ("untimed", 1, 0)
