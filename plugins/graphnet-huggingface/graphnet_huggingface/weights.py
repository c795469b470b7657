"""Loading a checkpoint into the class that it was saved from, so that its head is measured too."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Collection, NoReturn, Sequence

import torch
import transformers

from .source import NEEDS_OWN_CODE, Source

_CACHE_SWITCHES = ("use_cache", "use_mems_eval")
_WAYS_OUT = (
    "Load the model in a function and give that as FILE.py:NAME, "
    "or measure it without its head with --option hf:class=AutoModel."
)


@dataclass(frozen=True)
class Loaded:
    module: Any
    missing: Collection[str]
    """The module's weights that the checkpoint lacks."""
    unused: Collection[str]
    """The checkpoint's weights for layers that the module does not have."""


def load_checkpoint(source: Source, headless: bool) -> Loaded:
    """Load the model with its cache off. With `headless`, the caller has the head and wants only what precedes it."""
    config = transformers.AutoConfig.from_pretrained(source.name, **source.arguments)
    if getattr(config, "quantization_config", None) or getattr(config.get_text_config(), "quantization_config", None):
        raise source.error(
            "the checkpoint is quantized, so in float32 it would be another model. "
            "Give the original checkpoint, or load this one in a function and give that as FILE.py:NAME."
        )
    if not transformers.utils.is_peft_available() and source.file("adapter_config.json"):
        raise source.error("the checkpoint has an adapter, which transformers loads only with peft. Install peft.")
    if source.class_name:
        if not _model_class(source.class_name):
            raise source.error(f"transformers {transformers.__version__} has no model class '{source.class_name}'.")
        loaded = _load_as(_model_class(source.class_name), config, source)
    else:
        loaded = _load_as_saved(config, source, headless)
    for part in loaded.module.modules():
        for switch in _CACHE_SWITCHES:
            if hasattr(getattr(part, "config", None), switch):
                setattr(part.config, switch, False)
    return loaded


def _load_as(model_class: Any, config: Any, source: Source) -> Loaded:
    # Left on, `use_kernels` replaces layers with compiled code from other repositories of the Hub.
    module, report = model_class.from_pretrained(
        source.name, config=config, dtype=torch.float32, use_kernels=False, output_loading_info=True, **source.arguments
    )
    # Older releases saved buffers, such as masks, that a layer now computes. Such a layer is still there.
    layers = {name for root in (module, module.base_model) for name, _ in root.named_modules() if name}
    layers |= {f"{module.base_model_prefix}.{name}" for name in layers}
    unused = [key for key in report["unexpected_keys"] if key.rpartition(".")[0] not in layers]
    return Loaded(module, report["missing_keys"], unused)


def _load_as_saved(config: Any, source: Source, headless: bool) -> Loaded:
    """Take the class that the configuration names, unless the weights show that they are another's."""
    saved = (config.architectures or [""])[0]
    own = {key: str(target) for key, target in getattr(config, "auto_map", {}).items() if key.startswith("AutoModel")}
    if own and source.trust_remote_code:
        classes = list(filter(None, map(_model_class, own)))
        named = next((_model_class(key) for key, target in own.items() if target.endswith(f".{saved}")), None)
    elif own and not _model_class(saved):
        raise source.error(NEEDS_OWN_CODE)
    else:
        classes = _classes_for(config)
        named = _model_class(saved) or _renamed(saved, config, classes)
    if headless:
        is_encoder = named and named.__name__.endswith("EncoderModel")
        return _load_as(named if is_encoder else transformers.AutoModel, config, source)
    if named is None:
        return _best_fit(classes, config, source) or _refuse(saved, source)
    loaded = _load_as(named, config, source)
    # A model with a head often carries spare weights from its pre-training. Those are no sign of another class.
    if not loaded.unused or not (loaded.missing or loaded.module.base_model is loaded.module):
        return loaded
    if own and not source.trust_remote_code:
        raise source.error(NEEDS_OWN_CODE)
    return _best_fit(classes, config, source, exact=True) or _refuse_as(loaded, source)


def _refuse_as(loaded: Loaded, source: Source) -> NoReturn:
    name = type(loaded.module).__name__
    raise source.error(
        f"its config names {name}, which has no place for the saved weight {min(loaded.unused)}, and no other class "
        f"fits. Load the model in a function and give that as FILE.py:NAME, or leave such weights out with "
        f"--option hf:class={name}."
    )


def _refuse(saved: str, source: Source) -> NoReturn:
    origin = f"it was saved from {saved}, which transformers does not have" if saved else "its config names no class"
    raise source.error(f"{origin}, and no class has a place for all its weights. {_WAYS_OUT}")


def _model_class(name: str) -> Any:
    found = getattr(transformers, name, None)
    return found if hasattr(found, "from_pretrained") else None


def _classes_for(config: Any) -> list[Any]:
    """Return the classes that the auto classes of transformers have for this type of model."""
    classes: list[Any] = []
    for name in dir(transformers):
        if re.fullmatch(r"MODEL_(FOR_\w+_)?MAPPING", name) and "BACKBONE" not in name:
            found = getattr(transformers, name).get(type(config), ())
            classes += found if isinstance(found, (list, tuple)) else [found]
    return list(dict.fromkeys(classes))


def _language_model(config: Any) -> Any:
    """Return the class that predicts tokens in the way that the configuration says, or None."""
    mappings = [transformers.MODEL_FOR_MASKED_LM_MAPPING, transformers.MODEL_FOR_CAUSAL_LM_MAPPING]
    if getattr(config, "is_decoder", False):
        mappings.reverse()
    if getattr(config, "is_encoder_decoder", False):
        mappings = [transformers.MODEL_FOR_SEQ_TO_SEQ_CAUSAL_LM_MAPPING]
    return next((mapping[type(config)] for mapping in mappings if type(config) in mapping), None)


def _renamed(saved: str, config: Any, classes: Sequence[Any]) -> Any:
    """Return the class for an old or a private name, such as LLaMAForCausalLM, if its ending says which head it has."""
    if re.search(r"(WithLMHead|LMHeadModel)", saved):
        return _language_model(config)
    head = re.search(r"For[A-Z]\w+$", saved)
    matches = [one for one in classes if head and one.__name__.lower().endswith(head.group().lower())]
    return matches[0] if len(matches) == 1 else None


def _best_fit(classes: Sequence[Any], config: Any, source: Source, exact: bool = False) -> Loaded | None:
    """Load the class that takes all the weights and lacks the fewest. With `exact`, it must lack none."""
    language_model, ranks = _language_model(config), {}
    for candidate in classes:
        with suppress(RuntimeError, ValueError, TypeError, AttributeError):  # a class for another configuration
            loaded = _load_as(candidate, config, source)
            module = loaded.module
            if not loaded.unused and not (exact and loaded.missing):
                # Some classes pass over weights in silence, hence the count. A tied head has no weights of its own.
                ranks[candidate] = (-len(loaded.missing), module.num_parameters(), candidate is language_model)
            del loaded, module  # so that only one is in memory
    best = [candidate for candidate, rank in ranks.items() if rank == max(ranks.values())]
    if len(best) > 1:
        names = " and ".join(candidate.__name__ for candidate in best)
        raise source.error(f"its weights fit {names} equally well. Choose one with --option hf:class=NAME.")
    return _load_as(best[0], config, source) if best else None
