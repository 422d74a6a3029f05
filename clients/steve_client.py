"""A client for the steve-parse broker. Python 3.9 or later, standard library only.

with SteveClient("127.0.0.1:45125") as steve:
    steve.call("setFrame", 1001)
    print(steve.query("sources()"))
"""

from __future__ import annotations

import base64
import itertools
import json
import math
import os
import queue
import re
import socket
import threading
import traceback
from collections.abc import Callable
from concurrent import futures
from typing import Any, NamedTuple

__all__ = ["SteveClient", "SteveError", "Typed"]

_EXACT_IN_A_FLOAT = 2**24
_GRACE_SECONDS = 5.0
_NOT_FINITE = ("NaN", "Infinity", "-Infinity")


class SteveError(Exception):
    """A failure with a `code`, such as ERR_STEVE_REMOTE, and Steve's `reply` if there was one."""

    def __init__(self, message: str, code: str, reply: str | None = None) -> None:
        super().__init__(message, code, reply)
        self.code = code
        self.reply = reply

    def __str__(self) -> str:
        return f"{self.code}: {self.args[0]}"


class Typed(NamedTuple):
    """An argument with its Mu type, for what cannot be inferred: Typed([], "string[]")."""

    value: Any
    type: str


def _encode_argument(value: Any) -> Any:
    if isinstance(value, Typed):
        return {"$type": value.type, "$value": _encode_argument(value.value)}
    if isinstance(value, (list, tuple)):
        return [_encode_argument(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return {"$float": json.dumps(value)}
    if isinstance(value, float) and value.is_integer():
        # To the broker 24.0 is the number 24, which it would write as an int.
        return {"$type": "float" if abs(value) <= _EXACT_IN_A_FLOAT else "double", "$value": value}
    return value


def _decode_object(members: dict[str, Any]) -> Any:
    if len(members) == 1 and members.get("$float") in _NOT_FINITE:
        return float(members["$float"])
    return members


def _open_socket(address: str, timeout: float) -> socket.socket:
    match = re.fullmatch(r"(?:\[(.+)\]|([^:/]+)):(\d+)", address)
    if match:
        opened = socket.create_connection((match[1] or match[2], int(match[3])), timeout)
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return opened
    opened = socket.socket(socket.AF_UNIX)
    try:
        opened.settimeout(timeout)
        opened.connect(address)
    except OSError:
        opened.close()
        raise
    return opened


def _options(timeout: float | None, **others: Any) -> dict[str, Any]:
    return others if timeout is None else {**others, "timeout": timeout * 1000}


class SteveClient:
    """One connection to the broker. Any thread may use it. Timeouts are in seconds."""

    def __init__(
        self,
        address: str = "127.0.0.1:45125",
        *,
        token: str | None = None,
        connect_timeout: float = 10.0,
    ) -> None:
        """`address` is HOST:PORT or a socket's path. `token` defaults to $STEVE_PARSE_TOKEN."""
        try:
            self._socket = _open_socket(address, connect_timeout)
        except OSError as error:
            message = f"Cannot reach the broker at {address}: {error}"
            raise SteveError(message, "ERR_STEVE_CONNECT") from error
        self._socket.settimeout(None)
        self._ids = itertools.count(1)
        self._state_lock = threading.Lock()
        self._send_lock = threading.Lock()
        self._pending: dict[int, futures.Future[Any]] = {}
        self._listeners: dict[str, list[Callable[[Any], object]]] = {}
        self._events: queue.SimpleQueue[tuple[str, Any] | None] = queue.SimpleQueue()
        self._ended: SteveError | None = None
        threading.Thread(target=self._read_messages, daemon=True).start()
        threading.Thread(target=self._run_listeners, daemon=True).start()

        token = token or os.environ.get("STEVE_PARSE_TOKEN")
        if token:
            try:
                self._request("auth", [token], connect_timeout)
            except SteveError:
                self.close()
                raise

    def __enter__(self) -> SteveClient:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def query(self, expression: str, *, timeout: float | None = None, partial: bool = False) -> Any:
        """The whole value of a Mu expression."""
        return self._request("query", [expression, _options(timeout, partial=partial)], timeout)

    def call(self, name: str, *args: Any) -> Any:
        """The whole result of a Mu function."""
        return self._request("call", [name, *map(_encode_argument, args)])

    def eval(self, code: str, *, timeout: float | None = None, partial: bool = False) -> Any:
        """Runs Mu statements, and gives the reply's value as it was printed."""
        return self._request("eval", [code, _options(timeout, partial=partial)], timeout)

    def python(self, expression: str, *, timeout: float | None = None) -> Any:
        """The value of an expression in RV's own Python."""
        return self._request("python", [expression, _options(timeout)], timeout)

    def send(self, event: str, text: str = "", *, timeout: float | None = None) -> str:
        """Raises an event, and gives the text that its handler returned."""
        return str(self._request("send", [event, text, _options(timeout)], timeout))

    def send_data(
        self, event: str, data: bytes, content_type: str = "application/octet-stream"
    ) -> None:
        self._request("sendData", [event, base64.b64encode(data).decode(), content_type])

    def ping(self, *, timeout: float | None = None) -> None:
        """Returns when Steve answers."""
        self._request("ping", [_options(timeout)], timeout)

    def subscribe(self, event: str, listener: Callable[[Any], object]) -> Callable[[], None]:
        """Calls `listener` with each event's content, in order, on a thread of the client's.

        Returns a function that unsubscribes.
        """

        def forget() -> bool:
            with self._state_lock:
                listeners = self._listeners[event]
                if listener in listeners:
                    listeners.remove(listener)
                return not listeners

        def unsubscribe() -> None:
            if forget() and not self._ended:
                self._request("unsubscribe", [event])

        with self._state_lock:
            self._listeners.setdefault(event, []).append(listener)
        try:
            self._request("subscribe", [event])
        except SteveError:
            forget()
            raise
        return unsubscribe

    def close(self) -> None:
        self._end(SteveError("The client was closed.", "ERR_STEVE_CLOSED"))

    def _request(self, method: str, params: list[Any], timeout: float | None = None) -> Any:
        request_id = next(self._ids)
        request = {"jsonrpc": "2.0", "id": request_id, "method": method, "params": params}
        line = json.dumps(request).encode() + b"\n"
        response: futures.Future[Any] = futures.Future()
        with self._state_lock:
            if self._ended:
                raise SteveError(*self._ended.args)
            self._pending[request_id] = response
        try:
            with self._send_lock:
                self._socket.sendall(line)
        except OSError:
            pass  # The reading thread fails the request, with the broker's reason if it gave one.
        try:
            # The broker keeps the time. This is only for a broker that hangs.
            return response.result(timeout + _GRACE_SECONDS if timeout else None)
        except futures.TimeoutError:
            raise SteveError("The broker did not answer.", "ERR_STEVE_TIMEOUT") from None
        finally:
            with self._state_lock:
                self._pending.pop(request_id, None)

    def _read_messages(self) -> None:
        reason = SteveError("The connection to the broker was lost.", "ERR_STEVE_CLOSED")
        try:
            with self._socket.makefile("rb") as lines:
                for line in lines:
                    if line.endswith(b"\n"):
                        reason = (
                            self._receive(json.loads(line, object_hook=_decode_object)) or reason
                        )
        except OSError:
            pass
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            reason = SteveError(
                f"Cannot read the broker's message: {error!r}", "ERR_STEVE_PROTOCOL"
            )
        finally:
            self._end(reason)

    def _receive(self, message: dict[str, Any]) -> SteveError | None:
        """Returns an error that belongs to no request: the broker's reason for hanging up."""
        if message.get("method") == "event":
            event, content = message["params"]
            is_data = isinstance(content, dict)
            self._events.put((event, base64.b64decode(content["$base64"]) if is_data else content))
            return None
        error = None
        if "error" in message:
            data = message["error"]["data"]
            error = SteveError(message["error"]["message"], data.get("code"), data.get("reply"))
        result = message.get("result")
        with self._state_lock:
            response = self._pending.pop(message["id"], None)
        if response is None:
            return error if message["id"] is None else None
        if error:
            response.set_exception(error)
        else:
            response.set_result(result)
        return None

    def _run_listeners(self) -> None:
        # On a thread of its own, so that a listener may make requests.
        for event, content in iter(self._events.get, None):
            with self._state_lock:
                listeners = list(self._listeners.get(event, ()))
            for listener in listeners:
                try:
                    listener(content)
                except Exception:
                    traceback.print_exc()

    def _end(self, reason: SteveError) -> None:
        with self._state_lock:
            if self._ended:
                return
            self._ended = reason
            pending, self._pending = self._pending, {}
        for response in pending.values():
            response.set_exception(SteveError(*reason.args))
        self._events.put(None)
        try:
            self._socket.shutdown(socket.SHUT_RDWR)
        except OSError:
            pass  # The broker has hung up already.
        self._socket.close()
