"""Starts programs, and notices when one crashes."""

import contextlib
import os
import signal
import subprocess
import tempfile
from typing import Any

# The signals by which a user closes a program.
CLOSING = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
MAX_OUTPUT = 4000


class Broken(Exception):
    """The desktop cannot go on, and the episode is undecided."""


class Programs:
    def __init__(self) -> None:
        self.services: list[tuple[str, subprocess.Popen[bytes]]] = []
        self.apps: list[tuple[str, subprocess.Popen[bytes]]] = []

    def spawn(self, command: list[str], output: Any = subprocess.DEVNULL, *kept: int) -> subprocess.Popen[bytes]:
        # Our own children are closed to the recorder until their first exec, which is why that is `env`.
        return subprocess.Popen(["env", *command], stdout=output, stderr=output, pass_fds=kept, start_new_session=True)

    def serve(self, command: list[str], *kept: int) -> None:
        """Starts a part of the session, which must never end."""
        self.services.append((os.path.basename(command[0]), self.spawn(command, subprocess.DEVNULL, *kept)))

    def launch(self, command: list[str]) -> subprocess.Popen[bytes]:
        """Starts a program that may be closed, but must not crash."""
        self.apps.append((command[0], self.spawn(command)))
        return self.apps[-1][1]

    def run(self, command: list[str], seconds: int) -> tuple[int | None, str]:
        """Its status, which is None after a time-out, and the end of its output."""
        # A file, since a pipe would keep us waiting for whatever it leaves running.
        with tempfile.TemporaryFile() as output:
            process = self.spawn(command, output)
            try:
                status = process.wait(seconds)
            except subprocess.TimeoutExpired:
                status = None
                process.kill()
                process.wait()
            output.seek(max(0, output.seek(0, os.SEEK_END) - MAX_OUTPUT))
            return status, output.read(MAX_OUTPUT).decode(errors="replace").strip()

    def failure(self) -> str | None:
        for name, process in self.services:
            if process.poll() is not None:
                return f"`{name}`, a part of the desktop, has ended"
        for name, process in self.apps:
            # A launcher script reports its program's signal as 128 more.
            status = process.poll() or 0
            number = -status if status < 0 else status - 128
            if 0 < number < signal.NSIG and number not in CLOSING:
                return f"`{name}` crashed: {signal.strsignal(number)}"
        return None

    def check(self) -> None:
        if failure := self.failure():
            raise Broken(failure)


def any_busy() -> bool:
    """Whether a thread of another process is running, or waiting for a processor or the disk."""
    own = str(os.getpid())
    for pid in os.listdir("/proc"):
        if not pid.isdigit() or pid == own:
            continue
        with contextlib.suppress(OSError):
            for thread in os.listdir(f"/proc/{pid}/task"):
                descriptor = os.open(f"/proc/{pid}/task/{thread}/stat", os.O_RDONLY)
                try:
                    if os.read(descriptor, 128).rpartition(b") ")[2][:1] in (b"R", b"D"):
                        return True
                finally:
                    os.close(descriptor)
    return False
