import hashlib
import inspect

import pytest
import torch
from building import WEIGHT, make_sample, tensor

from graphnet_core.samples.sample import read_sample
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.tensors import draw
from graphnet_core.worker.tensors.values import Values, Variation

pytestmark = pytest.mark.worker

X = tensor("x", 2, 3)


def source_for(folder, device, **bound):
    return inspect.getsource(Graph(read_sample(folder)).build(bound, torch.device(device)).forward)


@pytest.mark.parametrize(
    "expression",
    [
        "x.to(device(type='cuda', index=3))",
        "x.to(\n    device(\n        type='cpu'\n    ), torch.half)",
        "torch.ones(1, device=torch.device('cuda', 3))",
        "torch.ones(1, device='cpu')",
        "x.to('cuda:3')",
        "x.cuda(3)",
        "x.cpu()",
    ],
)
@pytest.mark.parametrize("target", ["cpu", "cuda:1", "xla:0"])
def test_every_spelling_of_a_device_is_rewritten(tmp_path, expression, target):
    source = source_for(make_sample(tmp_path, f"é = 'ü'; y = {expression}\nreturn (y,)", X), target)
    assert f'torch.device("{target}"' in source
    assert "3" not in source and "'c" not in source


def test_autocast_follows_the_device_and_other_strings_stay(tmp_path):
    body = "a = torch.amp.autocast_mode._enter_autocast('cuda', None, False)\ncuda = 'cuda'\nreturn (x,)"
    source = source_for(make_sample(tmp_path, body, X), "cpu")
    assert '_enter_autocast("cpu"' in source and "cuda = 'cuda'" in source


def test_item_is_folded_on_constants_only(tmp_path):
    body = f"w = {WEIGHT}\na = w[1]\nb = a.item()\na = x.sum()\nreturn (x * b * a.item(),)"
    folder = make_sample(tmp_path, body, X, tensor(WEIGHT, 2))
    source = source_for(folder, "cpu", **{WEIGHT: torch.tensor([1.0, -2.5])})
    assert "b = (-2.5)" in source and source.count(".item()") == 1
    assert source_for(folder, "cpu").count(".item()") == 2


def test_item_is_folded_after_a_statement_that_changes_other_names(tmp_path):
    body = (
        f"w = v = {WEIGHT}\nx += 1\nfor n in range(2):\n    x = x * w.item() + v.item()\n    v = x.sum()\nreturn (x,)"
    )
    source = source_for(make_sample(tmp_path, body, X, tensor(WEIGHT)), "cpu", **{WEIGHT: torch.tensor(0.5)})
    assert "x * (0.5) + v.item()" in source


def test_drawn_bytes_are_the_same_under_every_python_numpy_and_torch():
    floats = draw.normal(draw.stream(7, "x", 1), 100_001, 0.5, 2.0)
    integers = draw.integers(draw.stream(7, "i", 0), 1000, -3, 12)
    assert hashlib.sha256(floats.tobytes() + integers.tobytes()).hexdigest()[:16] == "0e8485aa03a0a1fc"
    assert (floats.mean(), floats.std()) == pytest.approx((0.5, 2.0), abs=0.02)
    assert (integers.min(), integers.max()) == (-3, 12)


def test_values_follow_the_seed_and_the_name_but_not_the_order(tmp_path):
    arguments = read_sample(make_sample(tmp_path, "return (x,)", X, tensor("y", 2, 3))).arguments
    first, swapped, reseeded = (
        Values(a, seed, torch.device("cpu"), 2, Variation())
        for a, seed in ((arguments, 0), (arguments[::-1], 0), (arguments, 1))
    )
    x = first.input_sets[0]["x"]
    assert torch.equal(x, swapped.input_sets[0]["x"])
    for other in (first.input_sets[0]["y"], first.input_sets[1]["x"], reseeded.input_sets[0]["x"]):
        assert not torch.equal(x, other)
    assert first.digest != reseeded.digest
