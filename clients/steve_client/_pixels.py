"""A tile of pixels, as requests that the broker has room for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ._errors import failure
from ._messages import Request
from ._values import Numbers, numbers_in

_BAND_BYTES = 4 * 1024 * 1024
_TYPES = {"uint8": "byte", "uint16": "short", "float16": "half", "float32": "float"}
_PACKINGS = {"byte": "uint8", "short": "uint16", "half": "uint16", "float": "float32"}


def pixel_requests(pixels: object, options: dict[str, Any]) -> Iterator[Request]:
    """Checks and copies the pixels now, and encodes each band of rows when its turn comes."""
    numbers = numbers_in(pixels)
    if numbers is None:
        message = (
            f"The pixels must be a buffer, such as a numpy array, not {type(pixels).__name__}."
        )
        raise failure("ERR_STEVE_ARGUMENT", message)
    if numbers.packing == "float64":
        numbers = numbers.as_float32()
    own_type = _TYPES.get(numbers.packing)
    kind = options.get("type", own_type)
    if own_type is None:
        message = f"The pixels must be uint8, uint16 or floats, not {numbers.packing}."
        raise failure("ERR_STEVE_ARGUMENT", message)
    # Plain bytes may hold any type, and Python's own arrays hold halves only as their bits.
    allowed = {"byte": list(_PACKINGS), "short": ["short", "half"]}.get(own_type, [own_type])
    if kind not in allowed:
        message = f"The type of these pixels is {' or '.join(allowed)}, not {kind!r}."
        raise failure("ERR_STEVE_ARGUMENT", message)
    numbers = numbers._replace(packing=_PACKINGS[kind])

    shape = dict(zip(("height", "width"), numbers.shape)) if len(numbers.shape) > 1 else {}
    options = {**shape, **options, "type": kind}
    if not all(type(options.get(name)) is int for name in ("width", "height", "x", "y")):
        message = "width, height, x and y must be ints. Only an array with rows tells its own size."
        raise failure("ERR_STEVE_ARGUMENT", message)
    return _bands(numbers, options)


def _bands(numbers: Numbers, options: dict[str, Any]) -> Iterator[Request]:
    height, y = options["height"], options["y"]
    row_bytes, excess = divmod(len(numbers.data), max(height, 1))
    if excess or not row_bytes or height < 1 or y < 0:
        # The broker says what is wrong with it.
        yield "sendPixels", {**options, "pixels": numbers.packed()}
        return
    rows = max(_BAND_BYTES // row_bytes, 1)
    # From the top, so that a tile that is too tall is refused before any of it is drawn.
    for first in reversed(range(0, height, rows)):
        band = numbers._replace(data=numbers.data[first * row_bytes : (first + rows) * row_bytes])
        place = {"y": y + first, "height": min(rows, height - first)}
        yield "sendPixels", {**options, **place, "pixels": band.packed()}
