"""Times the Python clients against hand-written Python on a bare socket to the real player.

    python3 bench/clients.py BROKER_ADDRESS RV_PORT [sync|async] < works.json

A work is {"name", "command": [name, ...args], "repeats"?, "together"?}. For each it prints, as one
JSON object, how many times as fast as by hand the client is: medians of alternating rounds.
"""

from __future__ import annotations

import asyncio
import json
import socket
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "clients"))

from steve_client import AsyncSteveClient, SteveClient

ROUNDS = 9


class ByHand:
    """What RV's users write without this package: remote-pyeval of json.dumps(rv.commands.f())."""

    def __init__(self, port: int) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._stream = self._socket.makefile("rb")
        self._socket.sendall(self._frame("NEWGREETING", "by-hand-in-python bench"))
        self._read_frame()
        self._socket.sendall(self._frame("PINGPONGCONTROL", "0"))

    def _frame(self, kind: str, text: str) -> bytes:
        data = text.encode()
        return f"{kind} {len(data)} ".encode() + data

    def _request(self, name: str, *args: Any) -> bytes:
        code = f"__import__('json').dumps(rv.commands.{name}({', '.join(map(repr, args))}))"
        return self._frame("MESSAGE", f"RETURNEVENT remote-pyeval * {code}")

    def _read_frame(self) -> bytes:
        header = b""
        while header.count(b" ") < 2:
            header += self._stream.read(1) or sys.exit("RV has hung up.")
        return self._stream.read(int(header.split()[1]))

    def _read_reply(self) -> Any:
        while not (payload := self._read_frame()).startswith(b"RETURN "):
            pass
        return json.loads(payload[len(b"RETURN ") :])

    def call(self, *command: Any) -> Any:
        self._socket.sendall(self._request(*command))
        return self._read_reply()

    def call_many(self, commands: list[list[Any]]) -> list[Any]:
        self._socket.sendall(b"".join(self._request(*command) for command in commands))
        return [self._read_reply() for _ in commands]

    def close(self) -> None:
        self._socket.sendall(self._frame("MESSAGE", "DISCONNECT"))
        self._stream.read()


def do(rv: ByHand | SteveClient, work: dict[str, Any]) -> Any:
    command = work["command"]
    if "together" in work:
        return rv.call_many([command] * work["together"])[-1]
    for _ in range(work.get("repeats", 1)):
        result = rv.call(*command)
    return result


async def do_async(rv: AsyncSteveClient, work: dict[str, Any]) -> Any:
    command = work["command"]
    if "together" in work:
        return (await asyncio.gather(*(rv.call(*command) for _ in range(work["together"]))))[-1]
    for _ in range(work.get("repeats", 1)):
        result = await rv.call(*command)
    return result


def with_floats(arg: Any) -> Any:
    """JSON has made an int of each whole number among the floats."""
    has_floats = isinstance(arg, list) and float in map(type, arg)
    return list(map(float, arg)) if has_floats else arg


def without_types(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_types(item) for key, item in value.items() if key != "$type"}
    return list(map(without_types, value)) if isinstance(value, list) else value


def seconds(run: Callable[[], object]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


def ratio(by_hand: Callable[[], object], ours: Callable[[], object]) -> float:
    if without_types(ours()) != by_hand():
        sys.exit("The two results differ.")
    rounds = [(seconds(by_hand), seconds(ours)) for _ in range(ROUNDS)]
    theirs, own = map(statistics.median, zip(*rounds))
    return theirs / own


def main(address: str, port: str, kind: str = "sync") -> None:
    works = json.load(sys.stdin)
    hand, loop = ByHand(int(port)), asyncio.new_event_loop()
    sync_rv, async_rv = SteveClient(address), AsyncSteveClient(address)
    ours = {
        "sync": partial(do, sync_rv),
        "async": lambda work: loop.run_until_complete(do_async(async_rv, work)),
    }[kind]
    try:
        ratios = {}
        for work in works:
            work["command"] = list(map(with_floats, work["command"]))
            ratios[work["name"]] = ratio(partial(do, hand, work), partial(ours, work))
        print(json.dumps(ratios))
    finally:
        hand.close()
        sync_rv.close()
        loop.run_until_complete(async_rv.close())


if __name__ == "__main__":
    main(*sys.argv[1:])
