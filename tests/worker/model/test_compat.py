"""The equivalents for an old torch, against the real operators of a new one."""

import pytest
import torch
from torch.nn import functional

from graphnet_core.worker.devices.machine import torch_release
from graphnet_core.worker.model import compat

pytestmark = [pytest.mark.worker, pytest.mark.skipif(torch_release() < (2, 6), reason="this torch lacks the operators")]

RANDOM = torch.Generator().manual_seed(0)
VISIBLE = torch.rand(2, 1, 5, 7, generator=RANDOM) > 0.4
VISIBLE[0, 0, 2] = False


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.bfloat16])
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"is_causal": True},
        {"scale": 0.7},
        {"is_causal": True, "scale": 2.0},
        {"attn_mask": VISIBLE},
        {"attn_mask": torch.randn(5, 7, generator=RANDOM), "scale": 0.1},
        {"attn_mask": torch.zeros(2, 1, 5, 7).masked_fill(~VISIBLE, -torch.inf)},
        {"enable_gqa": True},
    ],
)
def test_attention(arguments, dtype):
    heads = 2 if "enable_gqa" in arguments else 4
    shapes = [(2, 4, 5, 8), (2, heads, 7, 8), (2, heads, 7, 8)]
    tensors = [torch.randn(shape, generator=RANDOM).to(dtype) for shape in shapes]
    arguments = {k: v.to(dtype) if torch.is_tensor(v) and v.is_floating_point() else v for k, v in arguments.items()}
    loose = {"atol": 0.02, "rtol": 0.02} if dtype == torch.bfloat16 else {}
    torch.testing.assert_close(
        compat.scaled_dot_product_attention(*tensors, **arguments),
        functional.scaled_dot_product_attention(*tensors, **arguments),
        **loose,
    )


@pytest.mark.parametrize("eps", [None, 1e-3])
def test_rms_norm(eps):
    x, weight = 1e-3 * torch.randn(3, 4, 5, generator=RANDOM), torch.randn(4, 5, generator=RANDOM)
    torch.testing.assert_close(compat.rms_norm(x, [4, 5], weight, eps), torch.rms_norm(x, [4, 5], weight, eps))


def test_sizes_and_their_checks():
    assert compat.sym_sum([-1, 224]) == torch.sym_sum([-1, 224])
    assert compat.sym_size(torch.ones(2, 3), 1) == torch.ops.aten.sym_size.int(torch.ones(2, 3), 1)
    for check in (compat.assert_scalar, torch.ops.aten._assert_scalar.default):
        check(True, "fine")
        with pytest.raises(RuntimeError, match="too small"):
            check(False, "too small")
    with pytest.raises(RuntimeError):
        compat.check_is_size(-1)
