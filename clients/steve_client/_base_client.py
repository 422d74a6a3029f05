"""The ways to make a client, and what both kinds know of their connection."""

from __future__ import annotations

import os
import weakref
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Union

from ._api import Api, Nothing, Text, Value
from ._dial import DEFAULT_ADDRESS
from ._endpoint import Endpoint, PrivateEndpoint, flags, word
from ._errors import SteveError
from ._events import Subscriptions, check_listener
from ._messages import milliseconds, seconds
from ._replayed import Replayed

if TYPE_CHECKING:
    from typing_extensions import Self

Path = Union[str, "os.PathLike[str]"]


class Session:
    """What a client shares with those that its with_options() makes."""

    subscriptions: Subscriptions

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.is_closed = False
        _sessions.add(self)

    def listen(self) -> None:
        """From now on, notifications are read and listeners are called."""
        raise NotImplementedError

    def disown(self) -> None:
        """Runs in the child of a fork, which must leave its parent's connection alone."""
        self.subscriptions.are_inherited = True
        self.endpoint.disown()


_sessions: weakref.WeakSet[Session] = weakref.WeakSet()


def _disown_all() -> None:
    for session in _sessions:
        session.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)


def _broker_timeout(timeout: float | None) -> int | None:
    return None if timeout is None else min(milliseconds(seconds(timeout)), 999_999_999)


class BaseClient(Api[Value, Nothing, Text]):
    _session: Session

    def __init__(
        self,
        address: Path | Endpoint = DEFAULT_ADDRESS,
        *,
        token: str | None = None,
        timeout: float | None = None,
        connect_timeout: float = 10.0,
    ) -> None:
        """Connects to a broker that is running, at HOST:PORT or at the path of a socket.

        `token` defaults to $STEVE_PARSE_TOKEN, and `timeout`, for each request, to the broker's.
        """
        if not isinstance(address, Endpoint):
            token = token or os.environ.get("STEVE_PARSE_TOKEN")
            address = Endpoint(word(address), token, connect_timeout)
        self._adopt(timeout, False)
        self._session = self._make_session(address)

    def _make_session(self, endpoint: Endpoint) -> Session:
        raise NotImplementedError

    @classmethod
    def start(
        cls,
        connect: str | int | None = None,
        *,
        tag: str | None = None,
        wait: bool = False,
        record: Path | None = None,
        timeout: float | None = None,
    ) -> Self:
        """Starts a private broker for a running RV: the one at `connect`, or one that it finds.

        With `wait` it keeps looking until `timeout`, which is also that of each request.
        """
        shared = flags(tag=tag, record=record, timeout=_broker_timeout(timeout))
        return cls(PrivateEndpoint([*flags(connect=connect, wait=bool(wait)), *shared]))

    @classmethod
    def launch(
        cls,
        *args: Path,
        command: Path | None = None,
        tag: str | None = None,
        env: Mapping[str, str | None] | None = None,
        record: Path | None = None,
        timeout: float | None = None,
    ) -> Self:
        """Starts RV with `args` and a private broker, and waits until the media has loaded.

        RV keeps running after close(). Its process id is `player_pid`.
        """
        shared = flags(tag=tag, record=record, timeout=_broker_timeout(timeout))
        words = ["--", *map(word, args)]
        return cls(PrivateEndpoint([*flags(launch=True, rv=command), *shared, *words], env))

    @classmethod
    def replay(cls, file: Path | None = None, *, strict: bool = False) -> Self:
        """Starts a private broker that answers from a recording, or only from stubs."""
        return cls(PrivateEndpoint(flags(replay=file or True, strict=bool(strict))))

    @property
    def address(self) -> str:
        """The broker's. With `token`, it lets another process use a private one."""
        return self._session.endpoint.address

    @property
    def token(self) -> str | None:
        return self._session.endpoint.token

    @property
    def player_pid(self) -> int | None:
        """The process id of what launch() has started."""
        return self._session.endpoint.player_pid

    @property
    def replayed(self) -> Replayed[Value, Nothing]:
        """For a client that replay() has made."""
        return Replayed(self)

    def on_disconnect(self, listener: Callable[[SteveError], object]) -> Callable[[], None]:
        """Calls `listener` with the reason whenever RV is lost, or the broker is."""
        return self._watch("lost", listener)

    def on_reconnect(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Calls `listener` when RV is back, and subscriptions are restored."""
        return self._watch("back", listener)

    def on_missed(self, listener: Callable[[int], object]) -> Callable[[], None]:
        """Calls `listener` with the number of events that were left out, in place of a warning."""
        return self._watch("missed", listener)

    def _watch(self, kind: str, listener: Callable[..., Any]) -> Callable[[], None]:
        check_listener(listener)
        watchers, key = self._session.subscriptions.watchers[kind], object()
        watchers[key] = listener
        self._session.listen()

        def stop() -> None:
            watchers.pop(key, None)

        return stop

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {self.address}>"
