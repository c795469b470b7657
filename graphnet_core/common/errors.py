"""Errors that reach a user as one message, named for what the user does next."""

from __future__ import annotations

from typing import Iterable

MAX_MESSAGE = 2000


class GraphNetError(Exception):
    """The base of all errors for users. A message says what happened, to which file or backend, and what to do."""

    exit_code = 2


class UsageError(GraphNetError):
    """The user must change the command, its settings or its paths."""


class UnknownCompiler(UsageError):
    """The user must correct the compiler's name, or install what provides it."""


class InputsRejected(UsageError):
    """The user must give the model other inputs, or another size."""


class MachineError(UsageError):
    """The user must mend the machine, as by freeing its disk, and can then go on. No compiler or sample is at fault."""


class BackendUnavailable(GraphNetError):
    """The backend cannot run any sample here. The user must fix the installation or choose another device."""


class SampleError(GraphNetError):
    """The user must fix the sample."""

    exit_code = 1


class WorkerError(GraphNetError):
    """The user must fix the function given to `Session.call`, or report the compiler that crashed under it."""

    exit_code = 1

    def __init__(self, message: str, death: str | None = None) -> None:
        super().__init__(message)
        self.death = death
        """How the worker ended, such as "was killed by SIGSEGV". It is None if the function raised."""


class NotCompiled(GraphNetError):
    """A plugin raises this when its compiler gave up without an error of its own."""

    exit_code = 1


def describe(error: BaseException) -> str:
    """Return the error as text of bounded length, with its type unless it was written for users."""
    text = str(error).strip()
    if not isinstance(error, GraphNetError):
        text = f"{type(error).__name__}: {text}" if text else type(error).__name__
    return shortened(text, MAX_MESSAGE)


def shortened(text: str, limit: int) -> str:
    """Leave out the middle of a long message. Its start says what failed, and its end often says why."""
    return text if len(text) <= limit else f"{text[: limit // 2]} ... {text[-(limit // 2) :]}"


def suggest(word: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the nearest known word, with a leading space, or "" if none is near."""
    from difflib import get_close_matches

    near = get_close_matches(word, list(known), n=1)
    return f" Did you mean '{near[0]}'?" if near else ""


def intended_key(key: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    """Return the known key that `key` probably misspells. A key that resembles none belongs to another tool."""
    from difflib import SequenceMatcher

    typed = key.lower()
    for name in known:
        shortened = name.startswith(f"{typed}_")
        if name != key and (shortened or SequenceMatcher(None, typed, name).ratio() >= likeness):
            return name
    return None
