"""Forwards a window's events to the clients that asked for them.

One binding takes every event, ahead of the other modes, and passes it on to them. Any change of
bindings makes RV forget who has the drag in progress, so it stays until its last client has gone.
"""

from __future__ import annotations

import contextlib
import re
from typing import Any

from rv import commands

from . import clients, events_content, events_mouse, mu
from .stand_ins import Reply

MODE = mu.MODULE.replace("_", "-")
ANY_NAME = "."
CLIENT_LEFT = "remote-connection-stop"

#: No pattern gets the events that carry clients' requests.
_is_request = re.compile(r"remote-(eval|pyeval|pyexec)|steve-parse-[0-9a-f]{8}(-.*)?").fullmatch


class Interests:
    """A client matches its own patterns, and mutes each name that fits none."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self.patterns: set[str] = set()
        self.muted: set[str] = set()

    def include(self, name: str) -> bool:
        if name in self.names:
            return True
        return bool(self.patterns) and name not in self.muted and not _is_request(name)


class Window:
    def __init__(self) -> None:
        self.clients: dict[str, Interests] = {}
        self.mouse = events_mouse.Mouse(self.send)
        commands.bindRegex(MODE, "global", ANY_NAME, self.forward, "Forward to steve-parse clients")

    def close(self) -> None:
        self.mouse.stop_watching()
        commands.unbindRegex(MODE, "global", ANY_NAME)

    def audience(self, name: str) -> list[str]:
        return [contact for contact, interests in self.clients.items() if interests.include(name)]

    def send(self, name: str, content: str, details: dict[str, Any]) -> None:
        if contacts := self.audience(name):
            events_content.send(contacts, name, content, details)

    def forward(self, event: Any) -> None:
        event.reject()
        # Whatever escaped would be printed, and RV's console would open in front of the artist.
        with contextlib.suppress(Exception):
            name = events_content.name_of(event)
            contacts = self.audience(name)
            if contacts and not self.mouse.has_reported(name, event):
                events_content.forward(contacts, name, event)


_windows: dict[str, Window] = {}


def _interests(contact: str) -> Interests:
    """Those of a client that never subscribed are kept nowhere."""
    window = _windows.get(commands.sessionName())
    return window.clients[contact] if window and contact in window.clients else Interests()


def subscribe(request: dict[str, Any], reply: Reply) -> None:
    session, which = commands.sessionName(), request["subscribe"]
    if session not in _windows:
        _windows[session] = Window()
    window = _windows[session]
    interests = window.clients.setdefault(reply.client, Interests())
    if type(which) is str:
        interests.names.add(which)
    else:
        interests.patterns.add(repr(which))
        interests.muted.clear()
    if type(which) is not str or which.startswith("pointer-"):
        window.mouse.watch()


def unsubscribe(request: dict[str, Any], reply: Reply) -> None:
    interests, which = _interests(reply.client), request["unsubscribe"]
    if type(which) is str:
        interests.names.discard(which)
    else:
        interests.patterns.discard(repr(which))


def mute(request: dict[str, Any], reply: Reply) -> None:
    _interests(reply.client).muted.add(request["mute"])


@clients.on_leaving
def _forget(contact: str) -> None:
    for each in _windows.values():
        each.clients.pop(contact, None)
    session = commands.sessionName()
    window = _windows.get(session)
    if not window:
        return
    # The mode has this event bound by name, which keeps it from the pattern.
    window.send(CLIENT_LEFT, contact, {})
    if not window.clients and not events_mouse.is_button_down():
        _windows.pop(session).close()
