"""The plugin's pure parts: version gates, and the arithmetic of pooling and scattering against torch's."""

import pytest
import torch
from hypothesis import assume, given
from hypothesis import strategies as st
from torch.nn import functional

pytest.importorskip("graphnet_tensorrt")
from graphnet_tensorrt import gpus, lowering
from graphnet_tensorrt.converters.arguments import named_arguments
from graphnet_tensorrt.converters.pooling import average_correction, plan_windows
from graphnet_tensorrt.version import TensorRT

from graphnet_core import BackendUnavailable

pytestmark = pytest.mark.compiler

RELEASES = {
    "8": TensorRT("8.6.1"),
    "10": TensorRT("10.16.0.7"),
    "11": TensorRT("11.0.0"),
    "rtx": TensorRT("1.5.0", True),
}


@pytest.mark.parametrize(
    ("declared", "matching"),
    [
        (">=8.0", "8 10 11 rtx"),
        ("8.x", "8"),
        (">=10", "10 11 rtx"),
        (">=8.6, <11", "8 10 rtx"),
        ("1.x", ""),
        ("rtx>=1.2", "rtx"),
        ("rtx>=1.6 | 11", "11"),
    ],
)
def test_version_gates(declared, matching):
    assert [name for name, release in RELEASES.items() if release.matches(declared)] == matching.split()


@pytest.mark.parametrize(
    ("release", "capability", "precision", "words"),
    [
        ("rtx", (9, 0), "float32", r"does not run on .*sm90.*\[cuda\]"),
        ("rtx", (10, 0), "float32", r"sm100.*\[cuda\]"),
        ("11", (7, 0), "float32", "sm75 or later"),
        ("11", (7, 5), "bfloat16", "has no bfloat16"),
        ("11", (7, 5), "tf32", "has no tf32"),
    ],
)
def test_a_gpu_that_cannot_do_it_is_refused_with_advice(release, capability, precision, words):
    gpus.require_usable("H100", (9, 0), RELEASES["11"], {"precision": precision})
    with pytest.raises(BackendUnavailable, match=words):
        gpus.require_usable("GPU", capability, RELEASES[release], {"precision": precision})


@pytest.mark.parametrize("declared", ["", "newest", "=>8"])
def test_an_unreadable_gate_is_an_error(declared):
    with pytest.raises(ValueError, match="Cannot read"):
        RELEASES["8"].matches(declared)


@given(
    st.integers(1, 9),
    st.integers(1, 4),
    st.integers(1, 4),
    st.integers(0, 2),
    st.booleans(),
    st.sampled_from([None, 3]),
)
def test_rounding_down_over_the_planned_padding_is_torchs_ceil_mode(size, kernel, stride, pad, include, divisor):
    assume(2 * pad <= kernel <= size + 2 * pad)
    x, target = torch.arange(size * size).sin().view(1, 1, size, size), torch.ops.aten.avg_pool2d.default
    given = named_arguments(target, (x, [kernel], [stride], [pad], True, include, divisor), {})
    plan = plan_windows([size, size], given)
    assert plan.after[0] < kernel

    def padded(values, fill):
        return functional.pad(values, [plan.before[0], plan.after[0]] * 2, value=fill)

    largest = functional.max_pool2d(padded(x, -torch.inf), kernel, stride)
    torch.testing.assert_close(largest, functional.max_pool2d(x, kernel, stride, pad, ceil_mode=True))
    total, count = (functional.avg_pool2d(padded(v, 0), kernel, stride) for v in (x, torch.ones_like(x)))
    expected = functional.avg_pool2d(x, kernel, stride, pad, True, include, divisor)
    torch.testing.assert_close(total / count * average_correction(target, [size, size], given), expected)


@given(st.lists(st.integers(1, 4), min_size=1, max_size=3), st.integers(1, 9), st.data())
def test_summing_rows_by_a_product_is_torchs_scatter_add(shape, edges, data):
    dim = data.draw(st.integers(-len(shape), len(shape) - 1))
    targets = torch.tensor(data.draw(st.lists(st.integers(0, shape[dim] - 1), min_size=edges, max_size=edges)))
    sizes, column = list(shape), [1] * len(shape)
    sizes[dim] = column[dim] = edges
    base, source = (torch.arange(torch.Size(s).numel()).sin().view(s) for s in (shape, sizes))
    index = targets.view(column).expand(sizes)
    torch.testing.assert_close(lowering.scatter_add(base, dim, index, source), base.scatter_add(dim, index, source))


def test_other_scatters_are_left_alone():
    base, rows = torch.zeros(3, 2), torch.tensor([[0], [2]]).expand(2, 2)
    assert lowering.scatter_add(base, 0, torch.tensor([[0, 1], [2, 0]]), torch.ones(2, 2)) is NotImplemented
    assert lowering.scatter_add(base.long(), 0, rows, torch.ones(2, 2).long()) is NotImplemented
    assert lowering.scatter_add(base, 0, rows[:, :1], torch.ones(2, 1)) is NotImplemented
