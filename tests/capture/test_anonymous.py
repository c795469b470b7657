import re
from pathlib import Path

import pytest
import torch
from building import declare
from support import QUICK, needs_dynamo

from graphnet_core import Settings, UsageError, extract, minimize
from graphnet_core.capture.anonymous import anonymous_meta, stand_in
from graphnet_core.capture.describe import describe_value
from graphnet_core.capture.inputs import Inputs
from graphnet_core.capture.original import original_results
from graphnet_core.features.debug.parts.cutter import Cutter
from graphnet_core.samples.sample import read_info

pytestmark = pytest.mark.worker


def described(name, value, longest=8):
    return anonymous_meta(describe_value(name, value), value, longest)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("L_mask_", torch.tensor([1, 1, 0])),
        ("L_seen_", torch.tensor([True, False])),
        ("L_self_buffers_bias_", torch.tensor([0.0, -torch.inf])),
        ("L_offsets_", torch.tensor([0, 3, 7])),
        ("L_lengths_", torch.tensor([5, 8, 2])),
    ],
)
def test_what_steers_the_graph_stays(name, value):
    assert described(name, value).data == value.tolist() and stand_in(name, value, 8) is value


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("L_user_", torch.tensor([31337])),
        ("L_sorted_ids_", torch.tensor([31337, 41337, 51337])),
        ("L_input_ids_", torch.tensor([3, 5, 7]) * 111),
        ("L_ids_", torch.tensor([3, 6, 7])),
        ("L_length_", torch.tensor([31337])),
        ("L_masked_ids_", torch.tensor([31337, 41337])),
        ("L_self_parameters_bias_", torch.tensor([4321.25])),
        ("L_self_parameters_constant_", torch.full((99,), 4321.25)),
        ("L_self_buffers_scale_", torch.tensor(4321.25, dtype=torch.float64)),
        ("L_prices_", torch.tensor([4321.25, 8765.5])),
    ],
)
def test_no_other_value_shows_in_the_statistics(name, value):
    meta = described(name, value)
    assert meta.data is None and not {meta.mean, meta.min_val, meta.max_val} & set(value[value > 9].tolist())


def test_stand_ins_keep_what_provokes_faults():
    real = torch.tensor([[torch.nan, 3.25, -0.0, 3.25], [torch.inf, 1e30, -7.5, 0.125]]).t()
    made = stand_in("x", real, 0)
    assert made.stride() == real.stride() and made[0, 0].isnan() and made[0, 1] == torch.inf and made[2, 0].signbit()
    ordinary = made[made.isfinite() & (made != 0)]
    assert len(ordinary.unique()) == 4 and ordinary.max() > 4e29 and ordinary.min() < 0
    assert not torch.isin(ordinary, real.flatten()).any()
    indices = stand_in("x", torch.randperm(5000)[:2000], 0)
    assert len(indices.unique()) == 2000 and 0 <= indices.min() <= indices.max() < 5000


@needs_dynamo
def test_a_sample_lists_the_values_that_it_holds():
    class Masked(torch.nn.Linear):
        def forward(self, x, mask):
            return super().forward(x) * mask

    (folder,) = extract(Masked(4, 4), (torch.randn(2, 4), torch.tensor([1, 1, 1, 0])), "net")
    assert read_info(folder)["values_in_metadata"] == ["L_mask_"] and not (folder / "values.pt").exists()


class Reads(torch.nn.Embedding):
    def __init__(self):
        super().__init__(2000, 128)
        self.gain = torch.nn.Parameter(torch.tensor(0.8273645))

    def forward(self, x, ids, last):
        tokens, gain = ids.tolist(), float(self.gain.detach().numpy())
        picked = self.weight[tokens[0] + 1] + self.weight[tokens[1]] + self.weight[last]
        return torch.atan((x * 0.999 + picked).view(1, 128) * gain) if picked.abs().sum() > 0 else x


READS = Reads(), (torch.randn(128), torch.tensor([1337, 77]), 1777)


@needs_dynamo
def test_numbers_that_the_model_reads_are_not_in_a_samples_code():
    source = "".join((folder / "model.py").read_text() for folder in extract(*READS, "net"))
    assert not re.search(r"133\d|77|0\.827", source) and all(kept in source for kept in ("[1000]", "128", "0.999"))


@needs_dynamo
def test_nor_are_they_in_a_bug_report(site, monkeypatch):
    monkeypatch.setattr(Cutter, "replay", lambda *_: None)  # Running the script would import torch afresh.
    declare(site, "planted", {"planted": "planted_backend"})
    minimize(READS, "planted", "bug", Settings(**QUICK), budget=0.001)
    source = Path("bug/model.py").read_text() + Path("bug/repro.py").read_text()
    assert "0.8" in source and "0.827" not in source


def test_an_error_does_not_quote_a_token():
    with pytest.raises(UsageError, match="index <an input's value> is out of bounds"):
        original_results(
            type("Picks", (torch.nn.Module,), {"forward": lambda _, x, n: x[n]})(),
            Inputs.of((torch.ones(30), torch.tensor([48213]))),
        )
