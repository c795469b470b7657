"""Real models as their users call them, for `graphnet run benchmarks/real_models.py:NAME`. All have trained weights."""

from __future__ import annotations

from typing import Any

import torch
import transformers
from matplotlib import cbook
from PIL import Image
from torch import nn

MINILM, SST2 = "sentence-transformers/all-MiniLM-L6-v2", "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
PORTRAIT = cbook.get_sample_data("grace_hopper.jpg", asfileobj=False)
SENTENCES = (
    "A charming film, although the last half hour drags.",
    "I want my money back.",
    "The plot makes no sense, the actors look bored, and even the music cannot save a single scene of it.",
    "Funny, warm and far cleverer than its trailer suggests.",
    "Nothing happens, slowly.",
    "She gives the best performance of her career in a role that lesser actors would have drowned in.",
    "It is neither as bad as the critics say nor as good as it thinks it is.",
    "A joy from start to finish.",
)


def padded_sentences(name: str, count: int = len(SENTENCES)) -> dict[str, torch.Tensor]:
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    return dict(tokenizer(list(SENTENCES[:count]), padding=True, return_tensors="pt"))


def photograph(side: int) -> torch.Tensor:
    """Return the portrait that comes with Matplotlib, normalised as for ImageNet."""
    pixels = torch.tensor(bytearray(Image.open(PORTRAIT).resize((side, side)).tobytes())).view(1, side, side, 3) / 255
    normalised = (pixels - torch.tensor([0.485, 0.456, 0.406])) / torch.tensor([0.229, 0.224, 0.225])
    return normalised.permute(0, 3, 1, 2).contiguous()


def tiny() -> Any:
    """A call takes about 100 µs."""
    layers = [part for _ in range(4) for part in (nn.Linear(64, 64), nn.ReLU())]
    return nn.Sequential(*layers).eval(), torch.randn(4, 64)


def minilm() -> Any:
    return transformers.AutoModel.from_pretrained(MINILM), padded_sentences(MINILM)


def whisper_encoder() -> Any:
    sound = torch.sin(torch.arange(48_000) * torch.linspace(0.03, 0.2, 48_000)).numpy()
    extractor = transformers.AutoFeatureExtractor.from_pretrained("openai/whisper-tiny")
    features = extractor(sound, sampling_rate=16_000, return_tensors="pt").input_features
    return transformers.WhisperModel.from_pretrained("openai/whisper-tiny").encoder, features


def detr() -> Any:
    model = transformers.DetrForObjectDetection.from_pretrained("facebook/detr-resnet-50")

    def detect(image: torch.Tensor) -> Any:
        found = model(pixel_values=image)
        scores, labels = found.logits.softmax(-1)[..., :-1].max(-1)
        centres, sizes = found.pred_boxes.split(2, -1)
        boxes = torch.cat([centres - sizes / 2, centres + sizes / 2], -1) * image.size(-1)
        return [
            {"scores": score[score > 0.9], "labels": label[score > 0.9], "boxes": box[score > 0.9]}
            for score, label, box in zip(scores, labels, boxes)
        ]

    return detect, photograph(320)


# Each of the following splits.


def early_exit() -> Any:
    """A classifier that skips its last layers once it is sure."""
    model = transformers.AutoModelForSequenceClassification.from_pretrained(SST2)

    def classify(input_ids: torch.Tensor) -> Any:
        hidden = model.distilbert.embeddings(input_ids)
        for number, layer in enumerate(model.distilbert.transformer.layer):
            hidden = layer(hidden)
            if number >= 3:
                scores = model.classifier(model.pre_classifier(hidden[:, 0]).relu()).softmax(-1)
                if scores.max() > 0.99:
                    break
        return scores

    return classify, padded_sentences(SST2, 1)["input_ids"]


def labelled_photograph() -> Any:
    """A classifier that returns the names of its best classes."""
    model = transformers.AutoModelForImageClassification.from_pretrained("timm/resnet18.a1_in1k")
    names = [f"class {number}" for number in range(1000)]

    def label(image: torch.Tensor) -> Any:
        scores, classes = model(image).logits.softmax(-1)[0].topk(3)
        return {"names": [names[number] for number in classes.cpu().numpy()], "scores": scores}

    return label, photograph(224)


def search() -> Any:
    """An encoder whose embeddings are ranked with numpy."""
    model, batch = transformers.AutoModel.from_pretrained(MINILM), padded_sentences(MINILM, 4)

    def rank(input_ids: torch.Tensor, attention_mask: torch.Tensor) -> Any:
        states = model(input_ids, attention_mask).last_hidden_state
        embeddings = nn.functional.normalize((states * attention_mask[..., None]).sum(1))
        similarities = embeddings[1:] @ embeddings[0]
        return sorted(similarities.tolist(), reverse=True)

    return rank, (batch["input_ids"], batch["attention_mask"])


def greedy() -> Any:
    """A loop that writes two tokens, unless the text ends."""
    model = transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")

    def write(tokens: torch.Tensor) -> Any:
        for _ in range(2):
            scores = model(tokens, use_cache=False, logits_to_keep=1).logits[:, -1]
            tokens = torch.cat([tokens, scores.argmax(-1, keepdim=True)], 1)
            if tokens[0, -1] == model.config.eos_token_id:
                break
        return tokens, scores

    return write, padded_sentences("distilbert/distilbert-base-uncased", 1)["input_ids"]


def cascade() -> Any:
    """A cheap model answers first, and a dearer one is asked only if it is unsure."""
    cheap = transformers.AutoModelForSequenceClassification.from_pretrained("cross-encoder/ms-marco-MiniLM-L6-v2")
    dear, batch = transformers.AutoModel.from_pretrained(MINILM), padded_sentences(MINILM, 2)

    def score(input_ids: torch.Tensor, attention_mask: torch.Tensor) -> Any:
        relevance = cheap(input_ids, attention_mask).logits
        if relevance.max() > 5:
            return relevance, relevance
        return relevance, dear(input_ids, attention_mask).pooler_output

    return score, (batch["input_ids"], batch["attention_mask"])
