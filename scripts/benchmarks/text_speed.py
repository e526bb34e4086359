"""Times plain text to JSON Lines, beside NLTK's Lesk."""

import json
import os
from functools import partial
from pathlib import Path

from game_speed import lesk_peer
from inputs import ewt_sentences, first_words, plain_text, semcor_sentences
from timing import CACHE, WSDG, Cost, cost_of, median_cost, show, show_sizes, threaded_cost

COMMAND = (WSDG, "disambiguate", "--format", "jsonl")


def with_rate(cost: Cost, words: int) -> Cost:
    cost.remark = f"{round(words / cost.seconds, -2):,.0f} words/s"
    return cost


def one_text(preset: str, words: int) -> Cost:
    path = plain_text(semcor_sentences(), words)
    cost = with_rate(threaded_cost(*COMMAND, path, "--preset", preset), words)
    cost.peers = lesk_peer(path) if preset != "paper" else {}
    return cost


def records(words: int) -> Cost:
    path = Path("records.jsonl")
    sentences = first_words(ewt_sentences(), words)
    path.write_text("".join(json.dumps({"text": " ".join(sentence)}) + "\n" for sentence in sentences))
    return with_rate(threaded_cost(*COMMAND, path), words)


def trained(words: int) -> Cost:
    """With a cache of its own, and other sentences for each size, so that none is already encoded."""
    hub = os.environ.get("HF_HOME", str(CACHE / "huggingface"))
    command = (*COMMAND, plain_text(ewt_sentences()[words // 10 :], words), "--preset", "trained")
    return cost_of(*command, environment={"XDG_CACHE_HOME": str(Path.cwd()), "HF_HOME": hub})


def main() -> None:
    for preset, words in (("static", 50_000), ("wordnet", 50_000), ("paper", 20_000)):
        show_sizes(f"One text of {{}} words under `{preset}`", words, partial(one_text, preset))
    show_sizes("{} words, a record for each sentence", 20_000, records)
    scoring = median_cost(WSDG, "explain", "--text", "I sat on the bank of the river.", "--word", "bank")
    show("`explain` a word", scoring)
    trained(1)  # Builds the caches.
    show("One new sentence under `trained`", trained(10))
    show_sizes("One text of {} words under `trained`", 2_000, lambda words: with_rate(trained(words), words))


if __name__ == "__main__":
    main()
