"""Stand-ins for RV and for a broker that misbehaves."""

from __future__ import annotations

import contextlib
import json
import socket
import threading
import time
from collections.abc import Callable
from typing import Any, BinaryIO


def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.005)


class Server:
    def __init__(self, port: int = 0) -> None:
        self._listener = socket.create_server(("127.0.0.1", port))
        self.port = self._listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self.peers: list[socket.socket] = []
        #: No socket is closed while another thread shuts it down.
        self._ending = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                peer, _ = self._listener.accept()
                peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.peers.append(peer)
                threading.Thread(target=self._serve, args=(peer,), daemon=True).start()

    def _serve(self, peer: socket.socket) -> None:
        try:
            with contextlib.suppress(OSError, ValueError), peer.makefile("rb") as stream:
                self.talk(peer, stream)
        finally:
            with self._ending:
                peer.close()

    def talk(self, peer: socket.socket, stream: BinaryIO) -> None:
        """By default, says nothing."""
        stream.read()

    def hang_up(self) -> None:
        for peer in self.peers:
            with self._ending, contextlib.suppress(OSError):
                peer.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.hang_up()


class FakeRV(Server):
    """Mu code is its own reply, and so is a request to the agent, unless `answers` has one.

    The code `dialog` is answered once `dialog_closed` is set.
    """

    def __init__(self, port: int = 0) -> None:
        self.asked: list[Any] = []
        self.answers: dict[str, str] = {}
        self.dialog_closed = threading.Event()
        self._writing = threading.Lock()
        super().__init__(port)

    def emit(self, event: str, text: str = "") -> None:
        self._write(self.peers[-1], "MESSAGE", f"EVENT {event} * {text}")

    def _write(self, peer: socket.socket, kind: str, text: str) -> None:
        data = text.encode()
        with self._writing:
            peer.sendall(f"{kind} {len(data)} ".encode() + data)

    def talk(self, peer: socket.socket, stream: BinaryIO) -> None:
        def word() -> str:
            return b"".join(iter(lambda: stream.read(1) or b" ", b" ")).decode()

        while True:
            kind, data = word(), stream.read(int(word()))
            if kind == "NEWGREETING":
                self._write(peer, "GREETING", "rv")
            elif kind == "PING":
                self._write(peer, "PONG", "p")
            elif kind.startswith(("DATAEVENT", "PIXELTILE")):
                self.asked.append((kind, data))
            elif data == b"DISCONNECT":
                return
            elif data.startswith(b"RETURNEVENT"):
                _, event, _, text = data.decode().split(" ", 3)
                self._write(peer, "MESSAGE", f"RETURN {self._answer(event, text)}")

    def _answer(self, event: str, text: str) -> str:
        if event == "remote-pyeval" or "steve_parse_" in text:
            return "void"
        if not event.startswith("steve-parse-"):
            code = text.removesuffix("\n;")
            self.asked.append(code)
            if code == "dialog":
                self.dialog_closed.wait()
            return self.answers.get(code, code)
        request = json.loads(text)
        request = {key: request[key] for key in request if key not in ("packed", "scope")}
        self.asked.append(request)
        operation, subject = next(iter(request.items()))
        if operation in ("subscribe", "unsubscribe", "expectPixels", "sendPixels"):
            return "=null"
        return self.answers.get(str(subject)) or f"={json.dumps(json.dumps(request))}"


class FakeBroker(Server):
    """Greets, and then reads only while `reads` is set. A request's method is its result."""

    def __init__(self, timeout_ms: int = 30_000) -> None:
        self.reads = threading.Event()
        self.requests: list[dict[str, Any]] = []
        self._hello = {"needsToken": False, "timeout": timeout_ms, "longestRequest": 2**30}
        super().__init__()

    def send(self, **message: Any) -> None:
        self.peers[-1].sendall(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")

    def talk(self, peer: socket.socket, stream: BinaryIO) -> None:
        self.send(id=json.loads(stream.readline())["id"], result=self._hello)
        while self.reads.wait():
            request = json.loads(stream.readline())
            if request["jsonrpc"] == "2.0":
                self.requests.append(request)
            self.send(id=request["id"], result=request["method"])
