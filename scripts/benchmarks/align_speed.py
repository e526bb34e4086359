"""Times sense alignment: all 15 languages, and two large dictionaries. Needs the data set mwsa."""

import random
from pathlib import Path

from align_scores import LANGUAGES, task_file
from timing import WSDG, Cost, cost_of, outside_peer, scaled, show, show_sizes, threaded_cost


def all_languages() -> Cost:
    codes = list(LANGUAGES)[: scaled(len(LANGUAGES))]
    costs = []
    for code in codes:
        costs.append(
            cost_of(WSDG, "align", "train", task_file("train", code), "--language", code, "-o", "model")
        )
        costs.append(cost_of(WSDG, "align", "predict", "model", task_file("test", code)))
    peers = outside_peer("WSDG_ALIGN_PEER", "scikit-learn")
    return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs), peers)


def dictionary(senses: int, column: int) -> Path:
    """Four senses an entry, with definitions drawn from one side of the English pairs."""
    rows = task_file("train", "en").read_text().splitlines()
    definitions = sorted({row.split("\t")[column] for row in rows} - {""})
    drawn = random.Random(column).choices(definitions, k=senses)
    path = Path(f"dictionary{column}.tsv").resolve()
    path.write_text("".join(f"w{at // 4}x\tnoun\t{text}\n" for at, text in enumerate(drawn)))
    return path


def linking(senses: int) -> Cost:
    return threaded_cost(WSDG, "align", "link", dictionary(senses, 2), dictionary(senses, 3))


def main() -> None:
    show("Train and test on 15 languages", all_languages())
    show_sizes("Link two dictionaries of {} senses", 10_000, linking)


if __name__ == "__main__":
    main()
