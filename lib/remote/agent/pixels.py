"""Lets a tile of pixels into an image source only if it fits. See ../../bridge/pixels.js."""

from __future__ import annotations

import contextlib
import json
from base64 import urlsafe_b64decode
from collections import deque
from collections.abc import Iterator
from typing import Any

from pymu import MuSymbol
from rv import commands

from . import mu
from .errors import Failure, shown
from .stand_ins import Reply

#: A mode takes an event by its first pattern that matches, and the agent's own has one for all.
MODE = f"{mu.MODULE.replace('_', '-')}-tile"
TILE_EVENT = f"{MODE}-"

#: By bits per channel, and whether they are floating.
TYPES = {(8, 0): "byte", (16, 0): "short", (16, 1): "half", (32, 1): "float"}
ARRAYS = {
    "byte": "a Uint8Array",
    "short": "a Uint16Array",
    "half": 'a Float16Array, or a Uint16Array with the type "half"',
    "float": "a Float32Array",
}

#: RV's Python has a function of its own by this name, which does not stop the caching threads.
_insert = MuSymbol("commands.insertCreatePixelBlock")

#: Tiles whose request has yet to come, each with why it was refused if it was.
_verdicts: deque[tuple[dict[str, Any], Failure | None]] = deque(maxlen=256)


def expect_pixels(request: dict[str, Any], reply: Reply) -> None:
    if not commands.isModeActive(MODE):
        commands.defineMinorMode(MODE, "", -1_000_001)
        commands.activateMode(MODE)
        commands.bindRegex(MODE, "global", f"^{TILE_EVENT}", _take_tile, "Take steve-parse pixels")


def send_pixels(request: dict[str, Any], reply: Reply) -> None:
    for index, (tile, failure) in enumerate(_verdicts):
        if tile == request:
            del _verdicts[index]
            if failure:
                raise failure
            return
    raise Failure("REMOTE", "The pixels did not arrive.")


def _take_tile(event: Any) -> None:
    # Whatever escaped would be printed, and RV's console would open in front of the artist.
    with contextlib.suppress(Exception):
        label = event.name().removeprefix(TILE_EVENT)
        media, tile = json.loads(urlsafe_b64decode(f"{label}=="))
        _verdicts.appendleft((tile, _try_to_insert(event, media, tile)))


def _try_to_insert(event: Any, media: str, tile: dict[str, Any]) -> Failure | None:
    try:
        sources = commands.nodesOfType("RVImageSource")
        names = {node: commands.getStringProperty(f"{node}.media.name")[0] for node in sources}
        node = _find_source(tile["sendPixels"], names)
        if any(name == media and other != node for other, name in names.items()):
            raise Failure("ARGUMENT", f"{shown(media)} is also the name of another source's media.")
        _check(tile, node)
        with _media_named(node, names[node], media):
            _insert(event)
        commands.redraw()
    except Failure as failure:
        return failure
    except Exception as error:
        return Failure("REMOTE", f"RV did not take the pixels: {error}")
    return None


def _find_source(source: str, names: dict[str, str]) -> str:
    found = [source] if source in names else [node for node in names if names[node] == source]
    if len(found) == 1:
        return found[0]
    if found:
        advice = f"Give one of their nodes: {', '.join(found)}."
        raise Failure("ARGUMENT", f"Several image sources are named {shown(source)}. {advice}")
    raise Failure(
        "ARGUMENT", f"There is no image source {shown(source)}. newImageSource makes one."
    )


@contextlib.contextmanager
def _media_named(node: str, own: str, wanted: str) -> Iterator[None]:
    """RV finds the source by the media's name in the header, which the client could only guess."""
    if own == wanted:
        yield
        return
    commands.setStringProperty(f"{node}.media.name", [wanted])
    try:
        yield
    finally:
        commands.setStringProperty(f"{node}.media.name", [own])


def _check(tile: dict[str, Any], node: str) -> None:
    def number(name: str) -> int:
        return int(commands.getIntProperty(f"{node}.image.{name}")[0])

    def refuse(problem: str) -> Failure:
        return Failure("ARGUMENT", f"{tile['sendPixels']} {problem}.")

    width, height = number("width"), number("height")
    channels = len(commands.getStringProperty(f"{node}.image.channels")[0])
    type_name = TYPES.get((number("bitsPerChannel"), number("float")))
    # RV allocates by the properties, and copies by what it noted when the source was made.
    noted = commands.sourceMediaInfo(node)
    noted_type = TYPES.get((noted["bitsPerChannel"], int(noted["isFloat"])))
    as_made = noted["width"], noted["height"], noted["channels"], noted_type
    if not type_name or as_made != (width, height, channels, type_name):
        raise refuse("has properties that disagree with its pixels. Make a new source")

    if tile["type"] != type_name:
        raise refuse(f"has pixels of the type {type_name}, so it takes {ARRAYS[type_name]}")
    x, y, w, h = tile["x"], tile["y"], tile["width"], tile["height"]
    if not (0 <= x <= width - w and 0 <= y <= height - h):
        raise refuse(f"is {width} by {height}, so {w} by {h} pixels do not fit at {x}, {y}")
    if tile["length"] != w * h * channels:
        count = f"{w * h * channels} values, not {tile['length']}"
        raise refuse(f"has {channels} channels, so {w} by {h} pixels are {count}")
    start, end = number("start"), number("end")
    if not start <= tile.get("frame", start) <= end:
        raise refuse(f"has the frames {start} to {end}, and no frame {tile['frame']}")
    for part in ("layer", "view"):
        known = commands.getStringProperty(f"{node}.image.{part}s")
        if part in tile and tile[part] not in known:
            raise refuse(f"has no {part} {shown(tile[part])}, but {', '.join(known) or 'none'}")
    if any(mark in tile.get("layer", "") for mark in "/@#*:;"):
        raise refuse("has a layer whose name RV refuses, with one of / @ # * : ; in it")
