"""Loading a model with transformers, and saying plainly why that failed."""

from __future__ import annotations

from typing import Any, Collection, Iterator

import torch
import transformers
from huggingface_hub import constants, errors

from graphnet_core import UsageError

from .source import Source


def load_module(source: Source) -> tuple[Any, Collection[str]]:
    """The model, and the names of the weights that its checkpoint lacks."""
    try:
        config = transformers.AutoConfig.from_pretrained(source.name, **source.arguments)
        module, report = _class_for(config, source).from_pretrained(
            source.name, config=config, dtype=torch.float32, output_loading_info=True, **source.arguments
        )
    except (OSError, ValueError, ImportError) as error:
        raise _explained(error, source) from error
    for part in module.modules():
        if hasattr(getattr(part, "config", None), "use_cache"):
            part.config.use_cache = False
    return module, report["missing_keys"]


def _class_for(config: Any, source: Source) -> Any:
    """The one that the checkpoint was saved from, so that its head is measured too."""
    if source.class_name:
        if not hasattr(getattr(transformers, source.class_name, None), "from_pretrained"):
            raise source.error(f"transformers {transformers.__version__} has no model class '{source.class_name}'.")
        return getattr(transformers, source.class_name)
    saved = (config.architectures or [""])[0]
    if source.trust_remote_code:
        for auto_class, target in getattr(config, "auto_map", {}).items():
            if auto_class.startswith("AutoModel") and str(target).endswith(f".{saved}"):
                return getattr(transformers, auto_class)
    return getattr(transformers, saved, transformers.AutoModel)


def _explained(error: Exception, source: Source) -> UsageError:
    chain = list(_causes(error))
    statuses = {getattr(getattr(cause, "response", None), "status_code", None) for cause in chain}
    if "trust_remote_code" in str(error) and not source.trust_remote_code:
        return source.error(
            "it needs code of its own, which was not run. "
            "Read that code, and if you trust it, add --option hf:trust_remote_code=true."
        )
    if any(isinstance(cause, errors.GatedRepoError) for cause in chain):
        return source.error("the model is gated. Accept its terms on the Hub, and log in with `hf auth login`.")
    if any(isinstance(cause, errors.RevisionNotFoundError) for cause in chain):
        return source.error(f"the model has no revision '{source.revision}'.")
    if statuses & {401, 403, 404}:
        return source.error(
            "the Hub has no such model for you, and there is no such folder here. "
            "Check the name. For a private model, log in with `hf auth login`."
        )
    if any(isinstance(cause, errors.LocalEntryNotFoundError) for cause in chain):
        why = "HF_HUB_OFFLINE is set" if constants.HF_HUB_OFFLINE else f"{constants.ENDPOINT} cannot be reached"
        return source.error(f"the model is not in the cache, and {why}. Without a network, give a local folder.")
    return source.error(f"transformers cannot load it: {' '.join(str(error).split()):.400}")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__
