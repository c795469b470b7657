"""Each Paddle operator, translated to torch, against real Paddle on seeded inputs."""

import re
from pathlib import Path

import numpy as np
import pytest
import torch
from support import needs

from graphnet_core import TensorMeta, Untranslatable

pytestmark = [pytest.mark.compiler, needs("graphnet_paddle")]

# Each is larger than what the translation computes at once.
FLOATS = {"x": (2, 4, 6, 5), "y": (2, 4, 6, 5), "m": (5, 6), "n": (5, 6), "seq": (2, 4, 6), "w": (6, 4, 3, 3)}
FLOATS.update(depth=(4, 1, 3, 3), back=(4, 3, 2, 2), c=(4,), d=(4,), row=(6,), grid=(2, 3, 3, 2), video=(1, 2, 3, 4, 5))
PLACE = "paddle.core.CPUPlace()"
BN = "(x, c, variance, d, d, {}, 0.9, 1e-5, 'NCHW', {}, False)"
POOL = "pool2d(x, [3, 3], [2, 2], {}, {}, {}, 'NCHW', '{}', False, {}, '{}')"
INTERP = "{0}_interp({1}, None, None, None, 'NCHW', -1, {2}, '{0}', {3}, 0)"
CASES = [
    *(
        f"{name}(x)"
        for name in [
            "abs",
            "ceil",
            "cos",
            "exp",
            "floor",
            "relu",
            "relu6",
            "sigmoid",
            "sin",
            "square",
            "tanh",
            "hardswish",
            "silu",
            "swish",
        ]
    ),
    *(
        f"{name}(share)"
        for name in ["log", "reciprocal", "rsqrt", "sqrt", "mean_all", "isnan", "assign", "shape64", "numel"]
    ),
    *(f"{name}(x, y)" for name in ["add", "subtract", "multiply", "divide", "maximum", "minimum", "swiglu"]),
    *(f"{name}(i, j)" for name in ["equal", "not_equal", "greater_than", "greater_equal", "less_than", "less_equal"]),
    *(f"{name}(mask, other)" for name in ["bitwise_and", "bitwise_or", "logical_and", "logical_or"]),
    *(f"{name}(x, [1, -1], True)" for name in ("max", "min", "mean")),
    *("bitwise_not(mask)", "logical_not(mask)", "any(mask, [], False)", "all(mask, [-1], True)", "mean(x, [], False)"),
    "add(x, @full([], 2.5, paddle.float32, PLACE))",
    "floor_divide(@scale(i, 1.0, -3.0, True), @full([], 2.0, paddle.int64, PLACE))",
    "remainder(@scale(i, 1.0, -3.0, True), @full([], 2.0, paddle.int64, PLACE))",
    *("elementwise_pow(share, m)", "pow(x, 3.0)", "bmm(seq, @transpose(seq, [0, 2, 1]))", "where(mask, m, n)"),
    *(
        "tril(m, 0)",
        "triu(m, 1)",
        "sum(x, [2], None, False)",
        "sum(mask, [], paddle.float32, False)",
        "add_n([x, y, x])",
    ),
    *(
        "softmax(x, 1)",
        "elu(x, 0.7)",
        "leaky_relu(x, 0.2)",
        "gelu(x, True)",
        "gelu(x, False)",
        "hardsigmoid(x, 0.2, 0.5)",
    ),
    *("einsum([m, n], 'ab,cb->ac')", "topk(m, 2, -1, False, True)", "argsort(m, -1, True, False)"),
    *("bce_loss(share, @sigmoid(m))", "huber_loss(m, n, 0.5)", "scale(x, 2.0, 3.0, False)", "scale(x, 2.0, 3.0, True)"),
    *("scale(x, one, 0.0, True)", "clip(x, -0.5, 0.25)", "clip(i, 1.0, 3.0)", "matmul(m, n, True, False)"),
    *("matmul(m, n, False, True)", "cumsum(i, -1, False, False, False)", "prod(seq, [-1], False, False)"),
    *("p_norm(seq, 2.0, -1, 1e-12, False, False)", "real(@fft_r2c(seq, [1, 2], 'backward', True, False))"),
    "sigmoid_cross_entropy_with_logits(m, share, None, False, -100)",
    "cross_entropy_with_softmax(m, @slice(i, [1], [0], [1], [1], []), False, True, True, 2, -1)",
    "conv2d(x, w, [2, 1], [1, 0], 'EXPLICIT', [1, 2], 1, 'NCHW')",
    "conv2d(x, w, [2, 2], [0, 0], 'SAME', [1, 1], 1, 'NCHW')",
    "conv2d(x, w, [1, 1], [0, 1, 2, 0], 'EXPLICIT', [1, 1], 1, 'NCHW')",
    "conv2d(@transpose(x, [0, 2, 3, 1]), w, [1, 1], [0, 1], 'EXPLICIT', [1, 1], 1, 'NHWC')",
    "depthwise_conv2d(x, depth, [1, 1], [1, 1], 'EXPLICIT', 4, [1, 1], 'NCHW')",
    "conv2d_transpose(x, back, [2, 2], [0, 0], [], [], 'EXPLICIT', 1, [1, 1], 'NCHW')",
    "depthwise_conv2d_transpose(x, depth, [2, 2], [1, 1], [], [], 'EXPLICIT', 4, [1, 1], 'NCHW')",
    POOL.format([1, 1], False, True, "max", False, "EXPLICIT"),
    POOL.format([0, 0], True, True, "max", False, "EXPLICIT"),
    POOL.format([0, 0], False, True, "max", False, "SAME"),
    POOL.format([1, 1], False, True, "avg", False, "EXPLICIT"),
    POOL.format([1, 1], False, False, "avg", False, "EXPLICIT"),
    POOL.format([0, 0], True, True, "avg", False, "EXPLICIT"),
    POOL.format([0, 0], False, True, "avg", True, "EXPLICIT"),
    *("batch_norm" + BN.format(*flags) for flags in ((True, True), (False, False), (False, True))),
    *("layer_norm(seq, row, row, 1e-5, 2)", "group_norm(x, c, d, 1e-5, 2, 'NCHW')", "prelu(x, c, 'NCHW', 'channel')"),
    *(f"dropout(x, None, 0.2, True, '{mode}', 0, False)" for mode in ("upscale_in_train", "downgrade_in_infer")),
    *("embedding(i, m, -1, False)", "embedding(i, m, 3, False)", "grid_sample(x, grid, 'bilinear', 'zeros', False)"),
    INTERP.format("nearest", "x", "-1, -1, [2.0, 2.0]", False),
    INTERP.format("nearest", "x", "8, 7, []", False),
    INTERP.format("bilinear", "x", "9, 7, []", False),
    INTERP.format("bilinear", "x", "9, 7, []", True),
    INTERP.format("bicubic", "x", "9, 7, []", False),
    INTERP.format("linear", "seq", "-1, 9, []", False),
    *("cast(x, paddle.int32)", "full([4, 5], 1.5, paddle.float32, PLACE)", "full_like(i, 2.0, paddle.float32, PLACE)"),
    "assign_value_(@full([2], 0.0, paddle.int64, PLACE), [2], paddle.int64, [3.0, 4.0], PLACE)",
    *("full_with_tensor(one, [4, 5], paddle.float32)", "flatten(x, 1, 2)", "flip(x, [1])", "stack([m, n], -1)"),
    *(
        "concat([m, n], 1)",
        "split_with_num(x, 2, 1)",
        "split(x, [1, -1, 2], 2)",
        "meshgrid([row, c])",
        "tile(m, [2, 1, 2])",
    ),
    *("broadcast_tensors([m, row])", "expand(row, [3, -1])", "expand_as(row, m, [5, 6])", "roll(x, [1, -2], [1, 2])"),
    *("repeat_interleave(m, 3, 1, -1)", "index_select(m, at, 1)", "index_sample(m, i)", "take_along_axis(m, i, 1)"),
    *(
        "index_put(m, [at], @slice(n, [0], [0], [3], [1], []), False)",
        "gather_nd(m, @slice(i, [1], [0], [2], [1], []))",
    ),
    *(
        "masked_fill(m, mask, @full([], 2.0, paddle.float32, PLACE))",
        "one_hot(i, 7)",
        "nonzero(mask)",
        "diag(row, 0, 0.0)",
    ),
    *("masked_select(m, mask)", "reshape(x, [0, -1, 5])", "unsqueeze(m, [0, 2])", "squeeze(video, [0, 1])"),
    "linspace(@full([1], 2.0, paddle.int64, PLACE), @full([1], 92.0, paddle.int64, PLACE), @full([1], 31.0, paddle.int32, PLACE), paddle.int64, PLACE)",  # noqa: E501
    "linspace(@full([1], 0.0, paddle.float32, PLACE), @full([1], 1.0, paddle.float32, PLACE), @full([1], 20.0, paddle.int32, PLACE), paddle.float32, PLACE)",  # noqa: E501
    *("slice(x, [0, 2], [1, -3], [2, 2147483647], [1, 1], [0])", "strided_slice(x, [3], [1], [2147483647], [2])"),
    *(
        "set_value_(@assign(m), [1], [3], [1], [1], [], [], [1], [2.0])",
        "gather(m, at, 0)",
        "pad(m, [0, 1, 2, 0], 1.5)",
    ),
    *(
        "set_value_with_tensor_(@assign(m), row, [1], [2], [1], [0], [0], [])",
        "pad3d(video, [1, 0, 0, 2, 1, 1], 'constant', 2.0, 'NDHWC')",
    ),
    *(
        "pad3d(video, [1, 1, 0, 2, 0, 0], 'replicate', 0.0, 'NCDHW')",
        "scatter(m, at, @slice(n, [0], [0], [3], [1], []), True)",
    ),
]
RANDOM = {
    "uniform([4000], paddle.float32, 2.0, 4.0, 0, PLACE)": (2, 4),
    "randint(1, 4, [4000], paddle.int64, PLACE)": (1, 3),
}
WITHOUT_A_CPU_KERNEL = {"sync_batch_norm_": "batch_norm"}


