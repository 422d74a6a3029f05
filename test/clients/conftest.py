from __future__ import annotations

import asyncio
import contextlib
import functools
import inspect
import threading
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from fakes import FakeBroker, FakeRV
from steve_client import AsyncEventStream, AsyncSteveClient, SteveClient


class Waited:
    """Gives an AsyncSteveClient the face of a SteveClient, so that one test serves both."""

    def __init__(self, target: Any, loop: asyncio.AbstractEventLoop) -> None:
        self._target = target
        self._loop = loop

    def _wrap(self, value: Any) -> Any:
        is_ours = type(value).__module__.startswith("steve_client") and not isinstance(value, tuple)
        return Waited(value, self._loop) if is_ours or callable(value) else value

    def __getattr__(self, name: str) -> Any:
        return self._wrap(getattr(self._target, name))

    def __call__(self, *args: Any, **named: Any) -> Any:
        async def run() -> Any:
            result = self._target(*args, **named)
            if isinstance(result, AsyncEventStream):
                return await result.__aenter__()
            return await result if inspect.isawaitable(result) else result

        return self._wrap(asyncio.run_coroutine_threadsafe(run(), self._loop).result())

    def __enter__(self) -> Any:
        return self.__getattr__("__aenter__")()

    def __exit__(self, *exception: object) -> None:
        self.__getattr__("__aexit__")(*exception)

    def __iter__(self) -> Waited:
        return self

    def __next__(self) -> Any:
        try:
            return self.__getattr__("__anext__")()
        except StopAsyncIteration:
            raise StopIteration from None


@pytest.fixture(params=["sync", "async"])
def client_class(request: pytest.FixtureRequest) -> Iterator[Any]:
    if request.param == "sync":
        yield SteveClient
        return
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    yield Waited(AsyncSteveClient, loop)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture
def closing() -> Iterator[Callable[[Any], Any]]:
    """Closes what it is given when the test ends."""
    with contextlib.ExitStack() as stack:
        yield lambda thing: stack.enter_context(contextlib.closing(thing))


@pytest.fixture(scope="module")
def shared_broker() -> Iterator[tuple[FakeRV, Callable[..., Any]]]:
    """Starting Node for each test would take most of their time."""
    with contextlib.closing(FakeRV()) as player, SteveClient.start(player.port) as owner:
        yield player, lambda kind, **options: kind(owner.address, token=owner.token, **options)


@pytest.fixture
def player(shared_broker: Any) -> Iterator[FakeRV]:
    player = shared_broker[0]
    player.asked.clear()
    player.answers.clear()
    player.dialog_closed.clear()
    yield player
    player.dialog_closed.set()


@pytest.fixture
def rv(client_class: Any, shared_broker: Any, player: FakeRV) -> Iterator[SteveClient]:
    with shared_broker[1](client_class) as client:
        yield client


@pytest.fixture
def sync_rv(shared_broker: Any, player: FakeRV) -> Iterator[SteveClient]:
    with shared_broker[1](SteveClient) as client:
        yield client


@pytest.fixture
def make_async(shared_broker: Any, player: FakeRV) -> Callable[[], AsyncSteveClient]:
    return functools.partial(shared_broker[1], AsyncSteveClient)


@pytest.fixture
def fake_broker(closing: Any) -> FakeBroker:
    return closing(FakeBroker())
