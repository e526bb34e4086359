"""Runs a command as a whole process, measures it, and hands rows to scripts/bench."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

BIN = Path(os.environ.get("WSDG_BIN") or Path(__file__).resolve().parents[2] / "build/release/bin")
WSDG = BIN / "wsdg"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
DATA = Path(os.environ.get("WSDG_DATA") or CACHE / "wsdg/data")
QUICK = bool(os.environ.get("WSDG_BENCH_QUICK"))


@dataclass
class Cost:
    seconds: float
    megabytes: float
    peers: dict[str, float] = field(default_factory=dict)  # Their seconds for the same job.
    remark: str = ""
    speedup: float | None = None  # Of two threads over one.


def scaled(size: int) -> int:
    return max(1, size // 20) if QUICK else size


def output_and_cost(
    *command: object, environment: dict[str, str] | None = None, keep: bool = True
) -> tuple[str, Cost]:
    words = [str(word) for word in command]
    with tempfile.NamedTemporaryFile("r") as memory:
        # Through GNU time, because a child of our own would start with this process's peak.
        start = time.perf_counter()
        process = subprocess.run(
            ["time", "--format=%M", f"--output={memory.name}", *words],
            stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
            env=os.environ | (environment or {}),
            text=True,
        )
        seconds = time.perf_counter() - start
        if process.returncode != 0:
            raise SystemExit(f"failed: {' '.join(words)}")
        return process.stdout, Cost(seconds, int(memory.read()) / 1024)


def cost_of(*command: object, environment: dict[str, str] | None = None) -> Cost:
    return output_and_cost(*command, environment=environment, keep=False)[1]


def median_costs(*commands: tuple[object, ...]) -> list[Cost]:
    """Of runs by turns, after one that warms the caches: seven each, or three if they take over a second."""
    turns = 1 if QUICK else 3 if cost_of(*commands[-1]).seconds > 1 else 7
    runs = [[cost_of(*command) for command in commands] for _ in range(turns)]
    return [
        Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for costs in zip(*runs, strict=True)
    ]


def median_cost(*command: object) -> Cost:
    return median_costs(command)[0]


def threaded_cost(*command: object) -> Cost:
    """On two threads, with how much faster that is than one."""
    one, two = median_costs(*((*command, "--threads", threads) for threads in (1, 2)))
    two.speedup = one.seconds / two.seconds
    return two


def outside_peer(variable: str, name: str, *arguments: object) -> dict[str, float]:
    """Runs the program that an environment variable names, if any. It prints its seconds last."""
    program = os.environ.get(variable)
    return {name: float(output_and_cost(program, *arguments)[0].split()[-1])} if program else {}


def show(name: str, usual: Cost, tenfold: Cost | None = None) -> None:
    costs = [usual, tenfold] if tenfold else [usual]
    print(name, *costs, sep="\n    ", flush=True)
    if path := os.environ.get("WSDG_BENCH_ROWS"):
        with open(path, "a") as rows:
            print(json.dumps({"name": name, "costs": list(map(asdict, costs))}), file=rows)


def show_sizes(name: str, size: int, measure: Callable[[int], Cost]) -> None:
    """A row for a job at its usual `size`, which fills the braces in `name`, and at ten times that."""
    usual = scaled(size)
    show(name.format(f"{usual:,}"), measure(usual), measure(10 * usual))
