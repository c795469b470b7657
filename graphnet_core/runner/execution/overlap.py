"""Several jobs on one slot. They load and compile side by side, and all others are held while one of them times."""

from __future__ import annotations

import threading
from collections import deque
from typing import Callable

from graphnet_core.protocol import messages

MOST_JOBS = 4
"""Each has a parent process and a share of the memory, and timing takes as long however many there are."""

SendOrder = Callable[[bytes], None]


class SharedSlot:
    """Each job's thread calls it with that job's `Seat`, and may have to wait."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._changed = threading.Condition()
        self._seats: set[Seat] = set()
        self._busy: set[Seat] = set()
        """The jobs that may be using the cores without a turn. So may their parents, and the manager for them."""
        self._turns: deque[Seat] = deque()
        """The first has its turn, once nothing is busy."""
        self._whole: deque[Seat] = deque()
        """The jobs that want all the memory. The first gets it, once no other job has a seat."""
        self._orders: dict[Seat, SendOrder] = {}
        self._closed = False

    def enter(self) -> Seat:
        seat = Seat(self)
        with self._changed:
            self._wait(lambda: not self._turns and not self._whole)
            self._seats.add(seat)
            self._busy.add(seat)
        return seat

    def take_whole(self, seat: Seat) -> None:
        """Returns when all other jobs have left. No other enters until this one leaves."""
        with self._changed:
            self._whole.append(seat)
            self._stand_up(seat)
            self._wait(lambda: self._whole[0] is seat and not self._seats)
            self._seats.add(seat)

    def leave(self, seat: Seat) -> None:
        with self._changed:
            if seat in self._whole:
                self._whole.remove(seat)
            self._stand_up(seat)

    def close(self) -> None:
        """Whoever waits gets an `InterruptedError`."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def hear(self, seat: Seat, message: messages.Message | None, send: SendOrder) -> None:
        """Follows a job's worker, and gives orders to its parent. None means that the parent is lost."""
        with self._changed:
            if isinstance(message, messages.WorkerStarted):
                self._orders[seat] = send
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
                self._orders.pop(seat, None)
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
        if seat in self._orders:
            self._orders[seat](messages.HOLD)

    def _stand_up(self, seat: Seat) -> None:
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
