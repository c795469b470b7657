"""Small models that show public reports of silent miscompilation. Each function returns (module, inputs).

    graphnet samples extract tests/reported/bugs.py:state_snapshot --out s && graphnet run s -c inductor

Each was confirmed by a plain script with torch 2.13, ONNX Runtime 1.32, OpenVINO 2026.5 or torch-xla 2.9. Compilers get
fixed, so the tests use the twins in doubles/twin_backend.py, and benchmarks/reported_bugs.py the real compilers.
"""

from typing import Callable, NamedTuple

import torch
from torch import nn
from torch.nn import functional


class Bug(NamedTuple):
    make: Callable
    compiler: str
    report: str


BUGS = {}


def bug(compiler, report):
    def register(make):
        BUGS[make.__name__] = Bug(make, compiler, f"https://github.com/{report}")
        return make

    return register


class Function(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


def normal(*shapes):
    torch.manual_seed(1)
    return tuple(torch.randn(shape) for shape in shapes)


def integers(low, high, *shapes, dtype=torch.int64):
    torch.manual_seed(1)
    return tuple(torch.randint(low, high, shape, dtype=dtype) for shape in shapes)


@bug("inductor", "pytorch/pytorch/issues/198131")
def state_snapshot():
    """The saved copy receives the state's later value."""

    def step(previous, state, change):
        previous[0:, :] = state[0:, :]
        state.add_(change)
        return (state.tanh(),)

    return Function(step), normal((8, 16), (8, 16), (8, 16))


@bug("inductor", "pytorch/pytorch/issues/198270")
def mirror_update():
    """Half-written rows are read."""

    def update(grid, gain):
        grid[torch.arange(6)] = grid * gain
        grid.sub_(0.5 * grid.flip(0))
        return (grid,)

    return Function(update), normal((6, 24), (24,))


@bug("inductor", "pytorch/pytorch/issues/197893")
def output_is_input():
    """The caller's own tensor is returned, where eager makes a new one."""
    return Function(lambda x: (x + torch.zeros_like(x), x.softmax(-1))), normal((8, 16))


@bug("inductor", "pytorch/pytorch/issues/183768")
def one_large_value():
    """The acosh of a huge value is infinite."""
    (x,) = normal((64, 64))
    x[3, 5] = 1e20
    return Function(lambda x: (x.abs().add(1).acosh(),)), (x,)


@bug("openvino", "openvinotoolkit/openvino/issues/35649")
def lost_nan():
    """relu turns NaN into 0."""
    (x,) = normal((8, 16))
    x[2, 3] = float("nan")
    return Function(lambda x: (x.relu() + 1,)), (x,)


@bug("xla", "pytorch/xla/issues/7588")
def bag_max():
    """The maximum of a bag never goes below 0."""
    (table,) = normal((20, 12))
    inputs = (torch.randint(0, 20, (9,)), table, torch.tensor([0, 2, 5]))
    return Function(lambda ids, table, starts: (functional.embedding_bag(ids, table, starts, mode="max"),)), inputs


@bug("inductor", "pytorch/pytorch/issues/197829")
def delay_line():
    """Shifting a buffer in place repeats its first row."""

    def push(history, frame):
        history[1:] = history[:-1].clone()
        return (frame.tanh(),)

    return Function(push), normal((8, 16), (16,))


@bug("inductor", "pytorch/pytorch/issues/198094")
def flush_buffer():
    """The patched copy is wiped together with the argument."""

    def flush(pending, row):
        ready = pending.select_scatter(row, 0, 2)
        pending.zero_()
        return (ready,)

    return Function(flush), normal((6, 16), (16,))


@bug("inductor", "pytorch/pytorch/issues/195451")
def committed_cache():
    """The output shares the written argument's memory, where eager's is new."""

    def commit(cache, rows):
        merged = cache.slice_scatter(rows, 0, 4, 6)
        cache.copy_(merged)
        return (merged,)

    return Function(commit), normal((8, 16), (2, 16))


@bug("inductor", "pytorch/pytorch/issues/195422")
def write_through_dropout():
    """A write through an inactive dropout never reaches the argument."""

    def residual(stream, branch):
        hidden = functional.dropout(stream, 0.1, training=False)
        hidden += branch
        return (hidden.relu(),)

    return Function(residual), normal((8, 16), (8, 16))


@bug("inductor", "pytorch/pytorch/issues/197089")
def huge_spread():
    """The standard deviation of huge values is infinite."""
    (x,) = normal((8, 64))
    return Function(lambda x: (x.std(-1),)), (x * 1e25,)


@bug("inductor", "pytorch/pytorch/issues/197739")
def cheapest_cell():
    """argmin after a transpose counts in memory order."""
    return Function(lambda cost: ((cost.t() * 2 + 1).argmin(),)), normal((7, 12))


@bug("inductor", "pytorch/pytorch/issues/197434")
def pool_positions():
    """Max pooling gives wrong indices for a transposed argument."""
    (image,) = normal((2, 3, 18, 18))
    return Function(lambda x: functional.adaptive_max_pool2d(x, 3, return_indices=True)), (image.transpose(2, 3),)


@bug("inductor", "pytorch/pytorch/issues/189518")
def position_ramp():
    """A running count of a constant mask ignores the dtype asked for."""

    def embed(x):
        steps = torch.ones(x.shape, dtype=torch.bool).cumsum(1, dtype=torch.float32)
        return steps, x.sin()

    return Function(embed), normal((4, 24))


@bug("inductor", "pytorch/pytorch/issues/189799")
def zero_sign():
    """Adding zeros keeps a negative zero, which turns an angle from pi to -pi."""

    def heading(y, x):
        return (torch.atan2(y.round() + torch.zeros_like(y), x),)

    return Function(heading), normal((8, 16), (8, 16))


@bug("onnxruntime", "microsoft/onnxscript/pull/2479")
def padded_query():
    """Attention for a fully masked row is not zero."""
    mask = torch.ones(2, 1, 8, 8, dtype=torch.bool).tril()
    mask[1, 0, 6] = False
    inputs = (*normal(*[(2, 2, 8, 16)] * 3), mask)
    return Function(lambda q, k, v, mask: (functional.scaled_dot_product_attention(q, k, v, mask),)), inputs


@bug("onnxruntime", "microsoft/onnxruntime/issues/10514")
def missing_reading():
    """The maximum of a row skips its NaN."""
    (x,) = normal((8, 16))
    x[3, 6] = float("nan")
    return Function(lambda x: (x.amax(-1),)), (x,)


@bug("onnxruntime", "chemprop/chemprop/issues/1335")
def group_mean():
    """A scattered mean keeps one of the duplicates."""

    def pool(values, group):
        return (values.new_zeros(6).scatter_reduce(0, group, values, "mean", include_self=False),)

    return Function(pool), (*normal((48,)), *integers(0, 6, (48,)))


@bug("openvino", "openvinotoolkit/openvino/issues/35647")
def byte_checksum():
    """A sum of bytes saturates, where eager wraps around."""
    return Function(lambda a, b: (a + b,)), integers(0, 256, (8, 16), (8, 16), dtype=torch.uint8)


@bug("openvino", "openvinotoolkit/openvino/issues/35829")
def hash_slots():
    """The remainder of integers above 2**24 is wrong."""
    return Function(lambda key: (key % 97,)), integers(0, 2_000_000_000, (8, 16))


@bug("openvino", "openvinotoolkit/openvino/issues/37957")
def wide_clamp():
    """A 64-bit integer loses its upper half before it is clamped."""
    (count,) = integers(0, 2000, (8, 16))
    count[4, 9] = 2**33 + 5
    return Function(lambda count: (count.clamp(0, 1000),)), (count,)


@bug("openvino", "openvinotoolkit/openvino/issues/35897")
def infinite_logit():
    """softmax of a row with an infinity has zeros, where eager has NaN."""
    (x,) = normal((8, 16))
    x[1, 7] = float("inf")
    return Function(lambda x: (x.softmax(-1),)), (x,)


@bug("openvino", "openvinotoolkit/openvino/issues/35898")
def nan_ranking():
    """topk does not rank NaN first."""
    (x,) = normal((8, 16))
    x[6, 9] = float("nan")
    return Function(lambda x: tuple(x.topk(3))), (x,)


@bug("xla", "pytorch/xla/issues/8675")
def running_peak():
    """cummax points at the first of equal maxima, where eager points at the last."""
    (x,) = normal((6, 16))
    return Function(lambda level: tuple(level.cummax(1))), (x.round(),)
