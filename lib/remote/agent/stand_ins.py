"""JSON in and out, with the stand-ins that ../values.js describes."""

from __future__ import annotations

import json
import re
import struct
from array import array
from binascii import a2b_base64, b2a_base64
from typing import Any, NamedTuple

from .errors import Failure

TYPECODES = {
    "int8": "b",
    "uint8": "B",
    "int16": "h",
    "uint16": "H",
    "int32": "i",
    "uint32": "I",
    "int64": "q",
    "uint64": "Q",
    "float32": "f",
    "float64": "d",
}
SHORTEST_PACKED = 64
NOT_FINITE = ("NaN", "Infinity", "-Infinity")

_STRING_OR_NOT_FINITE = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity')
_RESERVED_KEY = re.compile(r'([{,]")(\$+(?:float|base64|value)":)')
_NEED_NO_ESCAPE = bytes(byte for byte in range(0x20, 0x7F) if byte not in b'"\\')
_ESCAPED_KEY = re.compile(r"\$\$+(?:float|base64|value)")


class Typed(NamedTuple):
    value: Any
    type: str


def untyped(value: Any) -> Any:
    while type(value) is Typed:
        value = value.value
    return value


def _restore(members: dict[str, Any]) -> Any:
    if len(members) == 1:
        if members.get("$float") in NOT_FINITE:
            return float(members["$float"])
        if "$base64" in members:
            return a2b_base64(members["$base64"])
    elif len(members) == 2:
        if "$packed" in members and "$base64" in members:
            return array(TYPECODES[members["$packed"]], a2b_base64(members["$base64"]))
        if "$value" in members and "$type" in members:
            return Typed(members["$value"], members["$type"])
    return members


_decode = json.JSONDecoder(object_hook=_restore).raw_decode
_encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
_encode_finite = json.JSONEncoder(
    check_circular=False, separators=(",", ":"), allow_nan=False
).encode


def read(text: str) -> Any:
    return _decode(text)[0]


def unescaped(key: str) -> str:
    return key[1:] if _ESCAPED_KEY.fullmatch(key) else key


def _as_stand_in(token: re.Match[str]) -> str:
    return token[0] if token[0].startswith('"') else f'{{"$float":"{token[0]}"}}'


def _joined_names(value: Any) -> str | None:
    """The JSON of a list of texts that need no escapes. Joining takes a third of the time."""
    if type(value) is not list or not value or type(value[0]) is not str:
        return None
    try:
        text = '","'.join(value)
        unusual = text.encode("ascii").translate(None, _NEED_NO_ESCAPE)
    except (TypeError, UnicodeEncodeError):
        return None
    return f'["{text}"]' if len(unusual) == 2 * (len(value) - 1) else None


class Written(str):
    """A reply's whole text, from an operation that has written it already."""


class Reply:
    """One reply as it is made. Its mark tells the client whether to look for stand-ins."""

    __slots__ = ("client", "mark", "may_pack", "partial")

    def __init__(self, request: dict[str, Any], client: str) -> None:
        self.client = client
        self.mark = "="
        self.may_pack = "packed" in request
        self.partial = "partial" in request

    def worth_packing(self, numbers: list[Any]) -> bool:
        return self.may_pack and len(numbers) >= SHORTEST_PACKED

    def packed(self, packing: str, numbers: list[Any]) -> dict[str, str]:
        data = struct.pack(f"<{len(numbers)}{TYPECODES[packing]}", *numbers)
        self._has_stand_ins()
        return {"$packed": packing, "$base64": b2a_base64(data, newline=False).decode()}

    def printed(self, text: str) -> dict[str, str]:
        """Leaves a value in Mu's own words, for the client's grammar to read."""
        self.mark = "~"
        return {"$printed": text}

    def write(self, value: Any) -> str:
        if type(value) is int:
            return f"={value}"
        if type(value) is Written:
            return value
        try:
            return self.mark + (_joined_names(value) or _encode_finite(value))
        except ValueError:
            return self.marked(_encode(value))

    def with_keys_escaped(self, text: str) -> str:
        """Takes the JSON of a user's value, in which nothing is a stand-in."""
        if "$" not in text:
            return text
        self._has_stand_ins()
        return _RESERVED_KEY.sub(r"\1$\2", text)

    def marked(self, text: str) -> str:
        """Takes JSON as Python writes it, with bare words for the floats that are not finite."""
        if "NaN" in text or "Infinity" in text:
            text = _STRING_OR_NOT_FINITE.sub(_as_stand_in, text)
            self._has_stand_ins()
        return self.mark + text

    def _has_stand_ins(self) -> None:
        if self.mark == "=":
            self.mark = "*"


def write_failure(failure: Failure) -> str:
    return f"!{_encode(failure.members)}"
