"""Times error tables, comparisons, priors, grids and workspaces on SemCor's documents."""

from pathlib import Path

from inputs import tagged_corpus
from timing import WSDG, Cost, cost_of, median_cost, show_sizes, threaded_cost

DOCUMENTS = 10


def answers(documents: int, preset: str) -> Path:
    path = Path(f"{preset}.key")
    cost_of(WSDG, "disambiguate", tagged_corpus(documents), "--preset", preset, "--format", "key", "-o", path)
    return path


def analysis(documents: int) -> Cost:
    key = answers(documents, "static")
    return median_cost(WSDG, "analyse", tagged_corpus(documents), "--answers", key, "--by", "polysemy")


def comparison(documents: int) -> Cost:
    keys = [answers(documents, preset) for preset in ("static", "wordnet")]
    return median_cost(WSDG, "compare", tagged_corpus(documents), *keys)


def priors(documents: int) -> Cost:
    return threaded_cost(WSDG, "priors", tagged_corpus(documents))


def grid(documents: int) -> Cost:
    path = Path("grid.toml")
    path.write_text('preset = "wordnet"\n[grid]\niterations = [1, 2, 3, 4, 5, 6]\n')
    return threaded_cost(WSDG, "grid", path, "--corpus", tagged_corpus(documents))


def saved_run(documents: int) -> Cost:
    command = (WSDG, "evaluate", tagged_corpus(documents), "--workspace", f"{documents}.wsdg")
    cost_of(*command, "--preset", "wordnet")
    return median_cost(*command)


def report(documents: int) -> Cost:
    return median_cost(WSDG, "runs", "export", 1, 2, "-o", "report.html", "--workspace", f"{documents}.wsdg")


def main() -> None:
    show_sizes("`analyse` a key file for {} documents", DOCUMENTS, analysis)
    show_sizes("`compare` two key files", DOCUMENTS, comparison)
    show_sizes("`priors`: seven runs under `wordnet`", DOCUMENTS, priors)
    show_sizes("`grid` of six cells", DOCUMENTS, grid)
    show_sizes("`evaluate`, saved in a workspace", DOCUMENTS, saved_run)
    show_sizes("An HTML report on two saved runs", DOCUMENTS, report)


if __name__ == "__main__":
    main()
