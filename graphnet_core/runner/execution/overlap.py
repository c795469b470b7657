"""Several jobs on one slot. They load and compile side by side, and are timed alone.

A job enters and gets a seat. It is busy while it loads and compiles. Before it calls a model, it asks for a turn. The
manager then orders the other jobs' parents to hold their workers, which stops them with SIGSTOP. Once no job is busy,
the turn begins. When it ends the others go on, and the job leaves after its record is saved.
"""

from __future__ import annotations

import threading
from collections import deque
from typing import Callable

from graphnet_core.protocol import messages

MOST_JOBS = 4
"""More would gain little: each needs a parent process and memory, and they are still timed one at a time."""

SendOrder = Callable[[bytes], None]


class SharedSlot:
    """Each job's thread calls it with that job's `Seat`, and may have to wait."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._changed = threading.Condition()
        self._seats: set[Seat] = set()
        self._busy: set[Seat] = set()
        """The jobs that may be using the cores now. A turn begins only when there is none."""
        self._turns: deque[Seat] = deque()
        """The first has its turn, once nothing is busy."""
        self._want_all_memory: deque[Seat] = deque()
        """The jobs that want all the memory. The first gets it, once no other job has a seat."""
        self._order_senders: dict[Seat, SendOrder] = {}
        self._closed = False

    def enter(self) -> Seat:
        seat = Seat(self)
        with self._changed:
            self._wait(lambda: not self._turns and not self._want_all_memory)
            self._seats.add(seat)
            self._busy.add(seat)
        return seat

    def wait_until_alone(self, seat: Seat) -> None:
        """Returns when all other jobs have left. No other enters until this one leaves."""
        with self._changed:
            self._want_all_memory.append(seat)
            self._remove(seat)
            self._wait(lambda: self._want_all_memory[0] is seat and not self._seats)
            self._seats.add(seat)

    def leave(self, seat: Seat) -> None:
        with self._changed:
            if seat in self._want_all_memory:
                self._want_all_memory.remove(seat)
            self._remove(seat)

    def close(self) -> None:
        """Whoever waits gets an `InterruptedError`."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def on_message(self, seat: Seat, message: messages.Message | None, send: SendOrder) -> None:
        """Follows a job's worker, and gives orders to its parent. None means that the parent is lost.

        It blocks while the worker waits for its turn, or is held.
        """
        with self._changed:
            if isinstance(message, messages.WorkerStarted):
                self._order_senders[seat] = send
                self._become_busy(seat)
            elif isinstance(message, messages.TurnWanted):
                self._wait_for_turn(seat)
                send(messages.TAKE_TURN)
            elif isinstance(message, messages.TurnEnded):
                self._become_busy(seat)
            elif isinstance(message, messages.Held):
                self._busy.discard(seat)
                self._changed.notify_all()
                self._wait(lambda: not self._turns)
                self._busy.add(seat)
                send(messages.GO_ON)
            elif message is None or isinstance(message, messages.WorkerEnded):
                self._order_senders.pop(seat, None)
                self._become_busy(seat)

    def _wait_for_turn(self, seat: Seat) -> None:
        self._busy.discard(seat)
        if seat not in self._turns:  # a worker that starts again asks again
            self._turns.append(seat)
        for other in self._busy:
            self._hold(other)
        self._changed.notify_all()
        self._wait(lambda: self._turns[0] is seat and not self._busy)

    def _become_busy(self, seat: Seat) -> None:
        if seat in self._turns:
            self._turns.remove(seat)
        self._busy.add(seat)
        if self._turns:
            self._hold(seat)
        self._changed.notify_all()

    def _hold(self, seat: Seat) -> None:
        """A job without a worker cannot be held. It stays busy until it has one, or leaves."""
        if seat in self._order_senders:
            self._order_senders[seat](messages.HOLD)

    def _remove(self, seat: Seat) -> None:
        self._seats.discard(seat)
        self._busy.discard(seat)
        self._changed.notify_all()

    def _wait(self, condition: Callable[[], bool]) -> None:
        self._changed.wait_for(lambda: self._closed or condition())
        if self._closed:
            raise InterruptedError


class Seat:
    """One job's place on a `SharedSlot`."""

    def __init__(self, slot: SharedSlot) -> None:
        self.slot = slot
