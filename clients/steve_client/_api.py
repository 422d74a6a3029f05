"""What can be asked of RV. Both clients inherit it, and differ in how they wait."""

# Nothing but RV knows the type of a result.
# mypy: no-warn-return-any

from __future__ import annotations

import copy
import keyword
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ._errors import SteveError, failure
from ._messages import Request, seconds
from ._modules import Module
from ._pixels import pixel_requests
from ._values import Buffer, encode, numbers_in, to_base64

if TYPE_CHECKING:
    from typing_extensions import Self

# What a method gives: the result itself, or a coroutine for it.
Value = TypeVar("Value")
Nothing = TypeVar("Nothing")
Text = TypeVar("Text")

Structs = Mapping[str, Sequence[str]]
#: Makes a method's result of the outcomes of its requests.
Finish = Callable[[list[Any]], Any]


def only(outcomes: list[Any]) -> Any:
    if isinstance(outcomes[0], SteveError):
        raise outcomes.pop()
    return outcomes[0]


def _every(outcomes: list[Any]) -> list[Any]:
    for outcome in outcomes:
        if isinstance(outcome, SteveError):
            raise outcome
    return outcomes


def _given(**params: Any) -> dict[str, Any]:
    return {name: value for name, value in params.items() if value is not None}


def _variables(variables: Mapping[str, Any] | None) -> Any:
    if variables is None or isinstance(variables, Mapping):
        return encode(variables, as_variable=True)
    raise failure("ERR_STEVE_ARGUMENT", "The variables must be a dict of values by name.")


def _as_in_mu(name: str) -> str:
    return name[:-1] if name.endswith("_") and keyword.iskeyword(name[:-1]) else name


