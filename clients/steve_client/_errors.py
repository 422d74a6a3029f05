"""SteveError, and the built-in exceptions that it also is."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, NamedTuple


class RemoteException(NamedTuple):
    """What Python code raised in RV."""

    type: str
    message: str
    traceback: str


class SteveError(Exception):
    """A failure with a `code`, such as ERR_STEVE_REMOTE.

    By its code it is also a TypeError, ValueError, TimeoutError or ConnectionError.
    """

    #: What Python code raised in RV, if that is the cause.
    exception: RemoteException | None = None
    #: What that code, or a player that did not start, had printed.
    output: str | None = None

    def __init__(self, message: str, code: str, reply: str | None = None) -> None:
        Exception.__init__(self, message, code, reply)
        self.message = message
        self.code = code
        #: Steve's reply, if there was one.
        self.reply = reply

    def __str__(self) -> str:
        where = f"\n\nIn RV:\n{self.exception.traceback.rstrip()}" if self.exception else ""
        return f"{self.code}: {self.message}{where}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message, self.code, self.reply), self.__dict__


class SteveTypeError(SteveError, TypeError):
    pass


class SteveValueError(SteveError, ValueError):
    pass


class SteveTimeoutError(SteveError, TimeoutError):
    pass


class SteveConnectionError(SteveError, ConnectionError):
    pass


_CLASSES: dict[str, type[SteveError]] = {
    "ERR_STEVE_ARGUMENT": SteveTypeError,
    "ERR_STEVE_VALUE": SteveValueError,
    "ERR_STEVE_TIMEOUT": SteveTimeoutError,
    "ERR_STEVE_CONNECT": SteveConnectionError,
    "ERR_STEVE_CLOSED": SteveConnectionError,
}


# The broker words its messages for JavaScript, and with its own units.
_IN_PYTHON: list[tuple[str, str, str | Callable[[re.Match[str]], str]]] = [
    ("TIMEOUT", r"within (\d+) ms", lambda match: f"within {int(match[1]) / 1000:g} seconds"),
    ("VALUE", r'such as "string\[\]"', 'as in Typed([], "string[]")'),
    ("VALUE", r"Give a tuple type", 'Give a tuple type, as in Typed((1, "a"), "(int,string)")'),
    ("ARGUMENT", r"(?<=, not )(true|false)(?=\.$)", lambda match: match[1].title()),
    ("ARGUMENT", r"(?:(?<=, not )|(?<=must not be ))null(?=\.$)", "None"),
    ("ARGUMENT", r"a RegExp, such as /(.*)/", r're.compile, as in re.compile("\1")'),
    ("ARGUMENT", r"be a Buffer or Uint8Array of", "have"),
    ("VALUE", r"no literal for this object", 'no literal for a dict without a "$type"'),
    ("INCOMPLETE", r"The bridge's query", "query"),
    ("INCOMPLETE", r"get null", "get None"),
]


def in_python(code: str, message: str) -> str:
    for kind, pattern, replacement in _IN_PYTHON:
        if code == f"ERR_STEVE_{kind}":
            message = re.sub(pattern, replacement, message, flags=re.MULTILINE)
    return message


def failure(code: str, message: str, reply: str | None = None) -> SteveError:
    return _CLASSES.get(code, SteveError)(message, code, reply)


def closed() -> SteveError:
    return failure("ERR_STEVE_CLOSED", "The client was closed.")


def again(error: SteveError) -> SteveError:
    """Each raise needs an exception of its own, or their tracebacks pile up in one."""
    return failure(error.code, error.message)


def from_response(error: dict[str, Any]) -> SteveError:
    data = error.get("data", {})
    code = data.get("code", "ERR_STEVE_PROTOCOL")
    made = failure(code, in_python(code, error["message"]), data.get("reply"))
    made.output = data.get("output")
    if "exception" in data:
        made.exception = RemoteException(*map(data["exception"].get, RemoteException._fields))
    return made
