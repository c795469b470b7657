"""A graph of the operators for which torch has other kernels on CUDA. `scripts/test-gpu` runs it too."""

from building import make_sample, tensor

BODY = """
    F = torch.nn.functional
    masked = F.scaled_dot_product_attention(q, q.cos(), q.sin(), attn_mask=q[:, :1, None, :, 0].abs() > 0.4)
    causal = F.scaled_dot_product_attention(q, q, q, is_causal=True)
    earlier = torch.ones(5, 5, dtype=torch.bool, device=q.device).tril()
    constant = F.scaled_dot_product_attention(q.sin(), q, q, attn_mask=earlier)
    normed = F.batch_norm(q, scale - 1, scale.exp(), scale, scale + 1)
    sampled = F.grid_sample(q, q[..., :2].tanh(), align_corners=True)
    lstm = torch.lstm_cell(h, (h.sin(), h.cos()), w, w.sin(), w[:, 0], w[:, 1])
    gru = torch.gru_cell(h, h.cos(), w[:12], w[4:])
    return (masked.transpose(1, 2).contiguous().view(2, 5, 16), causal, constant, normed, sampled, *lstm, gru)
"""


def fused_operators(folder):
    return make_sample(folder, BODY, tensor("q", 2, 2, 5, 8), tensor("scale", 2), tensor("h", 3, 4), tensor("w", 16, 4))
