"""Reaches a broker, and makes sure that it is one."""

from __future__ import annotations

import math
import os
import re
import socket
from time import monotonic
from typing import Any

from ._errors import SteveError, failure, from_response
from ._messages import Request, read_message, write_request
from ._protocol import Greeting

DEFAULT_ADDRESS = "127.0.0.1:45140"

_RV_PORTS = range(45124, 45135)
# A broker answers at once and RV never does, so at RV's ports there is little to wait for.
_SECONDS_AT_RV_PORTS = 3.0
_LONGEST_GREETING = 4096


def dial(address: str, token: str | None, timeout: float) -> tuple[socket.socket, Greeting]:
    match = re.fullmatch(r"(?:\[(.+)\]|([^:/\\]+)):(\d+)", address)
    port = int(match[3]) if match else None
    deadline = monotonic() + timeout
    try:
        if match:
            opened = _open_tcp(match[1] or match[2], int(match[3]), timeout)
        else:
            opened = _open_unix(address, timeout)
    except (OSError, OverflowError, ValueError) as error:
        advice = "Run `steve-parse broker`, or have start() run one for this program."
        message = f"Cannot reach the broker at {address}: {error}. {advice}"
        raise failure("ERR_STEVE_CONNECT", message) from None
    if port in _RV_PORTS:
        deadline = min(deadline, monotonic() + _SECONDS_AT_RV_PORTS)
    try:
        greeting = _greet(opened, address, token, deadline)
    except BaseException:
        opened.close()
        raise
    opened.setblocking(False)
    return opened, greeting


def _limit(timeout: float) -> float | None:
    return None if timeout == math.inf else max(timeout, 0.001)


def _open_tcp(host: str, port: int, timeout: float) -> socket.socket:
    if port > 65535:
        raise ValueError("the port must be at most 65535")
    opened = socket.create_connection((host, port), _limit(timeout))
    opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return opened


def _open_unix(path: str, timeout: float) -> socket.socket:
    if not hasattr(socket, "AF_UNIX"):
        raise ValueError("give HOST:PORT, since Python has no Unix sockets on this system")
    if not os.path.exists(path):
        raise ValueError("it is neither HOST:PORT nor the path of a socket")
    opened = socket.socket(socket.AF_UNIX)
    try:
        opened.settimeout(_limit(timeout))
        opened.connect(path)
    except BaseException:
        opened.close()
        raise
    return opened


def _greet(opened: socket.socket, address: str, token: str | None, deadline: float) -> Greeting:
    try:
        response = _ask(opened, ("hello", {"packed": True}), deadline)
        if response["jsonrpc"] == "2.0" and "error" in response:
            refusal = from_response(response["error"])
            if response["id"] is None:
                raise refusal
            message = f"The server at {address} is no steve-parse broker of 0.2.0 or later."
            raise failure("ERR_STEVE_PROTOCOL", message)
        greeting = Greeting.read(response["result"])
        if response["result"]["needsToken"]:
            _authorize(opened, token, deadline)
        return greeting
    except SteveError:
        raise
    except socket.timeout:
        problem = "stays silent, as RV's own port does"
    except OSError:
        problem = "hung up"
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        problem = "speaks another protocol"
    advice = f"If it is RV, use start({address!r}), which runs a broker for it."
    raise failure("ERR_STEVE_PROTOCOL", f"{address} is no broker: it {problem}. {advice}")


def _authorize(opened: socket.socket, token: str | None, deadline: float) -> None:
    if not token:
        message = "The broker needs a token. Pass token=, or set STEVE_PARSE_TOKEN."
        raise failure("ERR_STEVE_AUTH", message)
    if "error" in _ask(opened, ("auth", {"token": token}), deadline):
        raise failure("ERR_STEVE_AUTH", "The broker refused the token.")


def _ask(opened: socket.socket, request: Request, deadline: float) -> Any:
    opened.sendall(write_request(0, request))
    while True:
        message = read_message(_read_line(opened, deadline))
        if "method" not in message:
            return message


def _read_line(opened: socket.socket, deadline: float) -> bytes:
    """Leaves in the socket whatever follows the line."""
    line = b""
    while not line.endswith(b"\n"):
        opened.settimeout(_limit(deadline - monotonic()))
        waiting = opened.recv(_LONGEST_GREETING, socket.MSG_PEEK)
        if not waiting:
            raise ConnectionResetError
        line += opened.recv(waiting.find(b"\n") + 1 or len(waiting))
        if len(line) > _LONGEST_GREETING or not line.startswith(b"{"):
            raise ValueError
    return line