def arrays():
    draw = np.random.default_rng(0)
    made = {name: draw.normal(size=shape).astype("f") for name, shape in FLOATS.items()}
    made.update(share=draw.uniform(0.1, 0.9, (5, 6)).astype("f"), variance=draw.uniform(0.5, 2, 4).astype("f"))
    made.update(i=draw.integers(5, size=(5, 6)), j=draw.integers(5, size=(5, 6)), at=np.array([4, 0, 2]))
    return {**made, "mask": made["m"] > 0, "other": made["n"] > 0, "one": np.array([1.5], "f")}


def source_of(case):
    """Return a graph that gives the case's results as a flat tuple. An `@` stands for `paddle._C_ops.`."""
    call = f"@{case}".replace("@", "paddle._C_ops.").replace("PLACE", PLACE)
    lines = ["import paddle", "class GraphModule(paddle.nn.Layer):", f"    def forward(self, {', '.join(arrays())}):"]
    return "\n".join(
        [*lines, f"        out = {call}", "        return tuple(out) if isinstance(out, (list, tuple)) else out"]
    )


def both_results(case):
    from graphnet_paddle.inference.library import paddle
    from graphnet_paddle.reading.translation import load_forward, translate

    source, names = source_of(case), {}
    metas = [TensorMeta(name, array.shape, array.dtype.name) for name, array in arrays().items()]
    exec(translate(Path("model.py"), source, metas).source, names)
    real = load_forward(Path("model.py"), source, paddle)(*map(paddle.to_tensor, arrays().values()))
    ours = names["GraphModule"]()(*map(torch.from_numpy, arrays().values()))
    return ours, [torch.from_numpy(one.numpy()) for one in (real if isinstance(real, tuple) else [real])[: len(ours)]]


