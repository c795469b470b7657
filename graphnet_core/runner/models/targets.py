"""Sorting what a command was given into samples and models."""

from __future__ import annotations

import os
import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Callable, Iterable, Mapping, Sequence, Tuple, Union

from graphnet_core.common.errors import UsageError
from graphnet_core.common.privacy import Mask, shown_path
from graphnet_core.plugin.discovery import OUR_LOADERS, find_loader
from graphnet_core.plugin.types import Model
from graphnet_core.protocol.tasks import ModelSpec
from graphnet_core.runner.environments.setups import as_texts
from graphnet_core.samples.find import PathLike, SampleRef, find_samples, locate, quick_samples
from graphnet_core.samples.suites import suite_folders

Target = Union[PathLike, Model, Callable[..., Any], Tuple[Callable[..., Any], Any]]
"""A PATH, or from Python a module or a function: alone, with its inputs, or as a `Model`."""

_MODEL_TEXT = re.compile(r".+\.py:\w+|.+\.(?i:pt2)|[\w.-]{2,}:(?!//).+")
"""The last form is a loader's or a Python module's. One letter would be a drive."""


@dataclass(frozen=True)
class NamedModel:
    name: str
    source: ModelSpec | Model

    @property
    def target(self) -> list[str]:
        """The PATH and the flags that name it in a command. A module from Python has none."""
        if isinstance(self.source, Model):
            return []
        loader, words = _loader_of(self.source.text), [_shown_text(self.source.text)]
        for shape in self.source.inputs:
            words += ["--input", shape]
        for key, value in Mask(named=self.source.options).data(dict(self.source.options)).items():
            words += ["--option", f"{loader}:{key}={value}"]
        return words


@dataclass(frozen=True)
class Targets:
    samples: Sequence[SampleRef]
    models: Sequence[NamedModel]
    compiler_options: Mapping[str, Any]
    """Those that no loader took."""


def find_targets(
    given: Iterable[Target] | Target,
    prefix: PathLike | None,
    inputs: Any,
    options: Mapping[str, Any],
    suite: str | None = None,
) -> Targets:
    """`inputs` are those of a bare module, or texts as for `--input`. An option `LOADER:KEY` is for that loader."""
    paths, sources = [], []
    for target in [given] if _is_one(given) else list(given):  # type: ignore[arg-type]
        source = _source_of(target, prefix, inputs, options)
        if source is None:
            paths.append(target)
        elif not isinstance(source, ModelSpec) or source not in sources:
            sources.append(source)
    if inputs is not None and not sources:
        raise UsageError("--input is for a model: FILE.py:NAME, FILE.pt2 or hf:NAME. A sample has its own inputs.")
    if suite is not None:
        paths += suite_folders(suite)
    samples = find_samples(paths, prefix) if paths else []  # type: ignore[arg-type]
    if not paths and not sources:
        samples = quick_samples()
    loaders = {_loader_of(source.text) for source in sources if isinstance(source, ModelSpec)} - {None}
    others = {key: value for key, value in options.items() if str(key).rpartition(":")[0] not in loaders}
    return Targets(samples, _named(sources, {sample.name for sample in samples}), others)


def model_spec(text: str, inputs: Sequence[str], options: Mapping[str, Any]) -> ModelSpec:
    loader = _loader_of(text)
    own = {str(key).rpartition(":")[2]: v for key, v in options.items() if str(key).rpartition(":")[0] == loader}
    return ModelSpec(text, list(inputs), as_texts(own, "Option "))


def _is_pair(value: Any) -> bool:
    """Say whether this is a model with its inputs, which may be a function too, and not two modules."""
    return isinstance(value, tuple) and len(value) == 2 and callable(value[0]) and not hasattr(value[1], "forward")


def _is_one(given: Any) -> bool:
    return isinstance(given, (str, os.PathLike, Model)) or callable(given) or _is_pair(given)


def _source_of(
    target: Any, prefix: PathLike | None, inputs: Any, options: Mapping[str, Any]
) -> ModelSpec | Model | None:
    """None for a sample, a folder or a list."""
    if isinstance(target, (str, os.PathLike)):
        text = _model_text(os.fspath(target), prefix)
        return model_spec(text, _input_texts(inputs, text), options) if text else None
    model = Model(*target) if _is_pair(target) else target if isinstance(target, Model) else Model(target, None)
    if not callable(model.module):
        raise UsageError(f"Cannot run a {type(model.module).__name__}. Give a path, or a module with its inputs.")
    if inputs is None and model.inputs is None:
        raise UsageError(f"{_short_name(model)} needs example inputs. Give the tuple (module, inputs), or inputs=.")
    return model if inputs is None else replace(model, inputs=inputs)


def _model_text(text: str, prefix: PathLike | None) -> str | None:
    """The model's name, with its file's full path. None for a folder or a list, even with a colon in its name."""
    if not _MODEL_TEXT.fullmatch(text):
        return None
    found = locate(text, prefix)
    if found:
        return str(found) if found.suffix.lower() == ".pt2" and found.is_file() else None
    file, _, name = text.rpartition(":")
    script = locate(file, prefix) if file.endswith(".py") else None
    return f"{script}:{name}" if script else text


def _input_texts(inputs: Any, model: str) -> Sequence[str]:
    texts = [] if inputs is None else [inputs] if isinstance(inputs, str) else inputs
    if not isinstance(texts, (list, tuple)) or not all(isinstance(text, str) for text in texts):
        raise UsageError(f"{model} is loaded in another process, so its inputs are texts like '1,3,224,224'.")
    return texts


def _loader_of(text: str) -> str | None:
    """Whether it is installed where the model is loaded is for that worker to say."""
    prefix, _, rest = text.partition(":")
    return prefix if rest and (prefix in OUR_LOADERS or find_loader(prefix)) else None


def _shown_text(text: str) -> str:
    """Return the text that names a model, without this machine's folders."""
    loader = _loader_of(text)
    start, rest = (f"{loader}:", text[len(loader) + 1 :]) if loader else ("", text)
    return start + (shown_path(rest) if os.path.isabs(rest) else rest.rstrip("/"))


def _named(sources: Sequence[ModelSpec | Model], taken: set[str]) -> list[NamedModel]:
    """Name each model without its folders, so that the name stays the same from one machine to the next.

    Files of one name keep their folders, as samples do. Other names that repeat are numbered.
    """
    names = [_short_name(source) for source in sources]
    models, seen = [], Counter(taken)
    for name, source in zip(names, sources):
        if isinstance(source, ModelSpec) and names.count(name) > 1:
            name = _shown_text(source.text)
        seen[name] += 1
        models.append(NamedModel(name if seen[name] == 1 else f"{name} ({seen[name]})", source))
    return models


def _short_name(source: ModelSpec | Model) -> str:
    if isinstance(source, Model):
        called = getattr(source.module, "_orig_mod", source.module)
        return source.name or getattr(called, "__qualname__", type(called).__name__).rpartition("<locals>.")[2]
    return _shown_text(source.text) if _loader_of(source.text) else os.path.basename(source.text)
