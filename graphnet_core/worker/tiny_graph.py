"""A graph that takes no time to compile, so that all the time spent on it is the toolchain's."""

from __future__ import annotations

import torch
import torch.nn.functional as F


class TinyGraph(torch.nn.Module):
    """It has one operator of each common kind, as toolchains load much only when they first need it."""

    def __init__(self, device: torch.device) -> None:
        super().__init__()
        self.kernel = torch.nn.Parameter(_ramp(8, 8, 1, 1).to(device), requires_grad=False)
        self.weight = torch.nn.Parameter(_ramp(32, 32).to(device), requires_grad=False)

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor]:
        features = F.relu(F.conv2d(image, self.kernel)).flatten(1)
        return (F.softmax(F.linear(features, self.weight), -1),)


def tiny_inputs(device: torch.device) -> tuple[torch.Tensor]:
    return (_ramp(2, 8, 2, 2).to(device),)


def _ramp(*shape: int) -> torch.Tensor:
    """Not random, which would move the generator that a sample may draw from."""
    return torch.linspace(-1, 1, torch.Size(shape).numel()).reshape(shape)
