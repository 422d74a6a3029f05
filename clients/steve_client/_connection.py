"""Moves a conversation's bytes with the threads that wait for it.

Handing a reply from one thread to another would cost as much as RV's whole answer. So a caller
reads the socket itself, and while it does, it reads for all the others.
"""

from __future__ import annotations

import contextlib
import select
import socket
import sys
import threading
from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue
from typing import Any

from ._messages import Request
from ._protocol import CHUNK_BYTES, Conversation, Greeting

#: No wait is longer, since on Windows Ctrl-C does not end one.
LONGEST_WAIT = 0.25


class Connection:
    def __init__(
        self, opened: socket.socket, greeting: Greeting, notify: Callable[[str, Any], object]
    ) -> None:
        self.conversation = Conversation(greeting, notify)
        self._socket = opened
        #: Closed under a thread that uses it, the socket's number could pass to another file.
        self._in_use = threading.RLock()
        #: Has the key "reader" while a thread is. Unlike a lock, it always tells which.
        self._turn: dict[str, int] = {}
        self._waiting: set[SimpleQueue[None]] = set()

    def ask(self, requests: Sequence[Request], timeout: float | None) -> list[Any]:
        conversation = self.conversation
        bell: SimpleQueue[None] = SimpleQueue()
        exchange = conversation.prepare(requests, timeout, bell.put)
        try:
            self._waiting.add(bell)
            conversation.begin(exchange)
            while not exchange.is_done():
                time_left = conversation.time_left(exchange)
                if time_left > 0:
                    self._advance(bell, min(time_left, LONGEST_WAIT))
                else:
                    conversation.expire(exchange)
            self._step_aside(bell)
        except BaseException:
            conversation.abandon(exchange)
            if self._turn.get("reader") == threading.get_ident():
                conversation.digest(thoroughly=True)
            self._step_aside(bell)
            raise
        return exchange.results()

    def post(self, request: Request) -> None:
        self.conversation.post(request)
        self._flush()

    def read_until_end(self) -> None:
        """For a thread of its own, once the broker may speak without being asked."""
        bell: SimpleQueue[None] = SimpleQueue()
        self._waiting.add(bell)
        while not self.conversation.ended:
            self._advance(bell, LONGEST_WAIT)

    def close(self) -> None:
        self.conversation.end()
        self._hang_up()

    def disown(self) -> None:
        """For the child of a fork, whose parent goes on using the socket."""
        self._socket.close()

    def _advance(self, bell: SimpleQueue[None], seconds: float) -> None:
        has_unsent = self._flush()
        thread = threading.get_ident()
        is_reader = self._turn.setdefault("reader", thread) == thread
        # If the bell has rung, the last reader may have taken the very reply that this one awaits.
        if not (is_reader or has_unsent) or not bell.empty():
            with contextlib.suppress(Empty):
                bell.get(timeout=seconds)
        elif _wait(self._socket, is_reader, has_unsent, seconds) and is_reader:
            self._receive()

    def _flush(self) -> bool:
        try:
            with self._in_use:
                return self.conversation.outbox.flush(self._socket.send)
        except OSError as error:
            _raise_if_foreign(error)
            return False  # The reader will find the end, and perhaps the broker's reason first.

    def _receive(self) -> None:
        conversation = self.conversation
        try:
            with self._in_use:
                # No bytecode runs between the receiving and the keeping, so neither does Ctrl-C.
                conversation.inbox.extend(map(self._socket.recv, (CHUNK_BYTES,)))
        except BlockingIOError:
            return
        except OSError as error:
            _raise_if_foreign(error)
            conversation.inbox.append(b"")
        if conversation.inbox[-1]:
            conversation.digest()
        else:
            conversation.lose()
        if conversation.ended:
            self._hang_up()

    def _step_aside(self, bell: SimpleQueue[None]) -> None:
        self._waiting.discard(bell)
        if self._turn.get("reader") == threading.get_ident():
            del self._turn["reader"]
        if self._waiting and not self._turn:
            for successor in list(self._waiting)[:1]:
                successor.put(None)

    def _hang_up(self) -> None:
        with self._in_use:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
            self._socket.close()


def _raise_if_foreign(error: OSError) -> None:
    """A signal handler's TimeoutError, for one, says nothing of the socket."""
    if error.errno is None:
        raise error


def _wait(opened: socket.socket, to_read: bool, to_write: bool, seconds: float) -> bool:
    """Returns whether there may be something to read."""
    descriptor = opened.fileno()
    if descriptor < 0:
        return True
    if sys.platform != "win32" and hasattr(select, "poll"):
        # select() cannot take a descriptor above 1023, except on Windows, which has no poll().
        poll = select.poll()
        poll.register(descriptor, select.POLLIN * to_read | select.POLLOUT * to_write)
        return bool(poll.poll(seconds * 1000))
    try:
        return any(select.select([descriptor] * to_read, [descriptor] * to_write, [], seconds))
    except OSError as error:
        _raise_if_foreign(error)
        return True  # Another thread has closed it.
