"""Runs each NAME_speed.py, and prints all their rows as one Markdown table.

Public data comes from WSDG_DATA or `wsdg fetch`, and the programs from WSDG_BIN or the release build.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import Cost

SCRIPTS = {
    path.name.removesuffix("_speed.py"): path for path in sorted(Path(__file__).parent.glob("*_speed.py"))
}
HEADINGS = ["Job", "Usual size", "Ten times that", "Two threads", "Times as fast as", "Remarks"]


def cost_text(cost: Cost) -> str:
    time = f"{1000 * cost.seconds:.3g} ms" if cost.seconds < 0.9995 else f"{cost.seconds:.3g} s"
    return f"{time}, {cost.megabytes:,.0f} MB"


def peers_text(costs: list[Cost]) -> str:
    """The fastest peer first, with a ratio for each size at which it ran."""
    texts = []
    for peer in sorted(costs[0].peers, key=costs[0].peers.__getitem__):
        ratios = [f"{cost.peers[peer] / cost.seconds:,.1f}" for cost in costs if peer in cost.peers]
        texts.append(f"{peer} {' and '.join(ratios)}")
    return "; ".join(texts)


def table_line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def row_cells(line: str) -> list[str]:
    row = json.loads(line)
    costs = [Cost(**cost) for cost in row["costs"]]
    sizes = [*map(cost_text, costs), ""][:2]
    speedups = " and ".join(f"{cost.speedup:.2f}" for cost in costs if cost.speedup)
    remarks = "; ".join(dict.fromkeys(cost.remark for cost in costs if cost.remark))
    return [row["name"], *sizes, speedups, peers_text(costs), remarks]


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(SCRIPTS)}; all by default")
    parser.add_argument("--quick", action="store_true", help="small inputs, once each, to see that all runs")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(SCRIPTS):
        parser.error(f"no benchmark is called {', '.join(unknown)}")

    table = [table_line(HEADINGS), "|---" * len(HEADINGS) + "|"]
    failed = []
    for name in arguments.names or SCRIPTS:
        with tempfile.NamedTemporaryFile("r") as rows, tempfile.TemporaryDirectory() as folder:
            variables = {"WSDG_BENCH_ROWS": rows.name, "WSDG_BENCH_QUICK": "1" if arguments.quick else ""}
            # Each script writes its inputs into its working folder.
            command = [sys.executable, str(SCRIPTS[name].resolve())]
            if subprocess.call(command, stdout=sys.stderr, env=os.environ | variables, cwd=folder):
                failed.append(name)
            table.append(table_line([f"**{name}**"] + [""] * (len(HEADINGS) - 1)))
            table += [table_line(row_cells(line)) for line in rows]
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[:1]
    print("\n".join(table))
    print("", ", ".join([*processor, f"{os.cpu_count()} cores"]), sep="\n")
    if failed:
        raise SystemExit(f"These did not finish, for the reasons above: {', '.join(failed)}")


if __name__ == "__main__":
    main()
