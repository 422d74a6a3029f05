"""JSON-RPC messages, each on a line."""

from __future__ import annotations

import json
import math
import re
from typing import Any

from ._errors import failure
from ._values import restore

#: A method and its parameters by name, which are ready for JSON.
Request = tuple[str, dict[str, Any]]

#: Every request ends so. With the other ending it is no request, and the broker only refuses it.
ENDING = b',"jsonrpc":"2.0"}\n'
VOID_ENDING = b',"jsonrpc":"nil"}\n'

# Node's timers count no further.
_LONGEST_TIMEOUT = 2**31 / 1000

_write = json.JSONEncoder(check_circular=False, allow_nan=False, separators=(",", ":")).encode
_read_plain = json.JSONDecoder().raw_decode
_read_stand_ins = json.JSONDecoder(object_hook=restore).raw_decode
_RESULT = re.compile(rb'\{"jsonrpc":"2\.0","id":(\d+),"result":')


def seconds(timeout: object) -> float:
    """Checks a timeout. No limit is infinity, which may also be given as 0."""
    if isinstance(timeout, (int, float)) and not isinstance(timeout, bool) and timeout >= 0:
        return float(timeout) if 0 < timeout < _LONGEST_TIMEOUT else math.inf
    message = f"A timeout is a number of seconds, or math.inf for no limit, not {timeout!r}."
    raise failure("ERR_STEVE_ARGUMENT", message)


def milliseconds(timeout: float) -> int:
    return 0 if timeout == math.inf else math.ceil(timeout * 1000)


def write_request(request_id: int, request: Request, timeout: float | None = None) -> bytes:
    method, params = request
    if timeout is not None:
        params = {**params, "timeout": milliseconds(timeout)}
    try:
        text = _write(params)
    except (TypeError, ValueError) as error:
        raise failure("ERR_STEVE_ARGUMENT", f"{method} cannot take this: {error}.") from None
    return f'{{"id":{request_id},"method":"{method}","params":{text}'.encode() + ENDING


def read_message(line: bytes) -> Any:
    """A result that Python cannot hold becomes the error of its own request, and of no other."""
    text = line.decode()
    has_stand_ins = "$" in text and ('$base64"' in text or '$float"' in text or '$$value"' in text)
    try:
        return (_read_stand_ins if has_stand_ins else _read_plain)(text)[0]
    except (RecursionError, ValueError, KeyError, TypeError) as error:
        result = _RESULT.match(line)
        if not result:
            raise
        message = f"The request ran, but Python cannot read its result: {error}."
        data = {"code": "ERR_STEVE_LIMIT"}
        return {"id": int(result[1]), "error": {"message": message, "data": data}}
