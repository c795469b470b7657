"""Telling other runs on this machine which cores, GPUs and other accelerators are taken."""

from __future__ import annotations

import errno
import socket
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Callable, Iterable, Iterator, Sequence

from graphnet_core.common.errors import UsageError

POLL_S = 0.1


def claim(name: str, held: ExitStack) -> bool:
    """False if another run has it. The claim is an abstract socket's name, which is freed with its process."""
    if sys.platform != "linux":
        return True
    with ExitStack() as attempt:
        try:
            attempt.enter_context(socket.socket(socket.AF_UNIX)).bind(f"\0graphnet-{name}")
        except OSError as error:
            return error.errno != errno.EADDRINUSE
        held.push(attempt.pop_all())
    return True


@contextmanager
def turn_on(names: Iterable[str], on_wait: Callable[[], None]) -> Iterator[None]:
    """Wait until no other run has a turn on any of these cores and devices, and hold them for the block.

    A run first claims to be next. So one that has just had its turn cannot take another ahead of a run that waits.
    """
    with ExitStack() as turn:
        with ExitStack() as queue:
            for kind, held in (("next", queue), ("turn", turn)):
                for name in sorted(names):
                    while not claim(f"{kind}-{name}", held):
                        on_wait()
                        time.sleep(POLL_S)
        yield


@dataclass
class DeviceClaim:
    name: str
    slot: int
    shared: bool
    """Another run holds this device, and no other was free."""
    held: ExitStack = field(repr=False)
    users: int = 0


class DeviceClaims:
    """The devices of one run. The backends of a slot take turns on one device, and slots never share."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        """Hold it while taking and trying a device: some can be opened by only one process at a time."""
        self._claims: dict[str, DeviceClaim] = {}

    def take(self, slot: int, names: Sequence[str]) -> DeviceClaim:
        """The one of `names` that the slot has already, or else the first that is free."""
        own = [found for found in self._claims.values() if found.slot == slot and found.name in names]
        chosen = own[0] if own else self._new_claim(slot, names)
        self._claims[chosen.name] = chosen
        chosen.users += 1
        return chosen

    def _new_claim(self, slot: int, names: Sequence[str]) -> DeviceClaim:
        left = [name for name in names if name not in self._claims]
        if not left:
            raise UsageError(
                f"Each job needs a GPU or accelerator of its own, and there are {len(names)}. Lower --jobs."
            )
        held = ExitStack()
        for name in left:
            if claim(name, held):
                return DeviceClaim(name, slot, False, held)
        return DeviceClaim(left[0], slot, True, held)

    def names(self, slot: int) -> list[str]:
        return [found.name for found in self._claims.values() if found.slot == slot]

    def give_back(self, taken: DeviceClaim) -> None:
        taken.users -= 1
        if not taken.users:
            self._claims.pop(taken.name).held.close()

    def close(self) -> None:
        for taken in self._claims.values():
            taken.held.close()
