"""Where a client's broker is, or how to start it."""

from __future__ import annotations

import os
import socket
from collections.abc import Mapping
from typing import TYPE_CHECKING

from ._dial import dial
from ._errors import failure
from ._messages import seconds
from ._protocol import Greeting

if TYPE_CHECKING:
    from ._private_broker import PrivateBroker


def flags(**options: object) -> list[str]:
    """Each value is joined to its flag, so that none can pass for a flag."""
    return [
        f"--{name}" if value is True else f"--{name}={word(value)}"
        for name, value in options.items()
        if value is not None and value is not False
    ]


def word(value: object) -> str:
    """A value on a command line."""
    if isinstance(value, (str, bytes, os.PathLike)):
        return os.fsdecode(value)
    if isinstance(value, (int, float)):
        return str(value)
    raise failure("ERR_STEVE_ARGUMENT", f"Expected a str, a Path or a number, not {value!r}.")


class Endpoint:
    def __init__(self, address: str, token: str | None, connect_timeout: float) -> None:
        self.address = address
        self.token = token
        self.broker: PrivateBroker | None = None
        self.player_pid: int | None = None
        self._connect_timeout = seconds(connect_timeout)

    def prepare(self) -> None:
        """What comes before open(), and does not block."""

    def open(self) -> tuple[socket.socket, Greeting]:
        if self.broker:
            self.address, self.player_pid = self.broker.wait_until_ready()
        return dial(self.address, self.token, self._connect_timeout)

    def release(self) -> None:
        broker, self.broker = self.broker, None
        if broker:
            broker.stop()

    def disown(self) -> None:
        """For the child of a fork: the broker stays its parent's."""
        broker, self.broker = self.broker, None
        if broker:
            broker.disown()


class PrivateEndpoint(Endpoint):
    def __init__(self, arguments: list[str], env: Mapping[str, str | None] | None = None) -> None:
        super().__init__("", None, 10.0)
        self._arguments = arguments
        self._env = env or {}

    def prepare(self) -> None:
        from ._private_broker import PrivateBroker

        self.broker = PrivateBroker(self._arguments, self._env)
        self.token = self.broker.token
