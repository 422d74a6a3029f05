"""RV 3.2 crashes if a window closes with two clients connected, so all but one are sent off."""

from __future__ import annotations

from typing import Any

from rv import commands

_EVENT = "before-session-deletion"

_asking_others = False


def guard(mode: str) -> None:
    """`mode` comes before every other, that of the subscriptions too."""
    commands.defineMinorMode(mode, "", -2_000_000)
    commands.activateMode(mode)
    commands.bind(mode, "global", _EVENT, _before_closing, "Disconnect clients")


def _before_closing(event: Any) -> None:
    global _asking_others
    if _asking_others or len(commands.remoteConnections()) < 2:
        event.reject()
        return
    # Any other handler may keep the window open. Raising the event again is the way to hear of it.
    _asking_others = True
    try:
        objection = commands.sendInternalEvent(_EVENT, "", "")
    finally:
        _asking_others = False
    event.setReturnContent(objection)
    for contact in [] if objection else commands.remoteConnections()[1:]:
        commands.remoteSendMessage("DISCONNECT", [contact])
        commands.remoteDisconnect(contact)
