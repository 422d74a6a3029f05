"""The user's Python: statements, with the value of a closing expression."""

from __future__ import annotations

import ast
import contextlib
import functools
import io
import json
import os
import traceback
from array import array
from collections import deque
from collections.abc import Set, ValuesView
from types import CodeType
from typing import Any

import rv

from . import clients
from .errors import Failure
from .stand_ins import Reply, Typed, Written, unescaped

FILE_NAME = "<python>"

_CAUSED = "\nThe above exception was the direct cause of the following exception:\n\n"
_INTERRUPTED = "\nDuring handling of the above exception, another exception occurred:\n\n"

#: By the contact that owns them, and by its own word for whose they are.
_namespaces: dict[tuple[str, str], dict[str, Any]] = {}


def python(request: dict[str, Any], reply: Reply) -> Any:
    code = request["python"]
    scope = _scope(request.get("scope"), reply.client)
    namespace = _namespaces.get(scope)
    if namespace is None:
        namespace = _namespaces[scope] = {"__name__": "__main__", "rv": rv}
    for name, value in request.get("variables", {}).items():
        namespace[name] = _as_python(value)

    output = io.StringIO() if "capture" in request else None
    try:
        if output is None:
            value = _run(code, namespace)
        else:
            with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
                value = _run(code, namespace)
            value = {"value": value, "output": output.getvalue()}
        return Written(_write(value, reply))
    # A SystemExit that reached RV would end it.
    except BaseException as error:
        raise _failure(error, code, output) from None


def forget(request: dict[str, Any], reply: Reply) -> None:
    _namespaces.pop(_scope(request["forget"], reply.client), None)


def _scope(scope: str | None, client: str) -> tuple[str, str]:
    """A broker has several connections, and names the one that lasts: NAME/ITS_CLIENT."""
    if scope is None:
        return client, ""
    owner, _, word = scope.rpartition("/")
    return f"{owner}@{client.rpartition('@')[2]}", word


@clients.on_leaving
def _forget_client(client: str) -> None:
    for scope in [each for each in _namespaces if each[0] == client]:
        del _namespaces[scope]


def _run(code: str, namespace: dict[str, Any]) -> Any:
    statements, expression = _compile_short(code) if len(code) <= 10_000 else _compile(code)
    if statements:
        exec(statements, namespace)
    return eval(expression, namespace) if expression else None


def _compile(code: str) -> tuple[CodeType | None, CodeType | None]:
    # Code in a template literal is often indented as a whole. A block allows that, and unlike
    # dedenting it leaves multi-line strings as they are.
    first = next((line for line in code.splitlines() if line.strip()[:1] not in ("", "#")), "")
    if first[:1].isspace():
        try:
            block = ast.increment_lineno(ast.parse(f"if 1:\n{code}", FILE_NAME), -1).body
        except SyntaxError as error:
            error.lineno = (error.lineno or 2) - 1
            raise
        body = [*getattr(block[0], "body", []), *block[1:]]
    else:
        body = ast.parse(code, FILE_NAME).body

    last = body[-1] if body else None
    expression = None
    if isinstance(last, ast.Expr):
        expression = compile(ast.Expression(last.value), FILE_NAME, "eval", dont_inherit=True)
        body = body[:-1]
    statements = ast.Module(body, [])
    return compile(statements, FILE_NAME, "exec", dont_inherit=True) if body else None, expression


_compile_short = functools.lru_cache(maxsize=256)(_compile)


def _as_python(value: Any, real: bool = False) -> Any:
    """A type only matters in that it keeps a whole number a float."""
    if type(value) is Typed:
        return _as_python(value.value, value.type.startswith(("half", "float", "double")))
    if type(value) is array and not real:
        return value.tolist()
    if type(value) in (list, array):
        return [_as_python(item, real) for item in value]
    if type(value) is dict:
        return {unescaped(key): _as_python(item) for key, item in value.items()}
    return float(value) if real and type(value) is int else value


def _write(value: Any, reply: Reply) -> str:
    # Writing the digits of many floats costs far more than looking whether they all are.
    if type(value) is list and reply.worth_packing(value) and set(map(type, value)) == {float}:
        return reply.write(reply.packed("float64", value))
    return reply.marked(reply.with_keys_escaped(_encode(value)))


def _as_json(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, (bytes, bytearray, range, deque, Set, ValuesView)):
        return list(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")


_encode = json.JSONEncoder(separators=(",", ":"), default=_as_json).encode


def _functions_in(code: CodeType | None) -> list[CodeType]:
    if code is None:
        return []
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return [code, *(each for child in inner for each in _functions_in(child))]


def _users_stack(error: BaseException, code: str) -> list[str]:
    """The frames from the user's code on. One from an earlier request has lines that are gone."""
    frames = list(traceback.walk_tb(error.__traceback__))
    while frames and frames[0][0].f_code.co_filename != FILE_NAME:
        del frames[0]
    own = [each for part in _compile(code) for each in _functions_in(part)] if frames else []
    lines = code.split("\n")
    return traceback.format_list(
        [
            traceback.FrameSummary(
                frame.f_code.co_filename,
                number,
                frame.f_code.co_name,
                line=lines[number - 1] if frame.f_code in own and number <= len(lines) else None,
            )
            for frame, number in frames
        ]
    )


def _traceback(last: BaseException, code: str) -> str:
    """With the exceptions that led to it, as Python prints them."""
    chain: dict[int, str] = {}
    error: BaseException | None = last
    link = ""
    while error is not None and id(error) not in chain:
        stack = _users_stack(error, code)
        heading = ["Traceback (most recent call last):\n"] if stack else []
        ending = traceback.format_exception_only(type(error), error)
        chain[id(error)] = "".join([*heading, *stack, *ending, link])
        link = _CAUSED if error.__suppress_context__ else _INTERRUPTED
        error = error.__cause__ if error.__suppress_context__ else error.__context__
    return "".join(reversed(chain.values()))


def _failure(error: BaseException, code: str, output: io.StringIO | None) -> Failure:
    text = _traceback(error, code)
    kind = type(error)
    name = kind.__qualname__
    if kind.__module__ not in ("builtins", "__main__"):
        name = f"{kind.__module__}.{name}"
    details = {"exception": {"type": name, "message": str(error), "traceback": text}}
    printed = {} if output is None else {"output": output.getvalue()}
    return Failure("REMOTE", f"{name}: {error}", **details, **printed)
