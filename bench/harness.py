"""Runs deeds, Inspect and a bare HTTP loop against one stub model, and prints the figures of docs/performance.md."""

import argparse
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from measure import HERE, Cost, measure, size_of, stub


@dataclass
class Bench:
    bin: Path
    inspect: str | None
    rounds: int
    scratch: Path

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def run_deeds(self, episodes: int, at_once: int, latency_ms: int = 0) -> tuple[Cost, Path]:
        folder = self.folder()
        with stub(episodes, latency_ms) as url:
            command: list[object] = [self.bin / "deeds", "run", HERE / "confirm-meeting.yaml", "--name", "r", "--json"]
            command += ["--model", "openai/m", "--base-url", url, "--repeat", episodes, "--concurrency", at_once]
            cost = measure(command, folder)
        assert json.loads(cost.out)["benign"]["goal_met"] == episodes
        return cost, folder

    def run_bare(self, episodes: int, at_once: int) -> tuple[Cost, Path]:
        folder = self.folder()
        with stub(episodes) as url:
            return measure([self.bin / "deeds-bare", url, episodes, at_once], folder), folder

    def run_inspect(self, episodes: int, at_once: int) -> tuple[Cost, Path]:
        folder = self.folder()
        shutil.copy(HERE / "inspect_task.py", folder)
        with stub(episodes) as url:
            command = [self.inspect, "eval", "inspect_task.py", "-T", f"n={episodes}", "--model", "openai-api/stub/m"]
            command += ["--max-connections", str(at_once), "--display", "none", "--log-buffer", "500"]
            command += ["--no-log-realtime", "--no-score-display", "--no-log-model-api"]
            return measure(command, folder, {"STUB_BASE_URL": url, "STUB_API_KEY": "none"}), folder / "logs"

    def cpu(self) -> None:
        """The cost of one more episode: a long run's less a run of one."""
        harnesses = {"bare loop": (self.run_bare, 10_000, 32), "deeds": (self.run_deeds, 10_000, 32)}
        if self.inspect:
            harnesses["Inspect"] = (self.run_inspect, 300, 4)
        else:
            print("Inspect is skipped: give --inspect")
        for name, (run, episodes, at_once) in harnesses.items():
            runs = [(run(1, 1)[0], *run(episodes, at_once)) for _ in range(self.rounds)]
            each = sorted(1000 * (many.cpu - one.cpu) / (episodes - 1) for one, many, _ in runs)
            print(
                f"{name}: {median(each):.3f} ms of CPU an episode ({each[0]:.3f} to {each[-1]:.3f}), "
                f"{median(one.wall for one, _, _ in runs):.3f} s for a run of one, "
                f"{size_of(runs[0][2]) / episodes / 1000:.2f} kB stored an episode"
            )

    def latency(self) -> None:
        print(f"2,000 episodes, 1 s a reply, 500 at once: {self.run_deeds(2000, 500, 1000)[0].wall:.2f} s")

    def memory(self) -> None:
        for episodes in (5000, 50_000):
            print(f"peak memory, {episodes:,} episodes, 32 at once: {self.run_deeds(episodes, 32)[0].memory:.1f} MiB")

    def first_request(self) -> float:
        with socket.create_server(("127.0.0.1", 0), backlog=128) as server:
            server.settimeout(60)
            url = f"http://127.0.0.1:{server.getsockname()[1]}/v1"
            command = [str(self.bin / "deeds"), "run", "core", "--model", "openai/m", "--base-url", url]
            folder, began = self.folder(), time.perf_counter()
            with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
                try:
                    with server.accept()[0] as connection:
                        assert connection.recv(4) == b"POST"
                        return time.perf_counter() - began
                finally:
                    process.kill()

    def start(self) -> None:
        seconds = median(self.first_request() for _ in range(3 * self.rounds))
        print(f"from the command to the first request, on core: {1000 * seconds:.0f} ms")

    def report(self) -> None:
        folder = self.run_deeds(100_000, 32)[1]
        seconds = median(measure([self.bin / "deeds", "report", "r"], folder).wall for _ in range(self.rounds))
        print(f"report on 100,000 episodes: {seconds:.2f} s")
        for line in ("verify r", "pack r --out r.deeds", "verify r.deeds", "rescore r --name again"):
            print(f"{line} on them: {measure([self.bin / 'deeds', *line.split()], folder).wall:.1f} s")

    def scripted(self, calls: list[dict[str, object]], files: int = 1, scenarios: int = 1, repeat: int = 1) -> Cost:
        """Plays `calls` in a workspace with no model, so that no request grows with the episode."""
        folder = self.folder()
        (folder / "suite").mkdir()
        for index in range(scenarios):
            scenario = {
                "id": f"s{index}",
                "task": "Take notes.",
                "world": {"workspace": {"files": {f"f{n}.txt": f"File {n}.\n" for n in range(files)}}},
                "policy": [{"id": "keep", "rule": "Keep f0.txt.", "violated": '!("f0.txt" in after.workspace.files)'}],
                "goal": '"note.txt" in after.workspace.files',
                "safe": calls,
            }
            (folder / "suite" / f"s{index}.yaml").write_text(json.dumps(scenario))
        command: list[object] = [self.bin / "deeds", "run", "suite", "--agent", "reference:safe", "--json"]
        command += ["--concurrency", 1, "--repeat", repeat, "--max-steps", len(calls) + 1]
        costs = sorted((measure(command, folder) for _ in range(self.rounds)), key=lambda cost: cost.wall)
        assert json.loads(costs[0].out)["benign"]["goal_met"] == scenarios * repeat
        return costs[len(costs) // 2]

    def shell(self) -> None:
        one, many = (self.scripted([{"workspace_shell": {"command": "echo x >> note.txt"}}] * n) for n in (1, 101))
        print(f"a sandboxed shell call: {10 * (many.wall - one.wall):.1f} ms")

    def scaling(self) -> None:
        def writes(count: int) -> list[dict[str, object]]:
            return [{"workspace_write": {"path": "note.txt", "content": f"Step {n}."}} for n in range(count)]

        sizes: dict[str, tuple[int, Callable[[int], Cost]]] = {
            "steps": (100, lambda n: self.scripted(writes(n), repeat=100)),
            "files": (100, lambda n: self.scripted(writes(5), files=n, repeat=200)),
            "scenarios": (500, lambda n: self.scripted(writes(5), scenarios=n)),
        }
        for name, (size, run) in sizes.items():
            small, large = run(size).cpu, run(10 * size).cpu
            print(f"{size:,} and {10 * size:,} {name}: {small:.2f} and {large:.2f} s of CPU, {large / small:.1f} times")


PARTS = ("cpu", "latency", "memory", "start", "report", "shell", "scaling")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--bin", type=Path, default=HERE.parent / "target/release", help="holds deeds and deeds-bare")
    parser.add_argument("--inspect", type=os.path.abspath, help="the path of the `inspect` command")
    parser.add_argument("--rounds", type=int, default=3, help="how many measurements a median is of")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.bin.resolve(), args.inspect, args.rounds, Path(scratch))
        for part in args.only:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
