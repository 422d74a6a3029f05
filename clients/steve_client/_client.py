"""The client whose methods wait."""

from __future__ import annotations

import contextlib
import math
import threading
from collections.abc import Callable, Iterable, Sequence
from queue import Empty, SimpleQueue
from time import monotonic
from typing import TYPE_CHECKING, Any

from ._api import Finish, only
from ._base_client import BaseClient, Session
from ._connection import LONGEST_WAIT, Connection
from ._endpoint import Endpoint
from ._errors import again, closed, failure
from ._events import (
    LOG,
    Backlog,
    Event,
    Subscriptions,
    Which,
    check_listener,
    event_in,
    for_content,
    no_event,
)
from ._messages import Request, seconds

if TYPE_CHECKING:
    from steve_commands import Commands, ExtraCommands
    from typing_extensions import Self


def _ringer(bell: SimpleQueue[None]) -> Callable[[None], None]:
    """Whoever always finds an event waiting never answers the bell, so it holds only one ring."""
    return lambda _: bell.put(None) if bell.empty() else None


class _ThreadSession(Session):
    def __init__(self, endpoint: Endpoint) -> None:
        self._reset()
        super().__init__(endpoint)
        try:
            endpoint.prepare()
            self.connect()
        except BaseException:
            endpoint.release()
            raise

    def _reset(self) -> None:
        self.connection: Connection | None = None
        self._bell: SimpleQueue[None] = SimpleQueue()
        self.subscriptions = Subscriptions(_ringer(self._bell))
        self.dispatcher: threading.Thread | None = None
        self._lock = threading.RLock()

    def connect(self) -> Connection:
        with self._lock:
            if self.connection is None:
                if self.is_closed:
                    raise closed()
                self.connection = Connection(*self.endpoint.open(), self.subscriptions.notify)
            return self.connection

    def listen(self) -> None:
        with self._lock:
            if self.dispatcher is None:
                read = self.connect().read_until_end
                threading.Thread(target=read, name="steve-reader", daemon=True).start()
                thread = threading.Thread(
                    target=self._dispatch, name="steve-listeners", daemon=True
                )
                thread.start()
                self.dispatcher = thread

    def subscribe(
        self, which: Which, target: Backlog | Callable[[Event], object], timeout: float | None
    ) -> Callable[[], None]:
        self.listen()
        connection, subscriptions = self.connect(), self.subscriptions
        number, request = subscriptions.add(which, target)

        def unsubscribe() -> None:
            farewell = subscriptions.remove(number)
            if farewell:
                connection.post(farewell)

        try:
            only(connection.ask((request,), timeout))
        except BaseException:
            unsubscribe()
            raise
        return unsubscribe

    def close(self) -> None:
        self.is_closed = True
        if self.connection:
            self.connection.close()
        self.endpoint.release()

    def disown(self) -> None:
        super().disown()
        if self.connection:
            self.connection.disown()
        self._reset()

    def _dispatch(self) -> None:
        """On a thread of its own, so that a listener may make requests."""
        subscriptions, bell = self.subscriptions, self._bell
        while not self.is_closed:
            notice = subscriptions.for_listeners.take()
            if notice is None:
                bell.get()
            elif notice.kind == "end":
                return
            else:
                for listener in subscriptions.listeners_of(notice):
                    try:
                        listener(*notice.args)
                    except (Exception, SystemExit):
                        LOG.exception("A listener failed.")


class EventStream:
    """Iterates over events, from when it was made until it is closed."""

    def __init__(self, client: SteveClient, which: Which, timeout: float | None) -> None:
        self._timeout = math.inf if timeout is None else seconds(timeout)
        self._bell: SimpleQueue[None] = SimpleQueue()
        self._backlog = Backlog(_ringer(self._bell))
        self.close = client._session.subscribe(which, self._backlog, client._timeout)
        self._subscriptions = client._session.subscriptions

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Event:
        if self._subscriptions.are_inherited:
            raise failure("ERR_STEVE_CLOSED", "These events go to the process that has forked.")
        deadline = monotonic() + self._timeout
        while (notice := self._backlog.take()) is None:
            time_left = deadline - monotonic()
            if time_left <= 0:
                raise no_event(self._timeout)
            with contextlib.suppress(Empty):
                self._bell.get(timeout=min(time_left, LONGEST_WAIT))
        event = event_in(notice)
        if event is None:
            raise StopIteration
        return event


class SteveClient(BaseClient[Any, None, str]):
    """A connection to RV, through the broker. Any thread may use it, and so may a forked child."""

    commands: Commands
    extra_commands: ExtraCommands
    _session: _ThreadSession

    def _make_session(self, endpoint: Endpoint) -> Session:
        return _ThreadSession(endpoint)

    def _ask_all(self, requests: Sequence[Request], timeout: float | None, finish: Finish) -> Any:
        session = self._session
        return finish((session.connection or session.connect()).ask(requests, timeout))

    def _ask_in_turn(self, requests: Iterable[Request], timeout: float | None) -> None:
        for request in requests:
            self._ask_all((request,), timeout, only)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def on(
        self, event: Which, listener: Callable[[Event], object], *, timeout: float | None = None
    ) -> Callable[[], None]:
        """Calls `listener` with each Event, in order, on a thread of the client's.

        Returns a function that unsubscribes.
        """
        check_listener(listener)
        return self._session.subscribe(event, listener, self._limit(timeout))

    def subscribe(
        self, event: Which, listener: Callable[[Any], object], *, timeout: float | None = None
    ) -> Callable[[], None]:
        """As on(), for a listener that wants only the content."""
        return self.on(event, for_content(listener), timeout=timeout)

    def events(self, event: Which, *, timeout: float | None = None) -> EventStream:
        """`timeout` is the longest wait for the next event. By default there is none."""
        return EventStream(self, event, timeout)

    def once(self, event: Which, *, timeout: float | None = None) -> Event:
        """Waits for the next such event."""
        with self.events(event, timeout=timeout) as events:
            for first in events:
                return first
        raise closed()

    def wait_closed(self) -> None:
        """Keeps a program that only listens running. Raises if the broker is lost."""
        session = self._session
        session.listen()
        while session.dispatcher and session.dispatcher.is_alive():
            session.dispatcher.join(LONGEST_WAIT)
        reason = session.connect().conversation.ended
        if reason and not session.is_closed:
            raise again(reason)

    def close(self) -> None:
        """Fails what is pending, and ends a private broker. RV keeps running."""
        self._session.close()
