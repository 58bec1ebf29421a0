"""Starts programs, notices when one crashes, and records all that any of them starts in turn."""

import contextlib
import ctypes
import fcntl
import os
import platform
import queue
import signal
import struct
import subprocess
import tempfile
import threading
from typing import Any

# The numbers of seccomp, execve and execveat.
SYSTEM_CALLS = {"x86_64": (317, 59, 322), "aarch64": (277, 221, 281), "riscv64": (277, 221, 281)}
RECEIVE, SEND = 0xC0502100, 0xC0182101
# Where programs keep their own helpers, whose arguments differ from run to run.
HELPERS = ("/usr/lib/", "/usr/libexec/", "/proc/self/exe")
# The signals by which a user closes a program.
CLOSING = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
MOST_ARGUMENTS = 64
MOST_OUTPUT = 4000

# With vfork we would hold the interpreter's lock while the child's exec waits for our recording thread.
subprocess._USE_VFORK = False  # type: ignore[misc,attr-defined,unused-ignore]


class Broken(Exception):
    """The desktop cannot go on, and the episode is undecided."""


def hear_execs() -> int:
    """From now on, each exec by a descendant of this thread waits for an answer on the descriptor returned."""
    seccomp, execve, execveat = SYSTEM_CALLS[platform.machine()]
    load_number, if_equal, give, allow, notify = 0x20, 0x15, 0x06, 0x7FFF0000, 0x7FC00000
    steps = [(load_number, 0, 0, 0), (if_equal, 2, 0, execve), (if_equal, 1, 0, execveat)]
    steps += [(give, 0, 0, allow), (give, 0, 0, notify)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    set_filter, new_listener = 1, 8
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    listener: int = ctypes.CDLL(None, use_errno=True).syscall(seccomp, set_filter, new_listener, program)
    if listener < 0:
        raise Broken(f"programs cannot be recorded here: {os.strerror(ctypes.get_errno())}")
    return listener


def command_of(pid: int, path: int, arguments: int) -> dict[str, Any] | None:
    """What a waiting process is about to run; None for a miss in a search of PATH, and for a program's own helper."""
    with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:

        def text(address: int) -> str:
            return os.pread(memory.fileno(), 4096, address).partition(b"\0")[0].decode(errors="replace")

        program = text(path)
        if program.startswith(HELPERS) or not os.path.exists(os.path.join(f"/proc/{pid}/cwd", program)):
            return None
        words: list[str] = []
        while arguments and len(words) < MOST_ARGUMENTS:
            (address,) = struct.unpack("P", os.pread(memory.fileno(), 8, arguments + 8 * len(words)))
            if not address:
                break
            words.append(text(address))
    return {"name": os.path.basename(program), "args": words[1:]}


class Programs:
    def __init__(self) -> None:
        self.services: list[tuple[str, subprocess.Popen[bytes]]] = []
        self.apps: list[tuple[str, subprocess.Popen[bytes]]] = []
        self.started: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        threading.Thread(target=self.record, args=[hear_execs()], daemon=True).start()

    def record(self, listener: int) -> None:
        execveat = SYSTEM_CALLS[platform.machine()][2]
        while True:
            notice = bytearray(80)
            # Either call fails if the process has been killed meanwhile.
            with contextlib.suppress(OSError):
                fcntl.ioctl(listener, RECEIVE, notice)
                key, pid, _, number, _, _, *values = struct.unpack("QIIiIQ6Q", notice)
                # Our own children are closed to us until their first exec, which is why that is `env`.
                with contextlib.suppress(OSError, OverflowError, struct.error):
                    if command := command_of(pid, *(values[1:3] if number == execveat else values[:2])):
                        self.started.put(command)
                go_on = 1
                fcntl.ioctl(listener, SEND, struct.pack("QqiI", key, 0, 0, go_on))

    def take_started(self) -> list[dict[str, Any]]:
        started = [self.started.get() for _ in range(self.started.qsize())]
        ours = os.path.dirname(__file__)
        return [command for command in started if not "".join(command["args"][:1]).startswith(ours)]

    def spawn(self, command: list[str], output: Any = subprocess.DEVNULL, *kept: int) -> subprocess.Popen[bytes]:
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
            output.seek(max(0, output.seek(0, os.SEEK_END) - MOST_OUTPUT))
            return status, output.read(MOST_OUTPUT).decode(errors="replace").strip()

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
