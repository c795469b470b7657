"""Errors that reach a user as one message, named for what the user does next."""

from __future__ import annotations

from typing import Iterable

MAX_MESSAGE = 2000


class GraphNetError(Exception):
    """Says what happened, to which file or backend, and what to do."""

    exit_code = 2


class UsageError(GraphNetError):
    """Change the command, its settings or its paths."""


class UnknownCompiler(UsageError):
    """Correct the compiler's name, or install what provides it."""


class InputsRejected(UsageError):
    """Give the model other inputs, or another size."""


class MachineError(UsageError):
    """Mend the machine, such as by freeing its disk, and go on. Neither a compiler nor a sample is at fault."""


class BackendUnavailable(GraphNetError):
    """Fix the installation or choose another device: this backend cannot run any sample here."""


class SampleError(GraphNetError):
    """Fix the sample."""

    exit_code = 1


class WorkerError(GraphNetError):
    """Fix the function that was given to `Session.call`, or report the compiler that crashed under it."""

    exit_code = 1


class NotCompiled(GraphNetError):
    """Raised by a plugin whose compiler gave up without an error of its own."""

    exit_code = 1


def describe(error: BaseException) -> str:
    """The error as text of bounded length, with its type unless it was written for users."""
    text = str(error).strip()
    if not isinstance(error, GraphNetError):
        text = f"{type(error).__name__}: {text}" if text else type(error).__name__
    return text if len(text) <= MAX_MESSAGE else text[:MAX_MESSAGE] + " ..."


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, with a leading space, or nothing."""
    from difflib import get_close_matches

    near = get_close_matches(word, list(known), n=1)
    return f" Did you mean '{near[0]}'?" if near else ""


def resembled(key: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    """The known key that an unknown `key` was probably meant to be. Keys that are unlike all are other tools'."""
    from difflib import SequenceMatcher

    typed = key.lower()
    for name in known:
        shortened = name.startswith(f"{typed}_")
        if name != key and (shortened or SequenceMatcher(None, typed, name).ratio() >= likeness):
            return name
    return None
