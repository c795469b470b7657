"""Keeping OpenMP's threads from spinning while other workers use the same cores."""

from __future__ import annotations

import threading
from contextlib import contextmanager
from typing import Iterator

_PARALLEL_SIZE = 1 << 18
"""Enough elements for torch to use its threads."""


@contextmanager
def without_spinning() -> Iterator[None]:
    """Idle OpenMP threads busy-wait. On shared cores, that makes each of torch's operators take milliseconds.

    GNU OpenMP cannot be told to stop once it is loaded, and timing needs its usual behaviour. But it stops by itself
    while it has more threads than there are cores. So this keeps a second, idle pool of threads.
    """
    import torch  # not at the top: the parent imports this file before it has set torch's variables

    has_team, done = threading.Event(), threading.Event()

    def keep_a_team() -> None:
        try:
            torch.ones(_PARALLEL_SIZE, device="cpu")
        finally:
            has_team.set()
        done.wait()

    keeper = threading.Thread(target=keep_a_team, daemon=True)
    keeper.start()
    has_team.wait()
    try:
        yield
    finally:
        done.set()
        keeper.join()
