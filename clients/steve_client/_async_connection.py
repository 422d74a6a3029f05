"""Moves a conversation's bytes with asyncio."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Callable, Sequence
from typing import Any, cast

from ._messages import Request
from ._protocol import CHUNK_BYTES, Conversation, Exchange, Greeting

# What the transport has taken cannot be withdrawn, so it gets little at a time.
_PIECE_BYTES = 256 * 1024


class AsyncConnection(asyncio.BufferedProtocol):
    _transport: asyncio.Transport

    def __init__(self, greeting: Greeting, notify: Callable[[str, Any], object]) -> None:
        self.conversation = Conversation(greeting, notify)
        self.loop = asyncio.get_running_loop()
        self.gone = asyncio.Event()
        self._exchanges: set[Exchange] = set()
        self._chunk = memoryview(bytearray(CHUNK_BYTES))
        self._pieces: list[memoryview] = []
        self._room = _PIECE_BYTES
        self._is_paused = False
        self._flush_is_due = False
        #: One timer serves all the requests that have no timeout of their own.
        self._watchdog: asyncio.TimerHandle | None = None

    async def ask(self, requests: Sequence[Request], timeout: float | None) -> list[Any]:
        conversation = self.conversation
        done: asyncio.Future[None] = self.loop.create_future()

        def wake(_: None) -> None:
            if not done.done():
                done.set_result(None)

        exchange = conversation.prepare(requests, timeout, wake)
        timer = None
        try:
            conversation.begin(exchange)
            self._exchanges.add(exchange)
            self._flush_soon()
            if timeout is None:
                self._watchdog = self._watchdog or self.loop.call_later(1, self._watch)
            elif timeout != math.inf:
                timer = self.loop.call_later(timeout, conversation.expire, exchange)
            if requests:
                await done
        except BaseException:
            conversation.abandon(exchange)
            raise
        finally:
            self._exchanges.discard(exchange)
            if timer:
                timer.cancel()
        return exchange.results()

    def post(self, request: Request) -> None:
        self.conversation.post(request)
        self._flush()

    def close(self) -> None:
        self.conversation.end()
        self._transport.abort()

    def _watch(self) -> None:
        for exchange in self._exchanges:
            if exchange.timeout is None and self.conversation.time_left(exchange) <= 0:
                self.conversation.expire(exchange)
        self._watchdog = self.loop.call_later(1, self._watch) if self._exchanges else None

    def _flush_soon(self) -> None:
        """A lone request goes at once. Those that follow it in one turn of the loop go together."""
        if len(self._exchanges) == 1:
            self._flush()
        elif not self._flush_is_due:
            self._flush_is_due = True
            self.loop.call_soon(self._flush)

    def _flush(self) -> None:
        self._flush_is_due = False
        has_more = True
        while has_more and not (self._is_paused or self._transport.is_closing()):
            self._pieces, self._room = [], _PIECE_BYTES
            has_more = self.conversation.outbox.flush(self._gather)
            self._transport.write(b"".join(self._pieces))
        self._pieces = []

    def _gather(self, data: memoryview) -> int:
        if not self._room:
            raise BlockingIOError
        piece = data[: self._room]
        self._pieces.append(piece)
        self._room -= len(piece)
        return len(piece)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)

    def pause_writing(self) -> None:
        self._is_paused = True

    def resume_writing(self) -> None:
        self._is_paused = False
        self._flush()

    def get_buffer(self, size_hint: int) -> memoryview:
        return self._chunk

    def buffer_updated(self, size: int) -> None:
        self.conversation.inbox.append(bytes(self._chunk[:size]))
        try:
            self.conversation.digest()
        except KeyboardInterrupt:
            self.conversation.digest(thoroughly=True)
            raise
        if self.conversation.ended:
            self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self.conversation.lose()
        self.gone.set()
