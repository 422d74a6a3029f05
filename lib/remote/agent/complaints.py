"""Words what Mu has printed about a query that does not compile, for whoever wrote it."""

from __future__ import annotations

import re

from . import functions, mu

_LOCATED = re.compile(r"runtime\.eval, line (\d+), char \d+: (.*)")
_NO_MATCH = re.compile(r"ERROR: +(No match found .*)")
_OVERLOAD = re.compile(r"Option #\d+: (.*)")
_UNRESOLVED_CALL = re.compile(r'Unresolved function call to "(\w+)"')
_GENERATED_SCOPES = re.compile(rf"{mu.MODULE}\w*(\.__\w+)+\.")

# An operator has dozens.
_MOST_OVERLOADS = 5


def explained(error: mu.CompileError, code: str) -> mu.CompileError:
    def matching(pattern: re.Pattern[str]) -> list[re.Match[str]]:
        return [match for match in map(pattern.fullmatch, error.complaints) if match]

    located, misfits, overloads = matching(_LOCATED), matching(_NO_MATCH), matching(_OVERLOAD)
    if not located:
        return error
    cause = misfits[0][1] if misfits else _with_advice(located[0][2], code)
    lines = code.rstrip().count("\n") + 1
    if lines > 1:
        # Mu has read one token more, which may be past the end.
        cause = f"line {min(int(located[0][1]), lines)}: {cause}"
    shown = [each[1] for each in overloads] if len(overloads) <= _MOST_OVERLOADS else []
    return mu.CompileError("\n  ".join([cause, *shown]))


def _with_advice(cause: str, code: str) -> str:
    call = _UNRESOLVED_CALL.fullmatch(cause)
    if not call:
        return _GENERATED_SCOPES.sub("", cause)
    found = functions.qualified(call[1])
    if found is None:
        return functions.unknown_function(call[1])
    lacks_prefix = found.startswith("extra_commands.") and "extra_commands" not in code
    return f"in Mu, {call[1]} is {found}" if lacks_prefix else cause
