"""The client for asyncio."""

from __future__ import annotations

import asyncio
import inspect
import math
import socket
from collections.abc import Callable, Coroutine, Generator, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ._api import Finish, only
from ._async_connection import AsyncConnection
from ._base_client import BaseClient, Session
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
from ._protocol import Greeting

if TYPE_CHECKING:
    from steve_commands import AsyncCommands, AsyncExtraCommands
    from typing_extensions import Self


class _Bell:
    """An asyncio.Event that can be made before there is a loop, which Python 3.9's cannot."""

    def __init__(self) -> None:
        self._rung: asyncio.Event | None = None

    def ring(self, _: None) -> None:
        rung, self._rung = self._rung, None
        if rung:
            rung.set()

    async def wait(self) -> None:
        self._rung = self._rung or asyncio.Event()
        await self._rung.wait()


class _LoopSession(Session):
    def __init__(self, endpoint: Endpoint) -> None:
        self._bell = _Bell()
        self.subscriptions = Subscriptions(self._bell.ring)
        self.connection: AsyncConnection | None = None
        self.dispatcher: asyncio.Task[None] | None = None
        self._opening: asyncio.Lock | None = None
        super().__init__(endpoint)

    async def connect(self) -> AsyncConnection:
        loop = asyncio.get_running_loop()
        if self.subscriptions.are_inherited or (
            self.connection and self.connection.loop is not loop
        ):
            message = "This client belongs to another event loop or process. Make a new one."
            raise failure("ERR_STEVE_CLOSED", message)
        if self.connection:
            return self.connection
        self._opening = self._opening or asyncio.Lock()
        async with self._opening:
            if self.is_closed:
                raise closed()
            self.connection = self.connection or await self._open(loop)
        if self.is_closed:
            self.connection.close()
        self.dispatcher = self.dispatcher or loop.create_task(self._dispatch())
        return self.connection

    async def _open(self, loop: asyncio.AbstractEventLoop) -> AsyncConnection:
        self.endpoint.prepare()
        dialling = loop.run_in_executor(None, self.endpoint.open)
        try:
            opened, greeting = await asyncio.shield(dialling)
            connection = AsyncConnection(greeting, self.subscriptions.notify)
            await loop.create_connection(lambda: connection, sock=opened)
        except BaseException:
            dialling.add_done_callback(_hang_up)
            await asyncio.to_thread(self.endpoint.release)
            raise
        return connection

    def listen(self) -> None:
        """The loop always does."""

    async def subscribe(
        self, which: Which, target: Backlog | Callable[[Event], object], timeout: float | None
    ) -> Callable[[], None]:
        connection = await self.connect()
        number, request = self.subscriptions.add(which, target)

        def unsubscribe() -> None:
            farewell = self.subscriptions.remove(number)
            if farewell:
                connection.post(farewell)

        try:
            only(await connection.ask((request,), timeout))
        except BaseException:
            unsubscribe()
            raise
        return unsubscribe

    async def close(self) -> None:
        self.is_closed = True
        if self.connection and not self.subscriptions.are_inherited:
            self.connection.close()
            await self.connection.gone.wait()
            if self.dispatcher and self.dispatcher is not asyncio.current_task():
                self.dispatcher.cancel()
        if self.endpoint.broker:
            await asyncio.to_thread(self.endpoint.release)

    async def _dispatch(self) -> None:
        while not self.is_closed:
            notice = self.subscriptions.for_listeners.take()
            if notice is None:
                await self._bell.wait()
            elif notice.kind == "end":
                return
            else:
                for listener in self.subscriptions.listeners_of(notice):
                    try:
                        result = listener(*notice.args)
                        if inspect.iscoroutine(result):
                            await result
                    except Exception:
                        LOG.exception("A listener failed.")


def _hang_up(dialling: asyncio.Future[tuple[socket.socket, Greeting]]) -> None:
    if not dialling.cancelled() and not dialling.exception():
        dialling.result()[0].close()


class AsyncEventStream:
    """Iterates over events, from when it is entered or first read until it is closed."""

    def __init__(self, client: AsyncSteveClient, which: Which, timeout: float | None) -> None:
        self._client = client
        self._which = which
        self._timeout = math.inf if timeout is None else seconds(timeout)
        self._bell = _Bell()
        self._backlog = Backlog(self._bell.ring)
        self._unsubscribe: Callable[[], None] | None = None

    async def __aenter__(self) -> Self:
        if self._unsubscribe is None:
            session, timeout = self._client._session, self._client._timeout
            self._unsubscribe = await session.subscribe(self._which, self._backlog, timeout)
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Event:
        await self.__aenter__()
        try:
            timeout = None if self._timeout == math.inf else self._timeout
            while self._backlog.is_empty():
                await asyncio.wait_for(self._filled(), timeout)
        except asyncio.TimeoutError:
            raise no_event(self._timeout) from None
        notice = self._backlog.take()
        event = notice and event_in(notice)
        if not event:
            raise StopAsyncIteration
        return event

    async def _filled(self) -> None:
        if self._backlog.is_empty():
            await self._bell.wait()

    def close(self) -> None:
        if self._unsubscribe:
            self._unsubscribe()


class AsyncSteveClient(
    BaseClient[Coroutine[Any, Any, Any], Coroutine[Any, Any, None], Coroutine[Any, Any, str]]
):
    """SteveClient for one event loop. It connects at `async with`, `await` or its first request."""

    commands: AsyncCommands
    extra_commands: AsyncExtraCommands
    _session: _LoopSession

    def _make_session(self, endpoint: Endpoint) -> Session:
        return _LoopSession(endpoint)

    async def _ask_all(
        self, requests: Sequence[Request], timeout: float | None, finish: Finish
    ) -> Any:
        connection = await self._session.connect()
        return finish(await connection.ask(requests, timeout))

    async def _ask_in_turn(self, requests: Iterable[Request], timeout: float | None) -> None:
        for request in requests:
            await self._ask_all((request,), timeout, only)

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> Self:
        await self._session.connect()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def on(
        self, event: Which, listener: Callable[[Event], object], *, timeout: float | None = None
    ) -> Callable[[], None]:
        """Calls `listener` with each Event, in order. One that is a coroutine function is awaited.

        Returns a function that unsubscribes.
        """
        check_listener(listener)
        return await self._session.subscribe(event, listener, self._limit(timeout))

    async def subscribe(
        self, event: Which, listener: Callable[[Any], object], *, timeout: float | None = None
    ) -> Callable[[], None]:
        """As on(), for a listener that wants only the content."""
        return await self.on(event, for_content(listener), timeout=timeout)

    def events(self, event: Which, *, timeout: float | None = None) -> AsyncEventStream:
        """`timeout` is the longest wait for the next event. By default there is none."""
        return AsyncEventStream(self, event, timeout)

    async def once(self, event: Which, *, timeout: float | None = None) -> Event:
        """Waits for the next such event."""
        async with self.events(event, timeout=timeout) as events:
            async for first in events:
                return first
        raise closed()

    async def wait_closed(self) -> None:
        """Keeps a program that only listens running. Raises if the broker is lost."""
        session = self._session
        conversation = (await session.connect()).conversation
        await asyncio.wait([session.dispatcher] if session.dispatcher else [])
        if conversation.ended and not session.is_closed:
            raise again(conversation.ended)

    async def close(self) -> None:
        """Fails what is pending, and ends a private broker. RV keeps running."""
        await self._session.close()
