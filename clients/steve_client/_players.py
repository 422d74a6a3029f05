"""The RVs that are running on this machine."""

from __future__ import annotations

import json
import subprocess
from typing import NamedTuple

from ._private_broker import NO_WINDOW, cannot_run, cause_of_ending, find_command


class Player(NamedTuple):
    pid: int
    port: int
    #: Its -networkTag, or "".
    tag: str


def list_players() -> list[Player]:
    """Those that were started with -network, newest first."""
    command = find_command()
    try:
        ended = subprocess.run(
            [*command, "list"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            creationflags=NO_WINDOW,
        )
    except OSError as error:
        raise cannot_run(command, error) from None
    if ended.returncode != 0:
        raise cause_of_ending(command, ended.returncode, ended.stderr.decode(errors="replace"))
    players = map(json.loads, ended.stdout.splitlines())
    return [Player(each["pid"], each["port"], each["tag"]) for each in players]
