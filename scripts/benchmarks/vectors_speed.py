"""Times the loading of a text vector file, the first time and afterwards, beside gensim.

Each figure is that of a whole process, with the file in the page cache.
"""

import os
import sys
from pathlib import Path

import numpy as np
from timing import WSDG, Cost, cost_of, median_cost, show_sizes

DIMENSIONS = 300
USUAL_MEGABYTES = 100
GENSIM = "import sys, gensim; gensim.models.KeyedVectors.load_word2vec_format(sys.argv[1])"


def table(megabytes: int) -> Path:
    """As fastText writes one. Rows repeat a few thousand vectors, which is quicker and parses the same."""
    vectors = np.random.default_rng(0).normal(0, 0.1, (4096, DIMENSIONS))
    texts = [" ".join(f"{value:.4f}" for value in vector) for vector in vectors]
    rows = megabytes * 2**20 * len(texts) // sum(map(len, texts))
    path = Path(f"{megabytes}.vec")
    with path.open("w") as file:
        file.write(f"{rows} {DIMENSIONS}\n")
        file.writelines(f"word{row} {texts[row % len(texts)]}\n" for row in range(rows))
    os.sync()
    return path


def first_reading(megabytes: int) -> Cost:
    path = table(megabytes)
    cost = cost_of(WSDG, "vectors", "info", path)
    if megabytes <= USUAL_MEGABYTES:
        cost.peers = {"gensim": cost_of(sys.executable, "-c", GENSIM, path).seconds}
    return cost


def main() -> None:
    os.environ["XDG_CACHE_HOME"] = str(Path.cwd())
    cost_of(WSDG, "vectors", "info", table(1))  # Compiles WordNet.
    show_sizes("A text file of {} MB, the first time", USUAL_MEGABYTES, first_reading)
    show_sizes(
        "… afterwards", USUAL_MEGABYTES, lambda size: median_cost(WSDG, "vectors", "info", f"{size}.vec")
    )


if __name__ == "__main__":
    main()
