"""What waits to be sent. Its owner may give up at any moment, and the stream stays whole."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable

from ._messages import ENDING, VOID_ENDING


class Parcel:
    """The lines of some requests."""

    __slots__ = ("data", "sent")

    def __init__(self, data: bytes) -> None:
        self.data = data
        #: The size of each piece that has gone.
        self.sent: list[int] = []


class Outbox:
    def __init__(self) -> None:
        self._parcels: deque[Parcel] = deque()
        self._lock = threading.RLock()
        self.add = self._parcels.append

    def flush(self, send: Callable[[memoryview], int]) -> bool:
        """Sends until `send` raises BlockingIOError, and returns whether anything is left."""
        parcels = self._parcels
        with self._lock:
            while parcels:
                parcel = parcels[0]
                rest = memoryview(parcel.data)[sum(parcel.sent) :]
                try:
                    # No bytecode runs between the sending and the counting, so neither does Ctrl-C.
                    parcel.sent.extend(map(send, (rest,) if rest else ()))
                except BlockingIOError:
                    return True
                if sum(parcel.sent) == len(parcel.data):
                    parcels.popleft()
        return False

    def withdraw(self, parcel: Parcel) -> None:
        """Keeps what has not gone from ever running. A line that has begun must still be ended."""
        with self._lock:
            data, sent = parcel.data, sum(parcel.sent)
            end = data.index(b"\n", sent - 1) + 1 if sent else 0
            ending = end - len(ENDING)
            parcel.data = data[:ending] + VOID_ENDING if sent <= ending else data[:end]
