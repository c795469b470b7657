"""The compilers for GPUs get the operators that torch picks on CUDA. benchmarks/as_on_cuda.py has whole suites."""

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
    """Without a driver, torch refuses them for attention, indexing, a GRU's cell and `grid_sample`."""
    from graphnet_xla.portable import export_portably

    def layers(image, kernel, scale, steps, h, w, bias):
        normed = torch.batch_norm(torch.conv2d(image, kernel), scale, scale, scale, scale, False, 0.1, 1e-5, True)
        recurred = torch.lstm(steps, (steps, steps), [w, w], False, 1, 0.0, False, False, False)
        return normed, *recurred, *torch.lstm_cell(h, (h, h), w, w, bias, bias)

    found = {}
    for device in ("cpu", "cuda"):
        with torch._subclasses.FakeTensorMode():
            shapes = (1, 4, 8, 8), (4, 4, 3, 3), (4,), (1, 3, 4), (3, 4), (16, 4), (16,)
            inputs = [torch.empty(shape, device=device) for shape in shapes]
        found[device] = operators(export_portably(Calling(layers), inputs))
    assert found["cuda"] == found["cpu"] > {"aten.convolution.default"}


@needs("graphnet_tensorrt")
@pytest.mark.parametrize("frontend", ["export", "compile"])
def test_tensorrts_lowering_takes_them_and_keeps_the_mask(measure_as_on_cuda, frontend):
    record = measure_as_on_cuda(fused_operators("s"), f"tensorrt-{frontend}")
    assert (record.status, record.error) == ("untimed", None)
    assert set(record.coverage["ops_left"]) == {f"aten._thnn_fused_{cell}_cell.default" for cell in ("gru", "lstm")}
