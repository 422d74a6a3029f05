"""One conversation with the broker, whoever moves its bytes.

Ctrl-C can strike between any two steps here. So each step either happens at once or may be
repeated, and what comes next is always read from the state.
"""

from __future__ import annotations

import io
import itertools
from collections import deque
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any, NamedTuple

from ._errors import SteveError, again, closed, failure, from_response
from ._messages import Request, read_message, seconds, write_request
from ._outbox import Outbox, Parcel

#: How long after its own default timeout a silent broker counts as hung.
GRACE_SECONDS = 5.0
#: For one read. From 128 KiB on, malloc would map and unmap pages for each.
CHUNK_BYTES = 96 * 1024


class Greeting(NamedTuple):
    """What the broker says of itself."""

    timeout: float
    longest_request: int

    @classmethod
    def read(cls, hello: dict[str, Any]) -> Greeting:
        return cls(seconds(hello["timeout"] / 1000), hello["longestRequest"])


class Exchange:
    """Requests that go together, and their outcomes: each a result or a SteveError."""

    __slots__ = ("ids", "outcomes", "parcel", "started", "timeout", "wake")

    def __init__(
        self, ids: list[int], parcel: Parcel, timeout: float | None, wake: Callable[[None], object]
    ) -> None:
        self.ids = ids
        self.parcel = parcel
        self.timeout = timeout
        self.wake = wake
        self.started = monotonic()
        self.outcomes: dict[int, Any] = {}

    def is_done(self) -> bool:
        return len(self.outcomes) == len(self.ids)

    def results(self) -> list[Any]:
        return list(map(self.outcomes.__getitem__, self.ids))


class Conversation:
    def __init__(self, greeting: Greeting, notify: Callable[[str, Any], object]) -> None:
        """`notify` gets each notification, and at last "end" with its reason, if it has one."""
        self.outbox = Outbox()
        #: What has come in and is not yet dealt with. Add to it, and call digest().
        self.inbox: deque[bytes] = deque()
        self.ended: SteveError | None = None
        self._greeting = greeting
        self._notify = notify
        self._ids = itertools.count(1)
        self._pending: dict[int, Exchange] = {}
        self._last_answer = 0.0
        self._parting_words: SteveError | None = None

    def prepare(
        self, requests: Sequence[Request], timeout: float | None, wake: Callable[[None], object]
    ) -> Exchange:
        """`wake` is called once the exchange is done, and perhaps again."""
        ids, lines = [], []
        for request in requests:
            ids.append(next(self._ids))
            lines.append(write_request(ids[-1], request, timeout))
            # The broker would hang up.
            if len(lines[-1]) > self._greeting.longest_request:
                limit = f"the broker takes {self._greeting.longest_request:,}"
                message = f"The request has {len(lines[-1]):,} bytes, and {limit}."
                raise failure("ERR_STEVE_LIMIT", message)
        return Exchange(ids, Parcel(b"".join(lines)), timeout, wake)

    def begin(self, exchange: Exchange) -> None:
        for request_id in exchange.ids:
            self._pending[request_id] = exchange
        if self.ended:
            raise again(self.ended)
        self.outbox.add(exchange.parcel)

    def post(self, request: Request) -> None:
        """For a request whose answer nobody waits for."""
        if not self.ended:
            self.outbox.add(Parcel(write_request(next(self._ids), request, seconds(0))))

    def abandon(self, exchange: Exchange) -> None:
        self.outbox.withdraw(exchange.parcel)
        for request_id in exchange.ids:
            self._pending.pop(request_id, None)

    def time_left(self, exchange: Exchange) -> float:
        """Without a timeout of its own, a request is timed by the broker, unless that hangs."""
        if exchange.timeout is not None:
            return exchange.started + exchange.timeout - monotonic()
        since = max(exchange.started, self._last_answer)
        return since + self._greeting.timeout + GRACE_SECONDS - monotonic()

    def expire(self, exchange: Exchange) -> None:
        message = "The broker has stopped answering."
        if exchange.timeout is not None:
            message = f"No answer came within {exchange.timeout:g} seconds."
        self.abandon(exchange)
        _fail(exchange, failure("ERR_STEVE_TIMEOUT", message))

    def digest(self, *, thoroughly: bool = False) -> None:
        """Deals with each whole line. Only after an interruption can one be in an earlier chunk."""
        if not (thoroughly or b"\n" in self.inbox[-1]):
            return
        lines = self.inbox = deque(io.BytesIO(b"".join(self.inbox)))
        self._last_answer = monotonic()
        while lines and lines[0].endswith(b"\n"):
            try:
                self._take(read_message(lines[0]))
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                message = f"Cannot read the broker's message: {error!r}"
                self.end(failure("ERR_STEVE_PROTOCOL", message))
            lines.popleft()

    def _take(self, message: dict[str, Any]) -> None:
        if "method" in message:
            self._notify(message["method"], message["params"])
            return
        request_id = message["id"]
        outcome = from_response(message["error"]) if "error" in message else message["result"]
        exchange = self._pending.get(request_id)
        if exchange:
            exchange.outcomes[request_id] = outcome
            self._pending.pop(request_id, None)
            if exchange.is_done():
                exchange.wake(None)
        elif request_id is None:
            self._parting_words = outcome

    def lose(self) -> None:
        lost = failure("ERR_STEVE_CLOSED", "The connection to the broker was lost.")
        self.end(self._parting_words or lost)

    def end(self, reason: SteveError | None = None) -> None:
        is_news = not self.ended
        self.ended = self.ended or reason or closed()
        for exchange in set(self._pending.copy().values()):
            _fail(exchange, self.ended)
        if is_news:
            self._notify("end", reason)


def _fail(exchange: Exchange, reason: SteveError) -> None:
    for request_id in exchange.ids:
        exchange.outcomes.setdefault(request_id, again(reason))
    exchange.wake(None)
