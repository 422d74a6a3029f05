"""What once broke a connection for good: forks, Ctrl-C, odd timeouts and deep replies."""

from __future__ import annotations

import asyncio
import math
import multiprocessing
import os
import random
import signal
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest
from fakes import FakeBroker, FakeRV, until
from steve_client import SteveClient, SteveError, _protocol

needs_posix = pytest.mark.skipif(os.name != "posix", reason="It forks, or sets a timer.")
forks = pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")

MORE_THAN_A_SOCKET_HOLDS = "x" * 40_000_000


class Interrupter:
    """Raises KeyboardInterrupt from a signal, as Ctrl-C does."""

    is_armed = False

    def after(self, seconds: float) -> None:
        self.is_armed = True
        signal.setitimer(signal.ITIMER_REAL, seconds)

    def __call__(self, *_: object) -> None:
        if self.is_armed:
            # An earlier timer may have come first, and then the latest is still running.
            self.is_armed = False
            raise KeyboardInterrupt


@pytest.fixture
def interrupt() -> Iterator[Interrupter]:
    interrupter = Interrupter()
    before = signal.signal(signal.SIGALRM, interrupter)
    yield interrupter
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


def run_forked(*works: Any) -> list[Any]:
    children = [multiprocessing.get_context("fork").Process(target=work) for work in works]
    for child in children:
        child.start()
    return children


def exit_codes(children: list[Any]) -> list[int]:
    for child in children:
        child.join(20)
    return [child.exitcode for child in children]


@needs_posix
@forks
def test_parent_and_children_get_their_own_replies(sync_rv: SteveClient, player: FakeRV) -> None:
    heard: list[str] = []
    unsubscribe = sync_rv.subscribe("tick", heard.append)

    def count() -> None:
        for i in range(200):
            assert sync_rv.eval(f"({os.getpid()}, {i})") == [os.getpid(), i]

    def count_and_leave() -> None:
        count()
        unsubscribe()
        sync_rv.close()

    children = run_forked(count, count_and_leave)
    count()
    assert exit_codes(children) == [0, 0]
    count()
    player.emit("tick", "still")
    until(lambda: heard == ["still"])


@needs_posix
@forks
def test_a_child_leaves_the_private_broker_running(player: FakeRV) -> None:
    with SteveClient.start(player.port) as rv:
        assert exit_codes(run_forked(rv.close)) == [0]
        assert rv.eval("1") == 1


@needs_posix
@forks
def test_an_async_client_stays_with_its_process(make_async: Any) -> None:
    async def main() -> None:
        async with make_async() as rv:

            def child() -> None:
                with pytest.raises(SteveError, match="Make a new one"):
                    asyncio.run(rv.ping())
                asyncio.run(rv.close())

            assert exit_codes(run_forked(child)) == [0]
            assert await rv.eval("1") == 1

    asyncio.run(main())


@needs_posix
def test_ctrl_c_at_any_moment(sync_rv: SteveClient, interrupt: Interrupter) -> None:
    chance, interruptions = random.Random(1), 0

    def bystander() -> None:
        for i in range(300):
            assert sync_rv.eval(str(i), timeout=20) == i

    with ThreadPoolExecutor() as pool:
        other = pool.submit(bystander)
        for i in range(1500):
            text = f"{i}{'x' * chance.choice([0, 0, 0, 1000, 400_000])}"
            try:
                interrupt.after(chance.uniform(1e-6, chance.choice([1e-4, 1e-3])))
                assert sync_rv.send("echo", text, timeout=20) == text
                interrupt.is_armed = False
            except KeyboardInterrupt:
                interruptions += 1
        other.result()
        assert pool.submit(sync_rv.eval, "1", timeout=20).result() == 1
    assert interruptions > 100


@needs_posix
def test_ctrl_c_in_the_middle_of_sending(fake_broker: FakeBroker, interrupt: Interrupter) -> None:
    with SteveClient(fake_broker.address) as rv:
        with pytest.raises(KeyboardInterrupt):
            interrupt.after(1.5)
            rv.eval(MORE_THAN_A_SOCKET_HOLDS)
        fake_broker.reads.set()
        assert rv.send("next") == "send"
    assert [request["method"] for request in fake_broker.requests] == ["send"]


