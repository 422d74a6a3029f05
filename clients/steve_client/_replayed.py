"""A test's control over the recording that stands in for RV."""

# mypy: no-warn-return-any

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, Generic

from ._api import Api, Nothing, Value, only
from ._errors import failure
from ._values import encode, restore

_EVENT = "steve-parse-replay"


def _read(outcomes: list[Any]) -> Any:
    text = only(outcomes)
    if not text:
        raise failure("ERR_STEVE_RECORDING", "This client is connected to RV, not to a recording.")
    return json.loads(text, object_hook=restore)


def _as_result(value: Any) -> Any:
    """A result has no need of the types that keep an argument's whole floats apart from ints."""
    if isinstance(value, list):
        return [_as_result(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"$type", "$value"}:
        return _as_result(value["$value"])
    return {key: _as_result(item) for key, item in value.items()}


class Replayed(Generic[Value, Nothing]):
    def __init__(self, api: Api[Value, Nothing, Any]) -> None:
        self._api = api

    def _order(self, **order: Any) -> Any:
        request = "send", {"event": _EVENT, "text": json.dumps(_as_result(encode(order)))}
        return self._api._ask_all((request,), None, _read)

    def requests(self) -> Value:
        """What has been asked so far, such as {"call": "setFrame", "args": [20]}."""
        return self._order(requests=True)

    def unused(self) -> Value:
        """The recording's exchanges that nothing has asked for."""
        return self._order(unused=True)

    def verify(self) -> Nothing:
        """Raises if a request had no answer, or an exchange is unused."""
        return self._order(verify=True)

    def stub(
        self, what: str | Mapping[str, Any], value: Any = None, *, error: str | None = None
    ) -> Nothing:
        """Answers a command by its name, or one request, with `value` or else with `error`."""
        return self._order(stub=what, **({"value": value} if error is None else {"error": error}))

    def emit(
        self, event: str, content: str | bytes = "", details: Mapping[str, Any] | None = None
    ) -> Nothing:
        """Raises an event, as RV would."""
        return self._order(emit=event, content=content, details=details or {})
