from __future__ import annotations

import asyncio
import fnmatch
import queue
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest
from fakes import FakeBroker, FakeRV, until
from steve_client import Event, SteveClient, SteveError, _events


def test_listeners_get_events_until_they_leave(rv: SteveClient, player: FakeRV) -> None:
    contents: list[str] = []
    events: list[Event] = []
    unsubscribe = rv.subscribe("tick", contents.append)
    rv.on("tick", events.append)
    player.emit("tick", "1")
    until(lambda: contents)
    unsubscribe()
    unsubscribe()
    player.emit("tick", "2")
    until(lambda: len(events) == 2)
    assert (contents, events[1]) == (["1"], Event("tick", "2", {}))


def test_a_listener_may_ask_and_may_fail(sync_rv: SteveClient, player: FakeRV, caplog: Any) -> None:
    heard: queue.Queue[Any] = queue.Queue()
    sync_rv.subscribe("tick", lambda code: heard.put((sync_rv.eval(code), threading.get_ident())))
    player.emit("tick", "ERROR: no")
    player.emit("tick", "[1]")
    value, thread = heard.get(timeout=20)
    assert value == [1] and thread != threading.get_ident()
    assert "ERR_STEVE_REMOTE" in caplog.text


def test_a_coroutine_may_listen(make_async: Any, player: FakeRV) -> None:
    async def main() -> None:
        rv, heard = await make_async(), []

        async def listener(code: str) -> None:
            heard.append(await rv.eval(code))
            if len(heard) == 2:
                await rv.close()

        await rv.subscribe("tick", listener)
        player.emit("tick", "1")
        player.emit("tick", "2")
        await rv.wait_closed()
        assert heard == [1, 2]

    asyncio.run(main())


def test_subscribing_while_others_unsubscribe(sync_rv: SteveClient, player: FakeRV) -> None:
    def churn(name: int) -> None:
        for _ in range(25):
            with sync_rv.events("tick", timeout=20) as events:
                player.emit("tick", str(name))
                assert str(name) in (event.content for event in events)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(churn, range(4)))


def test_a_stream(rv: SteveClient, player: FakeRV) -> None:
    with rv.events("tick") as events:
        player.emit("tick", "1")
        assert next(events).content == "1"
    assert list(events) == []
    with pytest.raises(TimeoutError, match=r"No event came within 0\.05"):
        rv.once("tick", timeout=0.05)


@pytest.mark.parametrize(
    "pattern",
    [
        re.compile(r"\Akey-(?P<way>down)--.\Z"),
        re.compile(r"(?i)^KEY-down--[]a]$"),
        re.compile(r"(?P<dash>-)(?P=dash)a{,1}$"),
        re.compile(fnmatch.translate("key-*--a")),
    ],
)
def test_patterns_are_pythons(rv: SteveClient, player: FakeRV, pattern: re.Pattern[str]) -> None:
    with rv.events(pattern, timeout=20) as events:
        player.emit("key-down--aZ")
        player.emit("key-down--a")
        assert next(events).name == "key-down--a"


def test_several_events_in_one_subscription(rv: SteveClient, player: FakeRV) -> None:
    with rv.events(["play-start", re.compile("^play-")], timeout=20) as events:
        player.emit("play-start")
        player.emit("play-stop")
        assert [next(events).name, next(events).name] == ["play-start", "play-stop"]


def flood(rv: SteveClient, player: FakeRV, monkeypatch: Any) -> None:
    monkeypatch.setattr(_events, "_BACKLOG_BYTES", 100_000)
    with rv.events("end") as end:
        for _ in range(50):
            player.emit("tick", "x" * 10_000)
        player.emit("end")
        next(end)


def test_a_stream_that_nobody_reads(rv: SteveClient, player: FakeRV, monkeypatch: Any) -> None:
    events, held = rv.events("tick", timeout=20), []
    flood(rv, player, monkeypatch)
    with pytest.raises(SteveError, match="40 of RV's events were left out"):
        held.extend(events)
    assert len(held) == 10
    player.emit("tick", "later")
    assert next(events).content == "later"


def test_a_listener_that_is_stuck(sync_rv: SteveClient, player: FakeRV, monkeypatch: Any) -> None:
    free, heard, missed = threading.Event(), [], []
    sync_rv.on_missed(missed.append)
    sync_rv.subscribe("tick", lambda _: heard.append(free.wait()))
    flood(sync_rv, player, monkeypatch)
    free.set()
    until(lambda: len(heard) + sum(missed) == 50)
    assert len(heard) <= 11


def test_missed_events_are_logged(client_class: Any, fake_broker: FakeBroker, caplog: Any) -> None:
    fake_broker.reads.set()
    with client_class(fake_broker.address) as rv:
        rv.subscribe("tick", print)
        fake_broker.send(method="missed", params={"count": 3})
        until(lambda: "3 of RV's events" in caplog.text)


def test_rv_is_lost_and_back(client_class: Any, closing: Any) -> None:
    player, told = closing(FakeRV()), []
    with client_class.start(player.port) as rv:
        rv.on_disconnect(lambda error: told.append(error.code))
        rv.on_reconnect(lambda: told.append("back"))
        rv.subscribe("tick", told.append)
        unsubscribe = rv.subscribe("other", told.append)
        player.close()
        until(lambda: told)
        unsubscribe()
        with pytest.raises(ConnectionError):
            rv.ping()
        player = closing(FakeRV(player.port))
        until(lambda: "back" in told)
        rv.ping()
        player.emit("tick", "again")
        until(lambda: "again" in told)
    assert told == ["ERR_STEVE_CLOSED", "back", "again"]
    assert {"subscribe": "other"} not in player.asked


def test_the_broker_is_lost(client_class: Any, fake_broker: FakeBroker) -> None:
    fake_broker.reads.set()
    with client_class(fake_broker.address) as rv:
        told: list[SteveError] = []
        rv.on_disconnect(told.append)
        events = rv.events("tick")
        fake_broker.hang_up()
        for wait in (rv.wait_closed, events.__next__, rv.ping):
            with pytest.raises(ConnectionError, match="was lost"):
                wait()
    assert len(told) == 1
