"""Times the real window off-screen, up to the painted result, and how long its thread is held at most."""

import functools
from pathlib import Path

from align_speed import dictionary
from inputs import plain_text, semcor_sentences, sick_pairs, tagged_corpus
from timing import BIN, Cost, output_and_cost, scaled, show, show_sizes

PAGE_JOBS = {
    "game": "Game: open {} documents",
    "errors": "Errors: run, save and analyse them",
    "priors": "Priors",
    "compare": "Compare",
    "grid": "Grid: two cells",
    "pairs": "Pairs: 400 pairs for each document",
    "align": "Align: 1,000 senses a side for each document",
    "correct": "Correct",
    "learn": "Learn",
    "sandbox": "Sandbox: open it",
    "runs": "Runs",
}
Timings = dict[str, tuple[float, float]]  # The median time and the longest hold.


def probed(program: str, *arguments: object) -> tuple[Timings, float]:
    output, cost = output_and_cost(BIN / program, *arguments)
    rows = (line.split("\t") for line in output.splitlines())
    return {name: (float(time), float(hold)) for name, time, hold in rows}, cost.megabytes


def with_longest_hold(seconds: float, megabytes: float, holds: list[float]) -> Cost:
    return Cost(seconds, megabytes, remark=f"held {1000 * max(holds):.0f} ms")


def slowest(program: str, *arguments: object) -> Cost:
    timings, megabytes = probed(program, *arguments)
    times, holds = zip(*timings.values(), strict=True)
    return with_longest_hold(max(times), megabytes, list(holds))


def keystroke(words: int) -> Cost:
    return slowest("keystroke_probe", plain_text(semcor_sentences(), words))


@functools.cache
def tour(documents: int) -> tuple[Timings, float]:
    corpus = tagged_corpus(documents)
    grid = Path("grid.toml")
    grid.write_text(f'corpus = "{corpus}"\npreset = "wordnet"\n[grid]\niterations = [1, 6]\n')
    sides = [dictionary(1_000 * documents, column) for column in (2, 3)]
    return probed("pages_probe", corpus, grid, sick_pairs(400 * documents), *sides)


def page(name: str, documents: int) -> Cost:
    timings, megabytes = tour(documents)
    holds = [timings[f"{name} {step}"][1] for step in ("shown", "run", "views", "exports")]
    step = "shown" if name == "sandbox" else "run"  # It plays as it opens.
    return with_longest_hold(timings[f"{name} {step}"][0], megabytes, holds)


def main() -> None:
    show_sizes("A keystroke in {} words", 300, keystroke)
    show("… in 100,000 words", keystroke(scaled(100_000)))
    show("A drag of a prior or a start, in the slowest view", slowest("drag_probe"))
    show_sizes(
        "A change of slice on {} documents, in the slowest grouping",
        10,
        lambda documents: slowest("errors_probe", tagged_corpus(documents), "wordnet"),
    )
    for name, job in PAGE_JOBS.items():
        show_sizes(job, 10, functools.partial(page, name))


if __name__ == "__main__":
    main()
