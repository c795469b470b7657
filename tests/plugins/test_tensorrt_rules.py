"""The plugin's pure parts: version gates, and the arithmetic of pooling against torch's."""

import pytest
import torch
from hypothesis import assume, given
from hypothesis import strategies as st
from torch.nn import functional

pytest.importorskip("graphnet_tensorrt")
from graphnet_tensorrt.converters.pooling import average_correction, named_arguments, plan_windows
from graphnet_tensorrt.version import TensorRT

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
