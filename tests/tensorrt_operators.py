"""Operators that TensorRT must convert. The test suite builds each, and `scripts/test-gpu` runs them."""

import re
from dataclasses import replace

from building import make_sample, tensor

F = "torch.nn.functional"
IMAGE, ROWS = tensor("x", 1, 4, 5, 7), tensor("x", 3, 8)
INTEGERS = [tensor(name, 4, dtype=dtype, min_val=0, max_val=99) for name, dtype in (("i", "int32"), ("j", "int64"))]

# A build checks each engine's output shapes and dtypes against torch's.
OPERATORS = {
    "shape": ("x.reshape(x.size(1), -1) * x.shape[0]", ROWS),
    "cat_mixed_integers": ("torch.cat([i, j])", *INTEGERS),
    "pool_1d": (f"{F}.max_pool1d(x, 2), {F}.avg_pool1d(x, 2)", tensor("x", 1, 4, 9)),
    "pool_2d": (f"{F}.max_pool2d(x, 2), {F}.avg_pool2d(x, 3, 2, 1)", IMAGE),
    "pool_3d": (f"{F}.max_pool3d(x, 2), {F}.avg_pool3d(x, 2)", tensor("x", 1, 2, 4, 5, 7)),
    "bilinear": (f"{F}.interpolate(x, (9, 12), mode='bilinear')", IMAGE),
    "expand": ("x[None].expand(2, -1, -1) + 1", ROWS),
    "expand_as": ("x[:1].expand_as(x) * x", ROWS),
    "slice": ("x[1:, 1:-1:2] + 1", ROWS),
    "elementwise": ("(x.exp() / (x * x + 1).sqrt() - x.tanh()) ** 2, x > 0", ROWS),
    "ceil_max": (f"{F}.max_pool2d(x, 2, 2, ceil_mode=True)", IMAGE),
    "ceil_edge_rule": (f"{F}.max_pool2d(x, 2, 2, 1, ceil_mode=True)", IMAGE),
    "ceil_average": (f"{F}.avg_pool2d(x, 4, 2, 1, True), {F}.avg_pool2d(x, 2, 2, 0, True, False)", IMAGE),
    "ceil_1d": (
        f"{F}.max_pool1d(x, 2, ceil_mode=True), {F}.avg_pool1d(x, 2, ceil_mode=True)",
        tensor("x", 1, 4, 9),
    ),
    "ceil_3d": (
        f"{F}.max_pool3d(x, 2, ceil_mode=True), {F}.avg_pool3d(x, 2, ceil_mode=True)",
        tensor("x", 1, 2, 3, 5, 7),
    ),
    "glu": (f"{F}.glu(x), {F}.glu(x.t(), 0)", ROWS),
    "scatter_add": (
        "x.new_zeros(100, 8).scatter_add(0, j[:, None].expand(4, 8), x)",
        tensor("x", 4, 8),
        INTEGERS[1],
    ),
    "skip_layernorm": (f"{F}.layer_norm(x + x.relu(), (8,))", ROWS),
}


def all_operators(folder):
    """As one sample, so that one engine serves. Each gets arguments of its own."""
    outputs, metas = [], []
    for name, (code, *own) in OPERATORS.items():
        outputs.append(re.sub(r"\b[xij]\b", rf"\g<0>_{name}", code))
        metas += [replace(meta, name=f"{meta.name}_{name}") for meta in own]
    return make_sample(folder, f"return ({', '.join(outputs)})", *metas)
