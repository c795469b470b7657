"""Inputs for each kind of model. The parameters of each function are the sizes that `--size` can set."""

from __future__ import annotations

import inspect
from typing import Any, Callable

import torch
import transformers

from graphnet_core import UsageError

from . import content
from .source import Source

Named = dict[str, torch.Tensor]

LENGTH = 128
DECODED_LENGTH = 32
SIDE = 224
SAMPLING_RATE = 16_000
SECONDS = 3

_SOUND = {"input_values", "input_features"}
_LENGTH_LIMITS = ("max_position_embeddings", "max_encoder_position_embeddings", "max_seq_len")


def examples_for(module: Any, source: Source) -> tuple[Callable[..., Named] | None, str | None]:
    """The function that makes its inputs, and its task. Both are None for another kind of model."""
    examples, main = _Examples(module, source), module.main_input_name
    parameters = inspect.signature(module.forward).parameters
    if "input_ids" in parameters and parameters.keys() & _SOUND:
        return examples.text_and_sound, "multimodal"
    if {"input_ids", "pixel_values"} <= parameters.keys():
        sees = getattr(module.config, "visual_embed", True)  # LayoutLMv3 can be built without its vision layers
        return (examples.text_and_images if sees else examples.text), "multimodal"
    if main == "input_ids":
        return examples.text, "nlp"
    if main == "pixel_values":
        return (examples.captioned_images if examples.needs_decoder_tokens else examples.images), "computer_vision"
    if main in _SOUND:
        return (examples.transcribed_speech if examples.needs_decoder_tokens else examples.speech), "audio"
    return None, None


class _Examples:
    def __init__(self, module: Any, source: Source) -> None:
        self._module, self._config, self._source = module, module.config, source
        parameters = inspect.signature(module.forward).parameters
        self.needs_decoder_tokens = "decoder_input_ids" in parameters
        self._takes_mask = "attention_mask" in parameters
        self._text_config = getattr(self._config, "decoder", None) or self._config.get_text_config()
        self._input_config = getattr(self._config, "encoder", None) if self.needs_decoder_tokens else None
        self._input_config = self._input_config or self._text_config
        has_text = "input_ids" in parameters or self.needs_decoder_tokens
        self._tokenizer = self._optional(transformers.AutoTokenizer) if has_text else None

    def text(self, batch: int = 1, length: int | None = None) -> Named:
        length = length or self._usual_length()
        named = {"input_ids": self._tokens(self._input_config, batch, length, special=True)}
        if self._takes_mask:
            named["attention_mask"] = torch.ones(batch, length, dtype=torch.int64)
        if self.needs_decoder_tokens:
            named["decoder_input_ids"] = self._decoded(batch, length)
        return named

    def images(self, batch: int = 1, side: int | None = None) -> Named:
        config = getattr(self._config, "vision_config", None) or getattr(self._config, "encoder", self._config)
        usual = getattr(config, "image_size", None) or getattr(config, "input_size", None) or SIDE
        height, width = (side, side) if side else usual if isinstance(usual, (list, tuple)) else (usual, usual)
        return {"pixel_values": content.images(batch, getattr(config, "num_channels", 3), height, width)}

    def text_and_images(self, batch: int = 1, length: int | None = None, side: int | None = None) -> Named:
        """Where the model reads a picture in place of special tokens, those precede the `length` tokens of text."""
        named = {**self.text(batch, length), **self.images(batch, side)}
        marker = getattr(self._config, "image_token_id", None)
        if marker is None:
            return named
        tokens = named["input_ids"]
        markers = torch.full((batch, self._tokens_per_image(named["pixel_values"][:1])), marker)
        named["input_ids"] = torch.cat([markers, tokens.masked_fill(tokens == marker, 0 if marker else 1)], 1)
        if self._takes_mask:
            named["attention_mask"] = torch.ones_like(named["input_ids"])
        return named

    def text_and_sound(self, **sizes: int) -> Named:
        raise self._cannot_feed("sound")

    def captioned_images(self, batch: int = 1, length: int = DECODED_LENGTH, side: int | None = None) -> Named:
        return {**self.images(batch, side), "decoder_input_ids": self._decoded(batch, length)}

    def speech(self, batch: int = 1, length: int | None = None) -> Named:
        """`length` counts samples of sound."""
        name, extractor = self._module.main_input_name, self._optional(transformers.AutoFeatureExtractor)
        rate = getattr(extractor, "sampling_rate", SAMPLING_RATE)
        sound = content.voices(batch, length or SECONDS * rate, rate)
        if extractor is not None:
            return {name: extractor(list(sound.numpy()), sampling_rate=rate, return_tensors="pt")[name]}
        if name == "input_features":
            raise self._source.error("it has no feature extractor to make its input. Give the shapes with --input.")
        return {name: sound}

    def transcribed_speech(self, batch: int = 1, length: int = DECODED_LENGTH) -> Named:
        return {**self.speech(batch), "decoder_input_ids": self._decoded(batch, length)}

    def _usual_length(self) -> int:
        """Return `LENGTH`, or the model's limit if that is lower. A limit of -1, as XLNet has, means none."""
        limits = [getattr(self._input_config, name, None) for name in _LENGTH_LIMITS]
        for name, part in self._module.named_modules():
            if name.endswith("position_embeddings") and getattr(part, "padding_idx", None) is not None:
                limits.append(part.weight.size(0) - part.padding_idx - 1)  # RoBERTa counts from after its padding
        return min([LENGTH, *(limit for limit in limits if isinstance(limit, int) and limit > 0)])

    def _tokens_per_image(self, image: torch.Tensor) -> int:
        try:
            with torch.no_grad():
                features = self._module.get_image_features(pixel_values=image)
            return getattr(features, "pooler_output", features)[0].shape[:-1].numel()
        except (AttributeError, IndexError, RuntimeError, TypeError, ValueError):
            raise self._cannot_feed("pictures") from None

    def _cannot_feed(self, medium: str) -> UsageError:
        return self._source.error(
            f"this loader cannot make the {medium} that {type(self._module).__name__} reads beside text, and text "
            "alone would leave a part of it out. Return the model and inputs from a function, given as FILE.py:NAME."
        )

    def _tokens(self, config: Any, batch: int, length: int, special: bool) -> torch.Tensor:
        vocabulary = config.vocab_size
        tokens = content.tokens(self._tokenizer, batch, length, special) if self._tokenizer else None
        if tokens is None or tokens.max() >= vocabulary:
            return torch.randint(vocabulary, (batch, length), generator=torch.Generator().manual_seed(0))
        return tokens

    def _decoded(self, batch: int, length: int) -> torch.Tensor:
        """What a decoder has written so far."""
        tokens = self._tokens(self._text_config, batch, length, special=False).flip(0)
        start = getattr(self._config, "decoder_start_token_id", None)
        if start is not None and start < self._text_config.vocab_size:
            tokens[:, 0] = start
        return tokens

    def _optional(self, auto_class: Any) -> Any:
        """A folder may hold the model alone."""
        try:
            return auto_class.from_pretrained(self._source.name, **self._source.arguments)
        except (OSError, ValueError, TypeError, ImportError):
            return None
