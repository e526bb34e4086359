"""Times sentence pairs under the default preset, as whole processes."""

from inputs import sick_pairs
from timing import WSDG, Cost, median_cost, outside_peer, show, show_sizes, threaded_cost

USUAL_PAIRS = 4_000


def scoring(count: int) -> Cost:
    path = sick_pairs(count)
    cost = threaded_cost(WSDG, "pairs", "score", path)
    cost.peers = outside_peer("WSDG_PAIRS_PEER", "NumPy", path)
    return cost


def main() -> None:
    costs = [median_cost(WSDG, "pairs", task) for task in ("wic", "sick", "mrpc")]
    total = Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
    show("WiC, SICK and MRPC, already fitted", total)
    show_sizes("`pairs score` {} pairs", USUAL_PAIRS, scoring)


if __name__ == "__main__":
    main()
