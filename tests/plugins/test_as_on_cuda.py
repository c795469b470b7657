"""The compilers for GPUs get the operators that torch picks on CUDA. benchmarks/as_on_cuda.py has whole suites."""

from unittest.mock import patch

import pytest
import torch
from building import declare
from doubles.cuda_operators import as_on_cuda
from fused_operators import fused_operators
from support import measure, needs

pytestmark = pytest.mark.compiler


@pytest.fixture
def measure_as_on_cuda(site):
    declare(site, "as-on-cuda", {"as-on-cuda": "as_on_cuda_backend"})
    return lambda sample, route: measure(sample, "as-on-cuda", {"route": route})[0]


class Calling(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


def operators(program):
    return {str(node.target) for node in program.graph.nodes if node.op == "call_function"}


@needs("graphnet_xla")
@needs("jax")
def test_xla_takes_them_through_jax(measure_as_on_cuda):
    record = measure_as_on_cuda(fused_operators("s"), "jax")
    assert record.status == "untimed", record.error


@needs("graphnet_xla")
def test_xlas_export_allows_a_view_that_only_the_fused_kernels_strides_do():
    from graphnet_xla.portable import export_portably

    model = Calling(lambda q: torch.nn.functional.scaled_dot_product_attention(q, q, q).transpose(1, 2).view(5, 16))
    inputs = (torch.randn(1, 2, 5, 8),)
    with as_on_cuda():
        plain = torch.export.export(model, inputs).run_decompositions()
        portable = export_portably(model, inputs)
        torch.testing.assert_close(portable.module()(*inputs), model(*inputs))
    assert "aten._scaled_dot_product_efficient_attention.default" in operators(plain) - operators(portable)


@needs("graphnet_xla")
@pytest.mark.skipif(not torch.version.cuda, reason="fake CUDA tensors need a CUDA build of torch")
def test_xlas_export_is_the_same_for_fake_cuda_tensors():
    """Without a driver, torch refuses them for attention, indexing and `grid_sample`."""
    from graphnet_xla.portable import export_portably

    def layers(image, kernel, scale, steps, h, w, w_gru):
        normed = torch.batch_norm(torch.conv2d(image, kernel), scale, scale, scale, scale, False, 0.1, 1e-5, True)
        recurred = torch.lstm(steps, (steps, steps), [w, w], False, 1, 0.0, False, False, False)
        return normed, *recurred, *torch.lstm_cell(h, (h, h), w, w), torch.gru_cell(h, h, w_gru, w_gru)

    found = {}
    for device in ("cpu", "cuda"):
        with torch._subclasses.FakeTensorMode():
            shapes = (1, 4, 8, 8), (4, 4, 3, 3), (4,), (1, 3, 4), (3, 4), (16, 4), (12, 4)
            inputs = [torch.empty(shape, device=device) for shape in shapes]
        found[device] = operators(export_portably(Calling(layers), inputs))
    assert found["cuda"] == found["cpu"] > {"aten.convolution.default"}


@needs("graphnet_xla")
@pytest.mark.parametrize("settings", [{}, {"norm_first": True, "activation": "gelu"}])
def test_xlas_export_takes_the_fast_paths_of_torchs_transformer_layers_apart(settings):
    from graphnet_xla.portable import export_portably

    layer = torch.nn.TransformerEncoderLayer(8, 2, 16, batch_first=True, **settings).eval()
    padding, causal = torch.arange(5) >= torch.tensor([[5], [3]]), torch.ones(5, 5, dtype=torch.bool).triu(1)
    calls = []

    def noting(function):
        return lambda *arguments: calls.append((function, arguments)) or function(*arguments)

    # A captured graph calls these operators itself. Under torch.export, the layers would take their slow path.
    fused = {
        name: noting(getattr(torch, name))
        for name in ("_transformer_encoder_layer_fwd", "_native_multi_head_attention")
    }
    with torch.no_grad():
        with patch.multiple(torch, **fused):
            x = torch.randn(2, 5, 8)
            layer(x), layer(x, src_key_padding_mask=padding), layer(x, causal, padding)
            layer.self_attn(x, x, x, key_padding_mask=padding)
        assert len(calls) == 4
        for function, arguments in calls:
            program = export_portably(Calling(lambda x, f=function, rest=arguments[1:]: f(x, *rest)), [x])
            torch.testing.assert_close(program.module()(x), function(*arguments))
            assert not any(name in operator for name in fused for operator in operators(program))


@needs("graphnet_tensorrt")
@pytest.mark.parametrize("frontend", ["export", "compile"])
def test_tensorrts_lowering_takes_them_and_keeps_the_mask(measure_as_on_cuda, frontend):
    record = measure_as_on_cuda(fused_operators("s"), f"tensorrt-{frontend}")
    assert (record.status, record.error) == ("untimed", None)
    assert set(record.coverage["ops_left"]) == {f"aten._thnn_fused_{cell}_cell.default" for cell in ("gru", "lstm")}
