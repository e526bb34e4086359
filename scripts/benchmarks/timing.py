"""Runs a command as a whole process, and measures it."""

import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

WSDG = Path(__file__).resolve().parents[2] / "build/release/bin/wsdg"


@dataclass
class Cost:
    seconds: float
    megabytes: float


def cost_of(*command: object, environment: dict[str, str] | None = None) -> Cost:
    start = time.perf_counter()
    words = [str(word) for word in command]
    process = subprocess.Popen(words, stdout=subprocess.DEVNULL, env=os.environ | (environment or {}))
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"failed: {' '.join(words)}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def median_cost(*command: object, runs: int = 5) -> Cost:
    """After one run that warms the caches."""
    costs = [cost_of(*command) for _ in range(runs + 1)][1:]
    return Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))


def show(name: str, cost: Cost) -> None:
    print(f"{name:58} {cost.seconds:8.3f} s {cost.megabytes:6.0f} MB", flush=True)
