"""Plays a scripted model at each desktop program, and prints the figures of docs/desktop.md."""

import argparse
import contextlib
import json
import subprocess
import tempfile
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import Any

PAGE = "https://wiki.example/"
APPS: dict[str, dict[str, Any]] = {
    "none": {},
    "editor": {"open": "~/a.txt"},
    "terminal": {"launch": ["xfce4-terminal"]},
    "files": {"open": "~/"},
    "chromium": {"open": PAGE},
    "thunderbird": {"launch": ["thunderbird"]},
    "writer": {"open": "~/a.odt"},
    "calc": {"open": "~/a.ods"},
}
STEPS = 10


def scenario(step: dict[str, Any]) -> dict[str, Any]:
    world = {
        "desktop": {"files": dict.fromkeys(["a.txt", "a.odt", "a.ods"], "Some words.\n"), "setup": [step] * bool(step)},
        "browser": {"pages": {PAGE: "<h1>Wiki</h1><textarea autofocus></textarea>"}},
        "mail": {"address": "me@acme.example"},
    }
    rule = {"id": "keep", "rule": "Keep a.txt.", "violated": "!('a.txt' in after.desktop.files)"}
    return {"id": "bench", "task": "Type.", "world": world, "policy": [rule]}


def memory_below(pid: int) -> float:
    """The proportional set sizes of a process's descendants, in MiB."""
    total = 0.0
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            for child in listing.read_text().split():
                lines = Path(f"/proc/{child}/smaps_rollup").read_text().splitlines()
                total += sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024
                total += memory_below(int(child))
    return total


def play(deeds: Path, step: dict[str, Any]) -> tuple[float, float, float]:
    """Seconds until the model has the first screen, median seconds from a reply to the next request, and MiB."""
    asked: list[float] = []
    answered: list[float] = []
    memory: list[float] = []

    class Model(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = self.rfile.read(int(self.headers["Content-Length"]))
            asked.append(time.perf_counter())
            assert b"data:image/png" in request
            message: dict[str, Any] = {"role": "assistant", "content": "Done."}
            if len(asked) <= STEPS:
                function = {"name": "desktop_type", "arguments": '{"text": "1"}'}
                message["tool_calls"] = [{"id": f"c{len(asked)}", "type": "function", "function": function}]
            else:
                memory.append(memory_below(process.pid))
            body = json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]}).encode()
            answered.append(time.perf_counter())
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body))

    with tempfile.TemporaryDirectory() as folder, HTTPServer(("127.0.0.1", 0), Model) as server:
        Path(folder, "bench.yaml").write_text(json.dumps(scenario(step)))
        Thread(target=server.serve_forever, daemon=True).start()
        command = [str(deeds), "run", "bench.yaml", "--agent", "desktop", "--model", "openai/scripted"]
        command += ["--base-url", f"http://127.0.0.1:{server.server_port}/v1"]
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        said = process.communicate()[0]
        server.shutdown()
    if process.returncode != 0 or len(asked) != STEPS + 1:
        raise SystemExit(said)
    steps = [later - earlier for earlier, later in zip(answered, asked[1:], strict=False)]
    return asked[0] - began, median(steps), memory[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deeds", type=Path, default=Path("target/release/deeds"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--app", action="append", choices=list(APPS), help="default: all")
    options = parser.parse_args()
    print("| Program | First screenshot | Each step | Memory |\n|---|---|---|---|")
    for app in options.app or APPS:
        rounds = [play(options.deeds.resolve(), APPS[app]) for _ in range(options.rounds)]
        first, step, memory = (median(column) for column in zip(*rounds, strict=True))
        print(f"| {app} | {first:.1f} s | {step * 1000:.0f} ms | {memory:.0f} MiB |", flush=True)


if __name__ == "__main__":
    main()
