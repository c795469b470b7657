"""Made-up text, pictures and sound. They are the same in every run, and every row of a batch differs."""

from __future__ import annotations

import math
from typing import Any

import torch

TEXT = (
    "The ferry left the harbour at seven, an hour late, because fog had settled over the bay during the night. "
    "Most passengers stayed inside with their coffee, reading the news or answering messages from work. "
    "A girl at the window counted 14 fishing boats and asked her father why none of them was moving. "
    "He explained that the nets are laid before dawn, and that the rest of the job is mostly waiting. "
    "By nine the sky had cleared, and the island appeared: a lighthouse, a row of white houses, and steep green hills. "
    "Would the bus still be there? It was, although the driver complained about the timetable all the way to town."
)
LEAST_DISTINCT_TOKENS = 10
"""With fewer, the tokenizer has no vocabulary. transformers makes such a one for a folder without its files."""


def tokens(tokenizer: Any, batch: int, length: int, special: bool) -> torch.Tensor | None:
    """With `special`, each row has the tokens that mark the start and the end of a text."""
    words = tokenizer(TEXT, add_special_tokens=False)["input_ids"]
    if len(set(words)) < LEAST_DISTINCT_TOKENS:
        return None
    starts = 17 * torch.arange(batch)[:, None]
    rows = torch.tensor(words)[(starts + torch.arange(length)) % len(words)]
    marked = tokenizer(TEXT)["input_ids"] if special else words
    before = next((n for n in range(len(marked)) if marked[n : n + len(words)] == words), 0)
    opening, closing = marked[:before], marked[before + len(words) :]
    if len(opening) + len(closing) < length:
        rows[:, : len(opening)] = torch.tensor(opening, dtype=torch.int64)
        rows[:, length - len(closing) :] = torch.tensor(closing, dtype=torch.int64)
    return rows


def images(batch: int, channels: int, height: int, width: int) -> torch.Tensor:
    """Large shapes with finer detail on them, as a photograph has, scaled as a normalised one is."""
    generator = torch.Generator().manual_seed(0)
    pixels = torch.zeros(batch, channels, height, width)
    for cells, strength in ((3, 1.0), (12, 0.5), (48, 0.25), (192, 0.1)):
        coarse = torch.randn(batch, channels, cells, cells, generator=generator)
        pixels += strength * torch.nn.functional.interpolate(coarse, (height, width), mode="bilinear")
    return pixels.clamp(-2.5, 2.5)


def voices(batch: int, samples: int, rate: int) -> torch.Tensor:
    """Hummed syllables over faint noise, at another pitch in each row."""
    seconds = torch.arange(samples) / rate
    pitch = 110 + 7 * (torch.arange(batch)[:, None] % 20) + 20 * torch.sin(2 * math.pi * 0.7 * seconds)
    phase = 2 * math.pi * pitch.cumsum(1) / rate
    tone = sum(torch.sin(harmonic * phase) / harmonic for harmonic in range(1, 12))
    syllables = torch.sin(2 * math.pi * 2 * seconds) ** 2
    noise = torch.randn(batch, samples, generator=torch.Generator().manual_seed(0))
    return 0.2 * syllables * tone + 0.005 * noise
