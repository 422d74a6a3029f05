"""What the agent keeps for a client goes when the client does, since the next may take its name."""

from __future__ import annotations

from typing import Any, Callable

_forgetters: list[Callable[[str], None]] = []


def on_leaving(forget: Callable[[str], None]) -> Callable[[str], None]:
    """`forget` gets the contact, NAME@HOST, and may get it twice."""
    _forgetters.append(forget)
    return forget


def connection_stopped(event: Any) -> None:
    event.reject()
    for forget in _forgetters:
        forget(event.contents())