@pytest.mark.parametrize("case", CASES)
def test_an_operator_gives_what_paddle_gives(case):
    ours, real = both_results(case)
    assert ours
    torch.testing.assert_close(list(ours), real, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize("case", RANDOM)
def test_a_random_operator_has_paddles_range(case):
    (ours,), (real,) = both_results(case)
    assert (ours.shape, ours.dtype) == (real.shape, real.dtype)
    for one in (ours, real):
        assert (one.min().item(), one.max().item()) == pytest.approx(RANDOM[case], abs=0.05)


def test_every_mapped_operator_has_a_case():
    from graphnet_paddle.reading.translation import OPERATORS

    tested = {name for case in (*CASES, *RANDOM) for name in re.findall(r"(?:^|@)(\w+)\(", case)}
    assert OPERATORS.keys() - tested == WITHOUT_A_CPU_KERNEL.keys()
    assert all(OPERATORS[name] is OPERATORS[twin] for name, twin in WITHOUT_A_CPU_KERNEL.items())


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("yolo_box(@roi_align(x))", "does not map roi_align, yolo_box"),
        ("cumsum(i, -1, False, True, False)", "an exclusive or reversed cumsum, in line 4"),
        ("reshape(m, at)", "depends on the data"),
        ("shape64(@slice(@nonzero(mask), [0], [1], [9], [1], []))", "depends on the data"),
        ("pool2d(x, [2, 2], [2, 2], [1, 1], True, True, 'NCHW', 'max', False, False, 'EXPLICIT')", "last window"),
        (INTERP.format("bilinear", "x", "1, 1, []", False), "to a size of 1"),
    ],
)
def test_what_cannot_be_translated_is_named(case, words):
    with pytest.raises(Untranslatable, match=words):
        both_results(case)
