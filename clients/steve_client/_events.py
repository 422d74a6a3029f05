"""Subscriptions, and what has come for them and is not yet taken."""

from __future__ import annotations

import itertools
import logging
import re
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Union

from ._errors import SteveError, again, failure
from ._messages import Request

LOG = logging.getLogger("steve_client")

_BACKLOG_BYTES = 64 * 1024 * 1024
_BYTES_PER_EVENT = 512

#: An event's name, or a pattern that is searched for in each name, or several of those.
Which = Union[str, re.Pattern[str], Sequence[Union[str, re.Pattern[str]]]]

# What JavaScript would refuse, or worse, read as something else.
_PYTHON_SYNTAX = re.compile(
    r"\\.|\[\^?\]?(?:\\.|[^]\\])*\]"
    r"|\(\?P=(\w+)\)|\(\?P<|\(\?s:|\(\?[aiLmsu]+\)|\{,(?=\d*\})"
)
_IN_JAVASCRIPT = {r"\A": "^", r"\Z": "$", r"\z": "$", "(?P<": "(?<", "(?s:": "(?:", "{,": "{0,"}


class Event(NamedTuple):
    name: str
    #: A str. Data events, and text that is not UTF-8, give bytes.
    content: Any
    #: The key, the pointer's position, the sender or the content type.
    details: dict[str, Any]


class Notice(NamedTuple):
    """One of "event", "lost", "back", "missed" and "end", with what its listeners are given."""

    kind: str
    args: tuple[Any, ...]
    subscription: int = 0
    size: int = 0


def _translate(match: re.Match[str]) -> str:
    text = match[0]
    if match[1]:
        return rf"\k<{match[1]}>"
    if text.startswith("["):
        return re.sub(r"^(\[\^?)\]", r"\1\\]", text)
    # Flags for the whole pattern are in its `flags` too.
    return "" if text.startswith("(") and text.endswith(")") else _IN_JAVASCRIPT.get(text, text)


def _wanted(which: Which) -> object:
    if isinstance(which, str):
        return which
    if isinstance(which, (list, tuple)):
        return list(map(_wanted, which))
    if not (isinstance(which, re.Pattern) and isinstance(which.pattern, str)):
        message = f"An event is given by its name or by re.compile(...), not by {which!r}."
        raise failure("ERR_STEVE_ARGUMENT", message)
    if which.flags & re.VERBOSE:
        raise failure("ERR_STEVE_ARGUMENT", "The pattern for an event cannot be re.VERBOSE.")
    flags = "i" if which.flags & re.IGNORECASE else ""
    return {"$pattern": _PYTHON_SYNTAX.sub(_translate, which.pattern), "$flags": flags}


class Backlog:
    """A queue of bounded size. Events that have no room become one notice of how many they were."""

    def __init__(self, wake: Callable[[None], object]) -> None:
        self._wake = wake
        self._notices: deque[Notice] = deque()
        self._size = 0
        self._lock = threading.RLock()

    def put(self, notice: Notice) -> None:
        with self._lock:
            notices, was_empty = self._notices, not self._notices
            if notice.size and self._size >= _BACKLOG_BYTES:
                notice = Notice("missed", (1,))
            if notice.kind == "missed" and notices and notices[-1].kind == "missed":
                notice = Notice("missed", (notices.pop().args[0] + notice.args[0],))
            notices.append(notice)
            self._size += notice.size
        if was_empty:
            self._wake(None)

    def is_empty(self) -> bool:
        return not self._notices

    def take(self) -> Notice | None:
        """The end stays, for whoever asks next."""
        with self._lock:
            if not self._notices:
                return None
            if self._notices[0].kind == "end":
                return self._notices[0]
            notice = self._notices.popleft()
            self._size -= notice.size
            return notice


class Subscriptions:
    """Sorts notices into backlogs: one for all listeners, and one for each stream.

    Each subscription has a number of its own, so that ending one can never end another.
    """

    def __init__(self, wake: Callable[[None], object]) -> None:
        self.for_listeners = Backlog(wake)
        self.watchers: dict[str, dict[object, Callable[..., object]]] = defaultdict(dict)
        #: In the child of a fork. They are the parent's, and their locks may be held for good.
        self.are_inherited = False
        self._numbers = itertools.count(1)
        self._targets: dict[int, Backlog | Callable[[Event], object]] = {}

    def add(self, which: Which, target: Backlog | Callable[[Event], object]) -> tuple[int, Request]:
        wanted, number = _wanted(which), next(self._numbers)
        self._targets[number] = target
        return number, ("subscribe", {"event": wanted, "subscription": number})

    def remove(self, number: int) -> Request | None:
        target = None if self.are_inherited else self._targets.pop(number, None)
        if isinstance(target, Backlog):
            target.put(Notice("end", (None,)))
        return None if target is None else ("unsubscribe", {"subscription": number})

    def notify(self, kind: str, params: Any) -> None:
        if kind == "event":
            self._sort(params)
        elif kind == "lost":
            self._tell_listeners(Notice(kind, (failure("ERR_STEVE_CLOSED", params["message"]),)))
        elif kind == "back":
            self._tell_listeners(Notice(kind, ()))
        elif kind == "missed":
            self._tell_all(Notice(kind, (params["count"],)))
        elif kind == "end":
            if params:
                self._tell_listeners(Notice("lost", (again(params),)))
            self._tell_all(Notice(kind, (params,)))

    def listeners_of(self, notice: Notice) -> list[Callable[..., object]]:
        if notice.kind == "event":
            target = self._targets.get(notice.subscription)
            return [target] if callable(target) else []
        listeners = list(self.watchers[notice.kind].values())
        return listeners or ([_warn_of_missed] if notice.kind == "missed" else [])

    def _sort(self, params: dict[str, Any]) -> None:
        number, content = params["subscription"], params["content"]
        target = self._targets.get(number)
        if target is not None:
            event = Event(params["event"], content, params.get("details", {}))
            backlog = target if isinstance(target, Backlog) else self.for_listeners
            backlog.put(Notice("event", (event,), number, _BYTES_PER_EVENT + len(content)))

    def _tell_listeners(self, notice: Notice) -> None:
        if self.watchers[notice.kind]:
            self.for_listeners.put(notice)

    def _tell_all(self, notice: Notice) -> None:
        for target in [self.for_listeners, *self._targets.copy().values()]:
            if isinstance(target, Backlog):
                target.put(notice)


def _missed(count: int) -> str:
    return f"{count} of RV's events were left out, because they were not taken fast enough."


def _warn_of_missed(count: int) -> None:
    LOG.warning(_missed(count))


def event_in(notice: Notice) -> Event | None:
    """What a stream makes of a notice. None is its end."""
    what: Event | SteveError | int | None = notice.args[0]
    if isinstance(what, int):
        raise failure("ERR_STEVE_LIMIT", _missed(what))
    if isinstance(what, SteveError):
        raise again(what)
    return what


def no_event(timeout: float) -> SteveError:
    return failure("ERR_STEVE_TIMEOUT", f"No event came within {timeout:g} seconds.")


def check_listener(listener: object) -> None:
    if not callable(listener):
        raise failure(
            "ERR_STEVE_ARGUMENT", f"A listener must be callable, and {listener!r} is not."
        )


def for_content(listener: Callable[[Any], object]) -> Callable[[Event], object]:
    check_listener(listener)
    return lambda event: listener(event.content)
