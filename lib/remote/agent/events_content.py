"""Reads what an event carries, and sends it as ../events.js describes."""

from __future__ import annotations

import functools
import json
from binascii import b2a_base64
from typing import Any, Callable

from rv import commands

from . import mu

WRAPPER = "steve-parse-event"

#: By RV's bit, which for the keypad is the one that it calls ScrollLock.
MODIFIERS = {1: "shift", 2: "control", 4: "alt", 8: "meta", 128: "keypad"}
BUTTONS = {1: 1, 2: 2, 4: 3}

_encode = json.JSONEncoder(separators=(",", ":")).encode


def _ask(getter: Callable[[], Any]) -> Any:
    """An event shows its kind only by which getters raise. Text that is not UTF-8 gives bytes."""
    try:
        return getter()
    except UnicodeDecodeError as error:
        return error.object
    except Exception:
        return None


def _named_bits(mask: int, names: dict[int, Any]) -> list[Any]:
    return [name for bit, name in names.items() if mask & bit]


def name_of(event: Any) -> str:
    name = _ask(event.name)
    return name if type(name) is str else str(name, "utf-8", "backslashreplace")


def has_position(event: Any) -> bool:
    return _ask(event.pointer) is not None


def pointer_details(
    position: tuple[float, float], size: tuple[int, int], buttons: list[int], modifiers: list[str]
) -> dict[str, Any]:
    (x, y), (width, height) = position, size
    place = {"x": x, "y": y, "width": int(width), "height": int(height)}
    return {**place, "buttons": buttons, "modifiers": modifiers}


def _input_details(event: Any) -> dict[str, Any]:
    modifiers = _named_bits(event.modifiers(), MODIFIERS)
    if (key := _ask(event.key)) is not None:
        return {"key": key, "modifiers": modifiers}
    if position := _ask(event.pointer):
        buttons = _named_bits(event.buttons(), BUTTONS)
        return pointer_details(position, event.domain(), buttons, modifiers)
    return {}


@functools.cache
def _data_sender() -> Callable[..., Any]:
    """In Mu, since Python would get an object for each byte."""
    return mu.define(
        "void; Event event, string[] contacts",
        """commands.remoteSendDataEvent(
               event.name(), "*", event.contentMimeType(), event.dataContents(), contacts)""",
    ).call


def forward(contacts: list[str], name: str, event: Any) -> None:
    content, sender = _ask(event.contents), _ask(event.sender)
    if sender is None:
        send(contacts, name, content, _input_details(event))
    elif content is None:
        _data_sender()(event, contacts)
    else:
        send(contacts, name, content, {"sender": sender} if sender and type(sender) is str else {})


def send(
    contacts: list[str], name: str, content: str | bytes | None, details: dict[str, Any]
) -> None:
    members: dict[str, Any] = {"event": name}
    if isinstance(content, bytes):
        members["content"] = {"$base64": b2a_base64(content, newline=False).decode()}
    elif content:
        members["content"] = content
    if details:
        members["details"] = details
    commands.remoteSendEvent(WRAPPER, "*", _encode(members), contacts)