class Api(Generic[Value, Nothing, Text]):
    """Timeouts are in seconds. None is the client's, and math.inf or 0 is no limit."""

    def _ask_all(self, requests: Sequence[Request], timeout: float | None, finish: Finish) -> Any:
        """Sends the requests together."""
        raise NotImplementedError

    def _ask_in_turn(self, requests: Iterable[Request], timeout: float | None) -> Nothing:
        """Stops at the first request that fails."""
        raise NotImplementedError

    def _adopt(self, timeout: float | None, partial: bool) -> None:
        self._timeout = None if timeout is None else seconds(timeout)
        self._partial = partial
        self.commands: Any = Module("commands", self._call)
        self.extra_commands: Any = Module("extra_commands", self._call)
        self.properties: Properties[Value, Nothing] = Properties(self)

    def _limit(self, timeout: float | None) -> float | None:
        return self._timeout if timeout is None else seconds(timeout)

    def _request(self, method: str, params: dict[str, Any], partial: bool = False) -> Request:
        return method, {**params, "partial": True} if partial or self._partial else params

    def _ask(
        self, method: str, params: dict[str, Any], timeout: float | None, partial: bool = False
    ) -> Any:
        return self._ask_all((self._request(method, params, partial),), self._limit(timeout), only)

    def _call_request(self, name: str, args: Sequence[Any], named: dict[str, Any]) -> Request:
        params: dict[str, Any] = {"name": name}
        if args:
            params["args"] = [encode(each) for each in args]
        if named:
            params["named"] = {_as_in_mu(key): encode(each) for key, each in named.items()}
        return self._request("call", params)

    def _call(self, name: str, args: Sequence[Any], named: dict[str, Any]) -> Any:
        return self._ask_all((self._call_request(name, args, named),), self._timeout, only)

    def with_options(self, *, timeout: float | None = None, partial: bool | None = None) -> Self:
        """The same connection, with these options on every request."""
        other = copy.copy(self)
        other._adopt(self._limit(timeout), self._partial if partial is None else partial)
        return other

    def call(self, name: str, /, *args: Any, timeout: float | None = None, **named: Any) -> Value:
        """The result of any Mu function. Other keywords than `timeout` name its parameters."""
        request = self._call_request(name, args, named)
        return self._ask_all((request,), self._limit(timeout), only)

    def call_many(
        self,
        calls: Iterable[Sequence[Any]],
        *,
        timeout: float | None = None,
        return_exceptions: bool = False,
    ) -> Value:
        """A list of the results of calls such as ("setFrame", 10), which are sent together.

        They run in order, and each runs even if one before it fails.
        """
        requests = []
        for call in calls:
            if not (isinstance(call, (tuple, list)) and call):
                message = f"A call is a tuple of a name and its arguments, not {call!r}."
                raise failure("ERR_STEVE_ARGUMENT", message)
            requests.append(self._call_request(call[0], call[1:], {}))
        finish: Finish = list if return_exceptions else _every
        return self._ask_all(requests, self._limit(timeout), finish)

    def query(
        self,
        code: str,
        variables: Mapping[str, Any] | None = None,
        *,
        timeout: float | None = None,
        partial: bool = False,
        structs: Structs | None = None,
    ) -> Value:
        """The exact value of some Mu, in which `variables` are typed variables."""
        params = _given(code=code, variables=_variables(variables), structs=encode(structs))
        return self._ask("query", params, timeout, partial)

    def eval(
        self,
        code: str,
        *,
        timeout: float | None = None,
        partial: bool = False,
        structs: Structs | None = None,
    ) -> Value:
        """The value of Mu statements as RV prints it. Their definitions last."""
        return self._ask("eval", _given(code=code, structs=encode(structs)), timeout, partial)

    def python(
        self,
        code: str,
        variables: Mapping[str, Any] | None = None,
        *,
        capture: bool = False,
        timeout: float | None = None,
    ) -> Value:
        """Runs statements in RV's Python, and gives the value of a closing expression.

        With `capture` it gives {"value": ..., "output": what the code printed}.
        """
        params = _given(code=code, variables=_variables(variables), capture=capture or None)
        return self._ask("python", params, timeout)

    def describe(self, name: str, *, timeout: float | None = None) -> Value:
        """A function's overloads and help, from the running RV."""
        return self._ask("describe", {"name": name}, timeout)

    def describe_module(self, name: str, *, timeout: float | None = None) -> Value:
        """The functions, constants and types of a module, such as "commands"."""
        return self._ask("describeModule", {"name": name}, timeout)

    def send(self, event: str, text: str = "", *, timeout: float | None = None) -> Text:
        """Raises an event, and gives the text that its handler returned."""
        return self._ask("send", {"event": event, "text": text}, timeout)

    def send_data(
        self,
        event: str,
        data: Buffer,
        content_type: str = "application/octet-stream",
        *,
        timeout: float | None = None,
    ) -> Nothing:
        """Raises an event whose content is bytes."""
        try:
            content = memoryview(data).tobytes()  # type: ignore[arg-type]
        except (TypeError, ValueError):
            message = f"The data must be bytes or another buffer, not {type(data).__name__}."
            raise failure("ERR_STEVE_ARGUMENT", message) from None
        params = {"event": event, "data": to_base64(content), "contentType": content_type}
        return self._ask("sendData", params, timeout)

    def send_pixels(
        self,
        source: str,
        pixels: Buffer,
        *,
        width: int | None = None,
        height: int | None = None,
        x: int = 0,
        y: int = 0,
        frame: int | None = None,
        layer: str | None = None,
        view: str | None = None,
        type: str | None = None,
        timeout: float | None = None,
    ) -> Nothing:
        """Puts a tile into an image source. Its rows go from the bottom up, as does `y`."""
        place = _given(width=width, height=height, x=x, y=y, frame=frame, layer=layer, view=view)
        options = encode({"source": source, **place, **_given(type=type)})
        return self._ask_in_turn(pixel_requests(pixels, options), self._limit(timeout))

    def ping(self, *, timeout: float | None = None) -> Nothing:
        """Returns once RV has answered."""
        return self._ask("ping", {}, timeout)


class Properties(Generic[Value, Nothing]):
    """The properties of RV's nodes, whatever their type."""

    def __init__(self, api: Api[Value, Nothing, Any]) -> None:
        self._ask = api._ask

    def get(self, name: str, *, timeout: float | None = None) -> Value:
        """A flat list of the property's values."""
        return self._ask("properties.get", {"name": name}, timeout)

    def set(
        self,
        name: str,
        values: Any,
        *,
        type: str | None = None,
        width: int | None = None,
        timeout: float | None = None,
    ) -> Nothing:
        """Takes a list, rows, a buffer or one value. Makes the property if it is missing."""
        numbers = numbers_in(values) if getattr(values, "ndim", 0) > 1 else None
        if numbers and width is None:
            width = math.prod(numbers.shape[1:])
        params = _given(name=name, values=encode(values), type=type, width=encode(width))
        return self._ask("properties.set", params, timeout)

    def dump(self, *nodes: str, timeout: float | None = None) -> Value:
        """The values of every property by its full name. Without nodes, of the whole graph."""
        return self._ask("properties.dump", {"nodes": encode(nodes)}, timeout)
