"""Saying plainly why a model could not be loaded."""

from __future__ import annotations

from typing import Iterator

from huggingface_hub import constants, errors

from graphnet_core import UsageError

from .source import NEEDS_OWN_CODE, Source, without_secrets


def explain(error: Exception, source: Source) -> UsageError:
    chain = list(_causes(error))
    statuses = {getattr(getattr(cause, "response", None), "status_code", None) for cause in chain}
    if "trust_remote_code" in str(error) and not source.trust_remote_code:
        return source.error(NEEDS_OWN_CODE)
    if any(isinstance(cause, errors.GatedRepoError) for cause in chain):
        return source.error("the model is gated. Accept its terms on the Hub, and log in with `hf auth login`.")
    if any(isinstance(cause, errors.RevisionNotFoundError) for cause in chain):
        return source.error(f"the model has no revision '{source.revision}'.")
    if isinstance(error, errors.RemoteEntryNotFoundError):
        return source.error("the repository has no config.json, so it is not a model of transformers.")
    if statuses & {401, 403, 404}:
        return source.error(
            "the Hub has no such model for you, and there is no such folder here. "
            "Check the name. For a private model, log in with `hf auth login`."
        )
    if any(isinstance(cause, errors.LocalEntryNotFoundError) for cause in chain):
        why = "HF_HUB_OFFLINE is set" if constants.HF_HUB_OFFLINE else f"{constants.ENDPOINT} cannot be reached"
        return source.error(f"the model is not in the cache, and {why}. Without a network, give a local folder.")
    said = " ".join(without_secrets(str(error)).split())  # before it is cut, which could leave half a token
    return source.error(f"transformers cannot load it: {type(error).__name__}: {said:.400}")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__
