"""`hf:data`: the user's own sentences or pictures as a model's inputs."""

from __future__ import annotations

from itertools import cycle, islice
from pathlib import Path
from typing import Any, Callable, Sequence, TypeVar

import transformers

from .source import Source

T = TypeVar("T")

USUAL_BATCH = 8
MAX_BYTES = 64 << 20
_PICTURES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")


def inputs_from_data(made_up: Callable[..., Any] | None, source: Source) -> Callable[..., Any]:
    """Return a function that makes inputs from the data, in the place of the one that makes them up."""
    path, kind = Path(str(source.data)).expanduser(), getattr(made_up, "__name__", None)
    if not path.exists():
        raise source.error(f"hf:data names {path}, which does not exist.")
    if made_up and kind == "text":
        return _texts(_lines(path, source), made_up, source)
    if kind == "images":
        return _pictures(path, source)
    raise source.error("hf:data is for a model that takes only text or only pictures. Give other data in a function.")


def _lines(path: Path, source: Source) -> list[str]:
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise source.error(
            f"this model takes text, so {path} must be a file of up to 64 MB with one text in each line."
        )
    content = path.read_bytes()
    try:
        text = content.decode("utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise source.error(f"{path} is neither UTF-8 nor UTF-16, at byte {error.start}. Save it as UTF-8.") from None
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not lines:
        raise source.error(f"{path} holds no text.")
    return lines


def _texts(lines: Sequence[str], made_up: Callable[..., Any], source: Source) -> Callable[..., Any]:
    tokenizer = transformers.AutoTokenizer.from_pretrained(source.name, **source.arguments)
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    tokenizer.padding_side = "left" if source.step else tokenizer.padding_side  # The next token follows the last.

    def text(batch: int = min(len(lines), USUAL_BATCH), length: int | None = None) -> dict[str, Any]:
        padding = "max_length" if length else "longest"
        found = tokenizer(
            _first(lines, batch), padding=padding, truncation=True, max_length=length, return_tensors="pt"
        )
        return {name: found.get(name, other) for name, other in made_up(batch, found["input_ids"].size(1)).items()}

    return text


def _pictures(path: Path, source: Source) -> Callable[..., Any]:
    files = [path] if path.is_file() else sorted(one for one in path.iterdir() if one.suffix.lower() in _PICTURES)
    files = [file for file in files if not file.name.startswith(".")]
    if not files:
        raise source.error(f"this model takes pictures, and {path} holds none.")
    processor = transformers.AutoImageProcessor.from_pretrained(source.name, **source.arguments)

    def images(batch: int = min(len(files), USUAL_BATCH)) -> dict[str, Any]:
        pictures = [_picture(file, source) for file in _first(files, batch)]
        return {"pixel_values": processor(pictures, return_tensors="pt")["pixel_values"]}

    return images


def _picture(file: Path, source: Source) -> Any:
    from PIL import Image, ImageOps

    try:
        with Image.open(file) as image:
            return ImageOps.exif_transpose(image).convert("RGB")
    except (OSError, Image.DecompressionBombError) as error:
        raise source.error(f"{file} cannot be read as a picture: {error}") from None


def _first(items: Sequence[T], count: int) -> list[T]:
    return list(islice(cycle(items), count))
