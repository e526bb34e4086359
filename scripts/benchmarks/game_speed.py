"""Times the start, and games on tagged corpora, beside dense NumPy and NLTK's Lesk."""

import collections
import functools
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

from inputs import KEY_TYPES, sense_keys, tagged_corpus
from timing import WSDG, Cost, cost_of, median_cost, outside_peer, scaled, show, show_sizes, threaded_cost

USUAL_DOCUMENTS = 10
LESK = Path(__file__).with_name("lesk_peer.py")


@functools.cache
def lesk_peer(path: Path) -> dict[str, float]:
    return {"NLTK's Lesk": cost_of(sys.executable, LESK, path).seconds}


def time_start() -> None:
    sentence = Path("sentence.txt")
    sentence.write_text("I sat on the bank of the river.")
    first = cost_of(WSDG, "disambiguate", sentence, environment={"XDG_CACHE_HOME": str(Path.cwd())})
    first.peers = outside_peer("WSDG_LSA_PEER", "scikit-learn")
    show("The very first start, which builds the vectors", first)
    warm = median_cost(WSDG, "disambiguate", sentence)
    warm.peers = lesk_peer(sentence)
    show("Start to the first answer", warm)


def evaluation(preset: str, documents: int) -> Cost:
    corpus = tagged_corpus(documents)
    cost = threaded_cost(WSDG, "evaluate", corpus, "--preset", preset)
    if preset != "paper":
        cost.peers = lesk_peer(corpus)
    elif documents <= USUAL_DOCUMENTS:
        cost.peers = outside_peer("WSDG_GAME_PEER", "NumPy", corpus)
    return cost


def papers_case(copies: int) -> Path:
    """Copies of the run of 200 words whose number of senses is nearest to 1,650."""
    keys = (key.partition("%") for key in sense_keys())
    counts = collections.Counter((lemma, KEY_TYPES[rest[0]]) for lemma, _, rest in keys)
    words = list(ET.parse(tagged_corpus(USUAL_DOCUMENTS)).iter("instance"))
    senses = [counts[word.attrib["lemma"], word.attrib["pos"]] for word in words]
    start = min(range(len(words) - 200), key=lambda at: abs(sum(senses[at : at + 200]) - 1650))
    root = ET.Element("corpus")
    for _ in range(copies):
        sentence = ET.SubElement(ET.SubElement(root, "text"), "sentence")
        for word in words[start : start + 200]:
            ET.SubElement(sentence, "wf", lemma=word.attrib["lemma"], pos=word.attrib["pos"]).text = word.text
    ET.ElementTree(root).write("case.xml", encoding="utf-8")
    return Path("case.xml")


def time_papers_case() -> None:
    more = scaled(200)
    options = ("--preset=paper", "--threads=1")
    one, many = (median_cost(WSDG, "disambiguate", papers_case(n), *options) for n in (1, 1 + more))
    each = Cost((many.seconds - one.seconds) / more, one.megabytes, remark="the paper reports 7 s")
    show("One game of 200 words and about 1,650 senses under `paper`, one thread", each)


def main() -> None:
    time_start()
    for preset in ("static", "wordnet", "paper"):
        show_sizes(
            f"`evaluate` {{}} documents under `{preset}`",
            USUAL_DOCUMENTS,
            functools.partial(evaluation, preset),
        )
    time_papers_case()


if __name__ == "__main__":
    main()
