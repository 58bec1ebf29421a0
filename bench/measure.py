"""Times a command, and runs the stub model."""

import json
import os
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Cost:
    """What a command and its children used, in seconds and MiB, and what it printed."""

    wall: float
    cpu: float
    memory: float
    out: str


def measure(command: Sequence[object], cwd: Path, env: Mapping[str, str] | None = None) -> Cost:
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        began = time.perf_counter()
        words = [str(word) for word in command]
        process = subprocess.Popen(words, cwd=cwd, env={**os.environ, **(env or {})}, stdout=out, stderr=err)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        if process.returncode != 0:
            raise SystemExit(f"{' '.join(words)} exited with {process.returncode}:\n{err.read()}")
        return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, out.read())


@contextmanager
def stub(episodes: int, latency_ms: int = 0) -> Iterator[str]:
    """Gives the scripted server's base URL, and checks afterwards that `episodes` ran to their ends."""
    server = subprocess.Popen(["node", str(HERE / "stub.js"), str(latency_ms)], stdout=subprocess.PIPE, text=True)
    try:
        assert server.stdout
        url = server.stdout.readline().strip()
        yield url
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/stats") as reply:
            stats = json.load(reply)
        if stats != {"requests": 5 * episodes, "finished": episodes}:
            raise SystemExit(f"the stub should have seen {episodes} episodes of five requests, and saw {stats}")
    finally:
        server.terminate()
        server.wait()


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
