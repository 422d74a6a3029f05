"""What a type checker makes of a user's program."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import steve_client

PROGRAM = """
import array, pathlib, re
from steve_client import AsyncSteveClient, SteveClient, Typed

with SteveClient.start() as rv:
    rv.commands.setFrame(frame=10)
    rv.commands.setPlayMode(rv.commands.PlayOnce)
    rv.commands.addSources([pathlib.Path("a.mov"), "b.mov"])
    rv.commands.setFloatProperty("a.b.c", array.array("f"))
    rv.commands.setStringProperty("a.b.c", Typed([], "string[]"))
    fps: float = rv.with_options(timeout=1).commands.nodeRangeInfo("a")["fps"]
    rv.on(re.compile("key"), lambda event: event.details)
    rv.send_pixels("a", b"", width=1, height=1)
    rv.commands.setFrme("ten")  # attr-defined
    rv.commands.setFrame("ten")  # arg-type
    rv.commands.nodeRangeInfo("a")["fsp"]  # typeddict-item
    count: int = rv.send("a")  # assignment

async def main() -> int:
    async with AsyncSteveClient.start() as rv:
        await rv.properties.set("a.b.c", await rv.query("1"))
        rv.commands.setFrame(1)  # unused-coroutine
        rv.ping()  # unused-coroutine
        return await rv.commands.frame()
"""

OWN_STUBS = """
class Commands:
    def publish(self, shot: str) -> None: ...
class ExtraCommands: ...
class AsyncCommands: ...
class AsyncExtraCommands: ...
"""


def faults_in(program: str, folder: Path) -> list[tuple[int, str]]:
    (folder / "tool.py").write_text(program)
    # There mypy takes the package for an installed one.
    env = {**os.environ, "PYTHONPATH": str(Path(steve_client.__file__).parent.parent)}
    command = [sys.executable, "-m", "mypy", "--strict", "tool.py"]
    output = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True).stdout
    found = re.findall(r"^\S+?:(\d+): error: .*\[([\w-]+)\]$", output, re.MULTILINE)
    return [(int(line), code) for line, code in found]


def test_mistakes_are_found_and_own_stubs_win(tmp_path: Path) -> None:
    pytest.importorskip("mypy")
    lines = enumerate(PROGRAM.split("\n"), 1)
    marked = [(number, line.partition("# ")[2]) for number, line in lines if "# " in line]
    assert faults_in(PROGRAM, tmp_path) == marked

    (tmp_path / "steve_commands.pyi").write_text(OWN_STUBS)
    program = "import steve_client\nc = steve_client.SteveClient().commands\n"
    assert faults_in(program + "c.publish('a')\nc.frame()", tmp_path) == [(4, "attr-defined")]
