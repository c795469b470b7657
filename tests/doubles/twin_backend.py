"""For each model in reported/bugs.py, eager with that one bug planted."""

import math

import torch
from torch.overrides import TorchFunctionMode

from graphnet_core import Option, hookimpl


@hookimpl
def graphnet_options():
    return {"bug": Option("lost_nan", choices=sorted(TWINS))}


@hookimpl
def graphnet_compile(model, options):
    return TWINS[options["bug"]](model)


class Replacing(TorchFunctionMode):
    def __init__(self, name, replacement):
        super().__init__()
        self.name, self.replacement = name, replacement

    def __torch_function__(self, function, types, args=(), kwargs=None):
        if function.__name__.strip("_") == self.name:
            return self.replacement(function, *args, **(kwargs or {}))
        return function(*args, **(kwargs or {}))


def replacing(name, replacement):
    """`replacement` gets the real operator, and then its arguments."""

    def compile_model(model):
        def call(*inputs):
            with Replacing(name, replacement):
                return model(*inputs)

        return call

    return compile_model


def afterwards(change):
    """`change` gets the right outputs, and the inputs as the call left them."""
    return lambda model: lambda *inputs: change(model(*inputs), *inputs)


def late_snapshot(outputs, previous, state, change):
    previous.copy_(state)
    return outputs


def repeated_row(outputs, history, *others):
    history[1:] = history[0].clone()
    return outputs


def rows_one_by_one(sub, grid, other):
    for row in range(len(grid)):
        sub(grid[row], 0.5 * grid[-1 - row])
    return grid


def scatter_in_place(scatter, base, row, dimension, index):
    base.select(dimension, index).copy_(row)
    return base


def pool_in_memory_order(pool, x, *args, **kwargs):
    values, indices = pool(x, *args, **kwargs)
    return values, indices if x.is_contiguous() else indices % 18 * 18 + indices // 18


def finite_mask(attention, q, k, v, mask):
    scores = q @ k.mT / math.sqrt(q.size(-1))
    return scores.masked_fill(~mask, torch.finfo().min).softmax(-1) @ v


def first_of_equals(cummax, x, dimension):
    values = cummax(x, dimension).values
    return values, (x[:, None, :] == values[:, :, None]).int().argmax(-1)


def without_nan(operator, x, *args):
    return operator(x.nan_to_num(-math.inf), *args)


TWINS = {
    "state_snapshot": afterwards(late_snapshot),
    "mirror_update": replacing("sub", rows_one_by_one),
    "output_is_input": afterwards(lambda outputs, x: (x, outputs[1])),
    "one_large_value": replacing("acosh", lambda acosh, x: (x + (x * x - 1).sqrt()).log()),
    "lost_nan": replacing("relu", lambda relu, x: torch.where(x > 0, x, 0)),
    "bag_max": replacing("embedding_bag", lambda bag, *args, **kwargs: bag(*args, **kwargs).relu()),
    "delay_line": afterwards(repeated_row),
    "flush_buffer": replacing("select_scatter", scatter_in_place),
    "committed_cache": afterwards(lambda outputs, cache, rows: (cache,)),
    "write_through_dropout": replacing("dropout", lambda dropout, x, *args, **kwargs: x.clone()),
    "huge_spread": replacing("std", lambda std, x, dim: ((x - x.mean(dim, True)).square().sum(dim) / 63).sqrt()),
    "cheapest_cell": replacing("argmin", lambda argmin, x: argmin(x.t())),
    "pool_positions": replacing("adaptive_max_pool2d_with_indices", pool_in_memory_order),
    "position_ramp": replacing("cumsum", lambda cumsum, x, dimension, dtype: cumsum(x, dimension)),
    "zero_sign": replacing("add", lambda add, x, zeros: x),
    "padded_query": replacing("scaled_dot_product_attention", finite_mask),
    "missing_reading": replacing("amax", without_nan),
    "group_mean": replacing("scatter_reduce", lambda reduce, base, *args, **kwargs: base.scatter(*args[:3])),
    "byte_checksum": replacing("add", lambda add, a, b: (a.int() + b).clamp(max=255).byte()),
    "hash_slots": replacing("remainder", lambda remainder, x, divisor: remainder(x.float(), divisor).long()),
    "wide_clamp": replacing("clamp", lambda clamp, x, *limits: clamp(x.int(), *limits).long()),
    "infinite_logit": replacing("softmax", lambda softmax, x, dim: softmax(x, dim).nan_to_num().where(x < 9, math.nan)),
    "nan_ranking": replacing("topk", without_nan),
    "running_peak": replacing("cummax", first_of_equals),
}
