"""Drives RV through the steve-parse broker.

with SteveClient.start() as rv:
    rv.commands.setFrame(1001)
    print(rv.commands.sources())
"""

from typing import TYPE_CHECKING

from ._client import EventStream, SteveClient
from ._errors import RemoteException, SteveError
from ._events import Event
from ._players import Player, list_players
from ._values import Buffer, Typed

if TYPE_CHECKING:
    from ._async_client import AsyncEventStream, AsyncSteveClient
else:

    def __getattr__(name: str) -> object:
        # Importing asyncio takes longer than all the rest, so only its users pay for it.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _async_client

        return getattr(_async_client, name)


__all__ = [
    "AsyncEventStream",
    "AsyncSteveClient",
    "Buffer",
    "Event",
    "EventStream",
    "Player",
    "RemoteException",
    "SteveClient",
    "SteveError",
    "Typed",
    "list_players",
]
