from typing import Any

Commands = Any
ExtraCommands = Any
AsyncCommands = Any
AsyncExtraCommands = Any
