"""PyTorch's own compilers, for real."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from building import make_sample, tensor
from support import QUICK, needs, needs_dynamo

from graphnet_core import BackendUnavailable, Settings, run
from graphnet_core.testing import Conformance

pytestmark = pytest.mark.compiler


@needs_dynamo
@pytest.mark.usefixtures("warm_start_up")
class TestInductor(Conformance):
    compiler, dtypes = "inductor", ("bfloat16",)


@needs("torch.export")
@pytest.mark.usefixtures("warm_start_up")
class TestAotInductor(Conformance):
    compiler, dtypes = "aotinductor", ("bfloat16",)


@needs_dynamo
class TestTorchCompileByName(Conformance):
    compiler = "aot_eager"


@needs("torch.export")
@pytest.mark.usefixtures("warm_start_up")
def test_aotinductor_keeps_its_code_whose_thread_count_is_read_back():
    from graphnet_core.builtin.aotinductor import Package

    sample = make_sample("s", "return (x.tanh() * 2,)", tensor("x", 512, 512))
    result = run(sample, "aotinductor", Settings(**{**QUICK, "threads": 2}, keep_code=True))
    (record,) = result.records
    sources = {Path(name).name: (result.folder / name).read_text() for name in record.code}
    assert record.status == "untimed" and sorted(sources) == ["kernel.cpp", "wrapper.cpp"]
    with pytest.raises(BackendUnavailable, match=r"asked for 3 threads, and uses \[2\]"):
        Package.require_threads(SimpleNamespace(sources=sources), 3)


@needs("torch.export")
@pytest.mark.usefixtures("warm_start_up")
def test_two_of_inductors_bugs_show_only_over_several_calls_or_in_training():
    """They are pytorch#197889 and pytorch#197039. Both are in torch 2.13."""
    import torch
    from torch import nn

    class Cooling(nn.Module):
        eps = 0.5

        def forward(self, x):
            eps, self.eps = self.eps, self.eps + 0.5
            return nn.functional.rms_norm(x * eps, (4,), eps=eps + 0.01)

    class Drifting(nn.Module):
        def __init__(self):
            super().__init__()
            self.gain = nn.Parameter(torch.randn(4))
            self.register_buffer("mean", torch.randn(4))

        def forward(self, x):
            y = ((x - self.mean) * self.gain).tanh()
            if self.training:
                with torch.no_grad():
                    self.mean.mul_(0.5).add_(x.mean(0))
            return y

    x = torch.linspace(-1, 3, 16).reshape(4, 4)
    (with_state,) = run((Cooling(), x), "inductor", Settings(**QUICK)).records
    (in_training,) = run((Drifting(), x), "inductor", Settings(**QUICK), train=True).records
    assert (with_state.status, in_training.status) == ("wrong", "wrong")
