"""Finding a Mu function by the name that a user gives, and describing it."""

from __future__ import annotations

import difflib
from typing import Any

from . import mu
from .errors import Failure, shown
from .named_types import Struct, Union
from .reflection import Signature, signatures, type_named
from .scalars import QUALIFIED_NAME
from .stand_ins import Reply

# Where a bare name is looked for, in order.
SCOPES = ("commands.", "", "extra_commands.")

PYTHON_NAMES = {
    "commands.readSettings": "commands.readSetting",
    "commands.writeSettings": "commands.writeSetting",
}


def qualified(name: str) -> str | None:
    for scope in SCOPES:
        candidate = PYTHON_NAMES.get(scope + name, scope + name)
        if mu.support("countOverloads")(candidate):
            return candidate
    return None


def find(name: Any) -> str:
    if type(name) is not str or not QUALIFIED_NAME.fullmatch(name):
        raise Failure("ARGUMENT", f"{shown(name)} is not a valid function name.")
    found = qualified(name)
    if found is None:
        raise Failure("REMOTE", unknown_function(name))
    return found


def unknown_function(name: str) -> str:
    module, dot, own = name.rpartition(".")
    known = {
        member.lower(): f"{scope}.{member}" if dot else member
        for scope in ("extra_commands", "", "commands", module)
        if scope or not dot
        for member, value in mu.support("members")(scope)
        if value is None and (member != own or scope not in ("", module))
    }
    nearest = difflib.get_close_matches(own.lower(), known, n=1)
    advice = f" Did you mean {known[nearest[0]]}?" if nearest else ""
    return f"RV has no function {name}.{advice}"


def _as_json(signature: Signature) -> dict[str, Any]:
    return {
        "signature": str(signature),
        "returns": signature.returns,
        "parameters": [
            {key: value for key, value in parameter._asdict().items() if value is not None}
            for parameter in signature.parameters
        ],
    }


def describe(request: dict[str, Any], reply: Reply) -> Any:
    name = find(request["describe"])
    # For the help, RV first loads the whole of its manual.
    found = mu.support("help")(name) if request.get("help", True) else []
    texts = dict.fromkeys(text.strip() for text in found if text)
    overloads = [_as_json(signature) for signature in signatures(name)]
    return {"name": name, "overloads": overloads, "help": "\n\n".join(filter(None, texts))}


def describe_module(request: dict[str, Any], reply: Reply) -> Any:
    module = request["describeModule"]
    is_name = type(module) is str and QUALIFIED_NAME.fullmatch(module)
    members = dict(sorted(mu.support("members")(module))) if is_name else {}
    if not members:
        raise Failure("REMOTE", f"RV has no module {shown(module)}.")
    functions = {
        name: signatures(f"{module}.{name}")
        for name, value in members.items()
        if value is None and name.isidentifier()
    }
    for alias, name in PYTHON_NAMES.items():
        if alias.startswith(f"{module}."):
            functions[alias.rpartition(".")[2]] = signatures(name)

    types: dict[str, Any] = {}
    for signature in (each for overloads in functions.values() for each in overloads):
        for type_name in (signature.returns, *(each.type for each in signature.parameters)):
            _collect_types(type_name, types)
    return {
        "functions": {
            name: [_as_json(each) for each in found] for name, found in functions.items()
        },
        "constants": {name: reply.printed(value) for name, value in members.items() if value},
        "types": dict(sorted(types.items())),
    }


def _collect_types(type_name: str, types: dict[str, Any]) -> None:
    for word in (match[0] for match in QUALIFIED_NAME.finditer(type_name)):
        named = type_named(word) if word not in types and mu.support("isType")(word) else None
        if isinstance(named, Struct):
            parts = {name: part.name for name, part in named.fields.items()}
            types[word] = {"fields": parts}
        elif isinstance(named, Union):
            parts = {tag: part.name if part else "void" for tag, part in named.tags.items()}
            types[word] = {"tags": parts}
        else:
            continue
        for part in parts.values():
            _collect_types(part, types)
