"""Makes torch pick on the CPU the operators that it picks on CUDA, and gives those operators plain CPU kernels.

So a compiler's front end sees the graph that it would see on a GPU, and that graph can still be run here.
"""

import warnings
from contextlib import contextmanager

import torch
from torch.nn.functional import linear, pad

aten = torch.ops.aten


def attention(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False):
    if attn_mask is not None and attn_mask.dtype == torch.bool:
        attn_mask = torch.where(attn_mask, *(query.new_full((), number) for number in (0, -torch.inf)))
    fits = query.dim() == 4 and query.size(-1) * query.element_size() % 16 == 0 and query.dtype != torch.float64
    if fits and attn_mask is None and query.element_size() == 2 and torch.backends.cuda.flash_sdp_enabled():
        return aten._scaled_dot_product_flash_attention(query, key, value, dropout_p, is_causal, scale=scale)[0]
    if fits and query.shape[:2] == key.shape[:2] and torch.backends.cuda.mem_efficient_sdp_enabled():
        if attn_mask is not None:  # The kernel wants each row aligned in memory.
            aligned = pad(attn_mask, (0, -attn_mask.size(-1) % 8))[..., : attn_mask.size(-1)]
            attn_mask = aligned.expand(*query.shape[:-1], key.size(-2))
        arguments = query, key, value, attn_mask, False, dropout_p, is_causal
        return aten._scaled_dot_product_efficient_attention(*arguments, scale=scale)[0]
    arguments = query, key, value, attn_mask, dropout_p, is_causal
    return aten._scaled_dot_product_attention_math(*arguments, scale=scale, enable_gqa=enable_gqa)[0]


def attended(query, key, value, mask, is_causal, scale):
    """The fused kernels lay their result out with the heads inside the positions."""
    result, _ = aten._scaled_dot_product_attention_math(
        query, key, value, mask, 0.0, is_causal, scale=scale, enable_gqa=True
    )
    return result.transpose(1, 2).contiguous().transpose(1, 2)


def efficient_kernel(query, key, value, mask, log_sumexp, dropout_p=0.0, is_causal=False, *, scale=None):
    return attended(query, key, value, mask, is_causal, scale), *(torch.empty(0) for _ in range(3))


def flash_kernel(query, key, value, dropout_p=0.0, is_causal=False, debug=False, *, scale=None):
    unused = [torch.empty(0) for _ in range(3)]
    return attended(query, key, value, None, is_causal, scale), *unused, 0, 0, *unused


def batch_norm(x, weight, bias, mean, variance, training, momentum, eps, cudnn_enabled):
    by_cudnn = cudnn_enabled and weight is not None and bias is not None and mean is not None
    operator = aten.cudnn_batch_norm if by_cudnn else aten.native_batch_norm
    return operator(x, weight, bias, mean, variance, training, momentum, eps)[0]


def batch_norm_kernel(*arguments):
    return *aten.native_batch_norm(*arguments), torch.empty(0, dtype=torch.uint8)


def lstm_cell(x, state, w_ih, w_hh, b_ih=None, b_hh=None):
    return aten._thnn_fused_lstm_cell(linear(x, w_ih), linear(state[0], w_hh), state[1], b_ih, b_hh)[:2]


def lstm_cell_kernel(from_input, from_state, cell, b_ih=None, b_hh=None):
    gates = from_input + from_state + (0 if b_ih is None else b_ih + b_hh)
    admit, keep, candidate, show = gates.chunk(4, 1)
    cell = keep.sigmoid() * cell + admit.sigmoid() * candidate.tanh()
    return show.sigmoid() * cell.tanh(), cell, gates


def gru_cell(x, state, w_ih, w_hh, b_ih=None, b_hh=None):
    return aten._thnn_fused_gru_cell(linear(x, w_ih, b_ih), linear(state, w_hh, b_hh), state)[0]


def gru_cell_kernel(from_input, from_state, state):
    new, old = from_input.chunk(3, 1), from_state.chunk(3, 1)
    candidate = (new[2] + (new[0] + old[0]).sigmoid() * old[2]).tanh()
    return torch.lerp(candidate, state, (new[1] + old[1]).sigmoid()), state.repeat(1, 5)


def grid_sampler(x, grid, interpolation, padding, align_corners):
    if x.dim() == 4 and (interpolation, padding, align_corners) == (0, 0, True) and torch.backends.cudnn.enabled:
        return aten.cudnn_grid_sampler(x, grid)
    return (aten.grid_sampler_2d if x.dim() == 4 else aten.grid_sampler_3d)(
        x, grid, interpolation, padding, align_corners
    )


CHOICES = {
    "scaled_dot_product_attention": attention,
    "batch_norm": batch_norm,
    "lstm_cell": lstm_cell,
    "gru_cell": gru_cell,
    "grid_sampler": grid_sampler,
}
KERNELS = {
    "_scaled_dot_product_efficient_attention": efficient_kernel,
    "_scaled_dot_product_flash_attention": flash_kernel,
    "cudnn_batch_norm": batch_norm_kernel,
    "_thnn_fused_lstm_cell": lstm_cell_kernel,
    "_thnn_fused_gru_cell": gru_cell_kernel,
    "cudnn_grid_sampler": lambda x, grid: aten.grid_sampler_2d(x, grid, 0, 0, True),
}


@contextmanager
def as_on_cuda():
    with torch.library._scoped_library("aten", "IMPL") as library:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # torch warns of each kernel that is replaced.
            for key, functions in (("CompositeImplicitAutograd", CHOICES), ("CPU", KERNELS)):
                for name, function in functions.items():
                    library.impl(name, function, key)
        yield