def test_the_timeout_covers_sending(client_class: Any, fake_broker: FakeBroker) -> None:
    with client_class(fake_broker.address) as rv:
        for code in (MORE_THAN_A_SOCKET_HOLDS, "behind it"):
            with pytest.raises(TimeoutError, match=r"within 0\.1 seconds"):
                rv.eval(code, timeout=0.1)
        fake_broker.reads.set()
        assert rv.send("next") == "send"
    assert [request["method"] for request in fake_broker.requests] == ["send"]


def test_a_hung_broker_times_out(client_class: Any, closing: Any, monkeypatch: Any) -> None:
    monkeypatch.setattr(_protocol, "GRACE_SECONDS", 0.05)
    with client_class(closing(FakeBroker(timeout_ms=50)).address) as rv:
        with pytest.raises(TimeoutError, match="stopped answering"):
            rv.commands.frame()


@pytest.mark.parametrize("timeout", [math.inf, 0, 1e300, 10**400], ids=lambda _: "")
def test_no_limit(rv: SteveClient, timeout: float) -> None:
    assert rv.eval("1", timeout=timeout) == 1


def test_a_late_reply_reaches_nobody(rv: SteveClient, player: FakeRV) -> None:
    with pytest.raises(TimeoutError, match=r"within 0\.2 seconds"):
        rv.with_options(timeout=0.2).eval("dialog")
    player.dialog_closed.set()
    assert rv.eval("2") == 2


def test_a_cancelled_request_costs_nothing(make_async: Any, player: FakeRV) -> None:
    async def main() -> None:
        async with make_async() as rv:
            with pytest.raises(asyncio.TimeoutError):
                await asyncio.wait_for(rv.eval("dialog"), 0.1)
            player.dialog_closed.set()
            assert await asyncio.gather(*(rv.eval(str(i)) for i in range(500))) == [*range(500)]

    asyncio.run(main())


def test_a_reply_too_deep_for_python(client_class: Any, fake_broker: FakeBroker) -> None:
    deep = b'{"jsonrpc":"2.0","id":1,"result":' + b"[" * 1_000_000 + b"]" * 1_000_000 + b"}\n"
    with client_class(fake_broker.address) as rv, ThreadPoolExecutor() as pool:
        asked = pool.submit(rv.eval, "deep")
        until(lambda: rv._session.connection.conversation._pending)
        fake_broker.peers[0].sendall(deep)
        assert asked.exception().code == "ERR_STEVE_LIMIT"
        fake_broker.reads.set()
        assert rv.send("next") == "send"


def test_closing_fails_what_is_pending(rv: SteveClient, player: FakeRV) -> None:
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(rv.eval, "dialog")
        until(lambda: "dialog" in player.asked)
        started = time.monotonic()
        rv.close()
        assert isinstance(asked.exception(), ConnectionError)
    assert time.monotonic() - started < 10
    with pytest.raises(ConnectionError, match="was closed"):
        rv.ping()


@pytest.mark.parametrize("operation", ["send", "recv"])
def test_closing_frees_no_descriptor_in_use(fake_broker: FakeBroker, operation: str) -> None:
    """Another file could get its number, and with it the bytes of a request."""
    is_inside, descriptors = threading.Event(), []

    def dawdle(opened: socket.socket, argument: Any) -> Any:
        is_inside.set()
        time.sleep(0.2)
        descriptors.append(opened.fileno())
        return getattr(socket.socket, operation)(opened, argument)

    fake_broker.reads.set()
    with SteveClient(fake_broker.address) as rv, ThreadPoolExecutor() as pool:
        opened = rv._session.connection._socket
        opened.__class__ = type("Slow", (socket.socket,), {"__slots__": (), operation: dawdle})
        descriptor = opened.fileno()
        pool.submit(rv.ping)
        assert is_inside.wait(20)
        rv.close()
    assert (descriptors[0], opened.fileno()) == (descriptor, -1)


def test_a_message_that_is_not_json(client_class: Any, fake_broker: FakeBroker) -> None:
    with client_class(fake_broker.address) as rv:
        fake_broker.peers[0].sendall(b"nonsense\n")
        with pytest.raises(SteveError, match="ERR_STEVE_PROTOCOL"):
            rv.ping()
