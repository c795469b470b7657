"""The networks behind the bundled samples, written in plain PyTorch from their papers."""

from __future__ import annotations

import math
from typing import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional


def conv_norm(source: int, target: int, kernel: int, stride: int = 1, groups: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(source, target, kernel, stride, kernel // 2, groups=groups, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(target))


class Residual(nn.Module):
    def __init__(self, body: nn.Module, shortcut: nn.Module | None = None) -> None:
        super().__init__()
        self.body, self.shortcut = body, shortcut or nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return self.body(x) + self.shortcut(x)


class Classifier(nn.Module):
    def __init__(self, layers: Sequence[nn.Module], width: int) -> None:
        super().__init__()
        self.net, self.head = nn.Sequential(*layers), nn.Linear(width, 1000)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(functional.adaptive_avg_pool2d(self.net(x), 1).flatten(1))


def resnet18() -> nn.Module:
    layers, source = [conv_norm(3, 64, 7, 2), nn.ReLU(), nn.MaxPool2d(3, 2, 1)], 64
    for target in (64, 64, 128, 128, 256, 256, 512, 512):
        stride = target // source
        body = nn.Sequential(conv_norm(source, target, 3, stride), nn.ReLU(), conv_norm(target, target, 3))
        layers += [Residual(body, conv_norm(source, target, 1, stride) if stride > 1 else None), nn.ReLU()]
        source = target
    return Classifier(layers, 512)


def mobilenet_v2() -> nn.Module:
    layers: list[nn.Module] = [conv_norm(3, 32, 3, 2), nn.ReLU6()]
    source = 32
    stages = [
        (1, 16, 1, 1),
        (6, 24, 2, 2),
        (6, 32, 3, 2),
        (6, 64, 4, 2),
        (6, 96, 3, 1),
        (6, 160, 3, 2),
        (6, 320, 1, 1),
    ]
    for expansion, target, repeats, stride in stages:
        for repeat in range(repeats):
            wide = source * expansion
            expand = [conv_norm(source, wide, 1), nn.ReLU6()] if expansion > 1 else []
            depthwise = conv_norm(wide, wide, 3, 1 if repeat else stride, wide)
            body = nn.Sequential(*expand, depthwise, nn.ReLU6(), conv_norm(wide, target, 1))
            layers.append(Residual(body) if repeat else body)
            source = target
    return Classifier([*layers, conv_norm(source, 1280, 1), nn.ReLU6()], 1280)


class Attention(nn.Module):
    def __init__(self, width: int, heads: int, head_width: int = 64, causal: bool = False) -> None:
        super().__init__()
        self.heads, self.causal = heads, causal
        self.qkv, self.out = nn.Linear(width, 3 * heads * head_width), nn.Linear(heads * head_width, width)

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        query, key, value = self.qkv(x).view(x.size(0), x.size(1), 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        mixed = functional.scaled_dot_product_attention(query, key, value, mask, is_causal=self.causal)
        return self.out(mixed.transpose(1, 2).flatten(2))


def feed_forward(width: int, hidden: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width))


def pre_norm_layers(depth: int, width: int, heads: int, causal: bool = False) -> nn.Sequential:
    layers: list[nn.Module] = []
    for _ in range(depth):
        for part in (Attention(width, heads, causal=causal), feed_forward(width, 4 * width)):
            layers.append(Residual(nn.Sequential(nn.LayerNorm(width), part)))
    return nn.Sequential(*layers, nn.LayerNorm(width))


class PostNormLayer(nn.Module):
    def __init__(self, width: int, heads: int, hidden: int) -> None:
        super().__init__()
        self.attention, self.mlp = Attention(width, heads), feed_forward(width, hidden)
        self.norm1, self.norm2 = nn.LayerNorm(width, eps=1e-12), nn.LayerNorm(width, eps=1e-12)

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        x = self.norm1(self.attention(x, mask) + x)
        return self.norm2(self.mlp(x) + x)


class VisionTransformer(nn.Module):
    """ViT-Ti/16."""

    def __init__(self) -> None:
        super().__init__()
        self.patches = nn.Conv2d(3, 192, 16, 16)
        self.token = nn.Parameter(0.02 * torch.randn(1, 1, 192))
        self.positions = nn.Parameter(0.02 * torch.randn(1, 197, 192))
        self.net, self.head = pre_norm_layers(12, 192, 3), nn.Linear(192, 1000)

    def forward(self, x: Tensor) -> Tensor:
        x = torch.cat([self.token.expand(x.size(0), -1, -1), self.patches(x).flatten(2).transpose(1, 2)], 1)
        return self.head(self.net(x + self.positions)[:, 0])


class Bert(nn.Module):
    """`layers` gives each layer's number of heads and feed-forward width."""

    def __init__(self, width: int, layers: Sequence[tuple[int, int]]) -> None:
        super().__init__()
        self.words, self.positions = nn.Embedding(30522, width), nn.Embedding(512, width)
        self.norm, self.pooler = nn.LayerNorm(width, eps=1e-12), nn.Linear(width, width)
        self.net = nn.ModuleList(PostNormLayer(width, heads, hidden) for heads, hidden in layers)

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> tuple[Tensor, Tensor]:
        x = self.norm(self.words(input_ids) + self.positions.weight[: input_ids.size(1)])
        mask = (1.0 - attention_mask[:, None, None, :].to(x.dtype)) * torch.finfo(x.dtype).min
        for layer in self.net:
            x = layer(x, mask)
        return x, torch.tanh(self.pooler(x[:, 0]))


class Gpt2(nn.Module):
    def __init__(self, depth: int, width: int) -> None:
        super().__init__()
        self.words, self.positions = nn.Embedding(50257, width), nn.Embedding(1024, width)
        self.net = pre_norm_layers(depth, width, width // 64, causal=True)

    def forward(self, input_ids: Tensor) -> Tensor:
        places = torch.arange(input_ids.size(1), device=input_ids.device)
        x = self.net(self.words(input_ids) + self.positions(places))
        return functional.linear(x[:, -1], self.words.weight)


class Wav2Vec2(nn.Module):
    def __init__(self, depth: int, width: int) -> None:
        super().__init__()
        layers: list[nn.Module] = [
            nn.Conv1d(1, width, 10, 5, bias=False),
            nn.GroupNorm(width, width),
            nn.GELU(),
        ]
        for kernel in (3, 3, 3, 3, 2, 2):
            layers += [nn.Conv1d(width, width, kernel, 2, bias=False), nn.GELU()]
        self.features = nn.Sequential(*layers)
        self.project = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width))
        self.positions, self.norm = nn.Conv1d(width, width, 128, padding=64, groups=16), nn.LayerNorm(width)
        self.net = nn.Sequential(*(PostNormLayer(width, width // 64, 4 * width) for _ in range(depth)))

    def forward(self, waveform: Tensor) -> Tensor:
        x = self.project(self.features(waveform[:, None]).transpose(1, 2))
        places = functional.gelu(self.positions(x.transpose(1, 2))[..., :-1]).transpose(1, 2)
        return self.net(self.norm(x + places))


class Gcn(nn.Module):
    """Kipf and Welling's two layers."""

    def __init__(self, features: int, hidden: int, classes: int) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(features, hidden), nn.Linear(hidden, classes)

    def forward(self, x: Tensor, edge_index: Tensor) -> Tensor:
        loops = torch.arange(x.size(0), device=x.device)
        source, target = torch.cat([edge_index[0], loops]), torch.cat([edge_index[1], loops])
        degree = x.new_zeros(x.size(0)).scatter_add(0, target, x.new_ones(target.size(0)))
        weight = (degree.index_select(0, source) * degree.index_select(0, target)).rsqrt()[:, None]

        def spread(h: Tensor) -> Tensor:
            messages = h.index_select(0, source) * weight
            return torch.zeros_like(h).scatter_add(0, target[:, None].expand_as(messages), messages)

        return spread(self.second(spread(self.first(x)).relu())).log_softmax(1)


def initialise(model: nn.Module) -> None:
    """As after some training: PyTorch's defaults leave every norm at exactly 1 and 0, which hides mistakes."""
    for module in model.modules():
        if isinstance(module, (nn.BatchNorm2d, nn.LayerNorm, nn.GroupNorm)):
            nn.init.normal_(module.weight, 1, 0.1)
            nn.init.normal_(module.bias, 0, 0.1)
        elif isinstance(module, (nn.Linear, nn.Conv1d, nn.Conv2d)):
            nn.init.normal_(module.weight, 0, 1 / math.sqrt(module.weight[0].numel()))
        elif isinstance(module, nn.Embedding):
            nn.init.normal_(module.weight, 0, 0.05)
