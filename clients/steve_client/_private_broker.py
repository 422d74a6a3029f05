"""A broker for this program alone. It ends when its standard input does, so never outlives us."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from pathlib import Path

from ._errors import SteveError, failure, in_python
from ._events import LOG

NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)

_SCRIPT = Path("bin", "steve-parse.js")
_SECONDS_TO_END = 5.0
_INSTALL = (
    "Install Node.js 20 or later, and then the steve-parse package with `npm install --global`. "
    "If it is installed elsewhere, set STEVE_PARSE_COMMAND to its bin/steve-parse.js."
)


def _places() -> Iterator[Path]:
    """First the package that this file came in, since their versions match."""
    package = Path(__file__).resolve().parent.parent.parent
    if (package / "build").is_dir() or (package / "prebuilds").is_dir():
        yield package / _SCRIPT
    on_path = shutil.which("steve-parse")
    if on_path and on_path.lower().endswith((".cmd", ".bat")):
        # npm's wrapper would have cmd.exe interpret the arguments.
        yield Path(on_path).parent / "node_modules" / "steve-parse" / _SCRIPT
        yield Path(on_path).parent.parent / "steve-parse" / _SCRIPT
    elif on_path:
        yield Path(on_path)
    for folder in (Path.cwd(), *Path.cwd().parents):
        script = folder / "node_modules" / "steve-parse" / _SCRIPT
        if _is_own(folder / "node_modules") and _is_own(script):
            yield script


def _is_own(path: Path) -> bool:
    """Anyone can put a package above the current folder if that is in /tmp or on a share."""
    try:
        return sys.platform == "win32" or path.lstat().st_uid in (os.getuid(), 0)
    except OSError:
        return False


def find_command() -> list[str]:
    given = os.environ.get("STEVE_PARSE_COMMAND")
    found = Path(given) if given else next(filter(Path.is_file, _places()), None)
    if found is None:
        raise failure("ERR_STEVE_BINARY", f"Cannot find the steve-parse command. {_INSTALL}")
    if not found.is_file():
        raise failure("ERR_STEVE_BINARY", f"STEVE_PARSE_COMMAND is {given}, which is not a file.")
    if found.resolve().suffix != ".js":
        return [str(found.absolute())]
    node = shutil.which("node")
    if node is None:
        message = f"{found} needs Node.js 20 or later, and there is no node on the PATH."
        raise failure("ERR_STEVE_BINARY", message)
    return [node, str(found.absolute())]


def cannot_run(command: list[str], error: OSError | ValueError) -> SteveError:
    code = "ERR_STEVE_BINARY" if isinstance(error, OSError) else "ERR_STEVE_ARGUMENT"
    return failure(code, f"Cannot run {command[-1]}: {error}.")


def cause_of_ending(command: list[str], status: int, output: str) -> SteveError:
    cause = re.search(r"^steve-parse: (ERR_STEVE_\w+): (.*)", output, re.MULTILINE | re.DOTALL)
    if cause:
        return failure(cause[1], in_python(cause[1], cause[2]))
    ending = f"{command[-1]} ended with status {status}"
    needs = "This client needs steve-parse 0.2.0 or later, on Node.js 20 or later"
    return failure("ERR_STEVE_BINARY", f"{ending}. {needs}. It printed:\n{output}")


def _place_to_listen() -> str:
    """A Unix socket saves a quarter of a small call's time. Not every folder can hold one."""
    path = os.path.join(tempfile.gettempdir(), f"steve-{os.urandom(8).hex()}")
    if sys.platform != "win32" and hasattr(socket, "AF_UNIX"):
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as trial:
            trial.bind(path)
            os.unlink(path)
            return path
    return "127.0.0.1:0"


class PrivateBroker:
    def __init__(self, flags: list[str], env: Mapping[str, str | None]) -> None:
        self.token = os.urandom(24).hex()
        self._launches = "--launch" in flags
        self._command = find_command()
        # Not a pipe, which would need a thread to empty it.
        self._log = tempfile.TemporaryFile()
        variables = {**os.environ, **env, "STEVE_PARSE_TOKEN": self.token}
        try:
            self._process = subprocess.Popen(
                [*self._command, "broker", "--private", f"--listen={_place_to_listen()}", *flags],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env={name: value for name, value in variables.items() if value is not None},
                # The terminal's Ctrl-C is for this program to handle.
                start_new_session=True,
                creationflags=NO_WINDOW,
            )
        except (OSError, ValueError) as error:
            self._log.close()
            raise cannot_run(self._command, error) from None
        assert self._process.stdin
        # A Popen that is dropped keeps its pipes open for as long as its process runs.
        self._dismiss = weakref.finalize(self, self._process.stdin.close)
        self._dismiss.atexit = False  # The program's own exit handlers may still need the broker.

    def wait_until_ready(self) -> tuple[str, int | None]:
        """Gives its address, and the process id of the player if it has launched one."""
        assert self._process.stdout
        with self._process.stdout as output:
            lines = [output.readline().decode().strip() for _ in range(1 + self._launches)]
        if not all(lines):
            raise cause_of_ending(self._command, self._process.wait(), self._output())
        return lines[0], int(lines[1]) if self._launches else None

    def disown(self) -> None:
        """For the child of a fork, whose copy of the pipe would keep the broker running."""
        self._dismiss()
        self._log.close()
        self._process.poll()  # It learns that this is no child of ours, and so will not warn of it.

    def stop(self) -> None:
        """Once this returns, its recording is complete."""
        self._dismiss()
        try:
            self._process.wait(_SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        with self._log:
            for line in self._output().splitlines():
                (LOG.warning if "Warning" in line else LOG.info)("%s", line)

    def _output(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace").strip()
