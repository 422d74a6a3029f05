"""Answers the bridge's requests, which arrive as one event of our own."""

from __future__ import annotations

import traceback
from typing import Any, Callable

from rv import commands

from . import (
    calls,
    clients,
    closing,
    events,
    functions,
    mu,
    pixels,
    properties,
    queries,
    scripts,
    stand_ins,
)
from .errors import Failure
from .stand_ins import Reply

#: The name of the event, and of the minor mode that has our bindings and displaces nobody's.
NAME = mu.MODULE.replace("_", "-")

OPERATIONS: dict[str, Callable[[dict[str, Any], Reply], Any]] = {
    "call": calls.call,
    "query": queries.query,
    "python": scripts.python,
    "forget": scripts.forget,
    "describe": functions.describe,
    "describeModule": functions.describe_module,
    "getProperty": properties.get_property,
    "setProperty": properties.set_property,
    "dumpProperties": properties.dump_properties,
    "subscribe": events.subscribe,
    "unsubscribe": events.unsubscribe,
    "mute": events.mute,
    "expectPixels": pixels.expect_pixels,
    "sendPixels": pixels.send_pixels,
}


def answer(event: Any) -> None:
    try:
        request = stand_ins.read(event.contents())
        reply = Reply(request, event.sender())
        text = reply.write(OPERATIONS[next(iter(request))](request, reply))
    except Failure as failure:
        text = stand_ins.write_failure(failure)
    # Whatever escaped would be printed, and RV's console would open in front of the artist.
    except Exception as error:
        cause = "".join(traceback.format_exception_only(type(error), error)).strip()
        text = stand_ins.write_failure(Failure("REMOTE", f"The request failed in RV: {cause}"))
    event.setReturnContent(text)


def attach() -> None:
    """Serves the session whose event is being handled. Each window has its own."""
    if commands.isModeActive(NAME):
        return
    commands.defineMinorMode(NAME, "", -1_000_000)
    commands.activateMode(NAME)
    commands.bind(NAME, "global", NAME, answer, "Answer steve-parse")
    commands.bind(
        NAME, "global", "remote-connection-stop", clients.connection_stopped, "Forget a client"
    )
    closing.guard(f"{NAME}-closing")
