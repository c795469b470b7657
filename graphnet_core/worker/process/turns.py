"""A worker that shares its cores: how its parent holds it, and how it learns of that."""

from __future__ import annotations

import os
import select
import signal
import socket
import struct
import time
from contextlib import suppress

import psutil

from graphnet_core.protocol.messages import HOLD, TAKE_TURN

_RELEASE = struct.Struct("d?")
"""What a worker finds in its pipe after a hold: how long that was, and whether it now has its turn."""


class WorkerPauser:
    """The parent's side."""

    def __init__(self, orders: socket.socket, resume_pipe: int) -> None:
        self.orders = orders
        self._resume_pipe = resume_pipe
        self.held_s = 0.0
        while select.select([orders], [], [], 0)[0]:  # orders for the last worker, which came too late
            self.next_order()

    def next_order(self) -> bytes:
        order = self.orders.recv(1)
        if not order:
            raise ConnectionError("the manager has ended")
        return order

    def hold(self, manager: socket.socket, held_message: bytes) -> None:
        """Stops the worker and all that it started, tells the manager, and waits for the order to go on."""
        began = time.monotonic()
        stopped = _stop_descendants()
        manager.sendall(held_message)
        while (order := self.next_order()) == HOLD:  # it is held already
            pass
        seconds = time.monotonic() - began
        self.held_s += seconds
        with suppress(OSError):  # the worker has ended
            os.write(self._resume_pipe, _RELEASE.pack(seconds, order == TAKE_TURN))
        for process in stopped:
            with suppress(psutil.Error):
                process.send_signal(signal.SIGCONT)


def _stop_descendants() -> set[psutil.Process]:
    """A process may start another before it stops, so this goes on until there is no new one."""
    stopped: set[psutil.Process] = set()
    while running := [child for child in psutil.Process().children(recursive=True) if child not in stopped]:
        for process in running:
            with suppress(psutil.Error):
                process.send_signal(signal.SIGSTOP)
        stopped.update(running)
    return stopped


class PauseClock:
    """The worker's side."""

    def __init__(self, pipe: int) -> None:
        os.set_inheritable(pipe, False)
        self._pipe = pipe
        self._held_s = 0.0

    def wait_for_turn(self) -> None:
        while not self._read_one():
            pass

    def clock(self) -> float:
        """Seconds, which stand still while the worker is held."""
        while True:
            now = time.perf_counter()
            # The parent reports a hold before it lets us go on. So with an empty pipe, all before `now` are counted.
            if not select.select([self._pipe], [], [], 0)[0]:
                return now - self._held_s
            self._read_one()

    def _read_one(self) -> bool:
        seconds, has_turn = _RELEASE.unpack(os.read(self._pipe, _RELEASE.size))
        self._held_s += seconds
        return has_turn
