"""Prints NLTK's Lesk's sense for each word of plain text, or for each instance of unified XML."""

import re
import shutil
import sys
import tempfile
import warnings
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

import nltk
from inputs import WORDNET
from nltk.corpus.reader import WordNetCorpusReader
from nltk.wsd import lesk

POS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
LEXICOGRAPHER_FILES = 45


class LocalWordNet(WordNetCorpusReader):
    def map_wn(self, version: str = "") -> None:
        """There is no other version to map to, and NLTK would download one."""


def open_wordnet(folder: Path) -> WordNetCorpusReader:
    """Debian's WordNet lacks the list of lexicographer files, whose names Lesk doesn't use."""
    shutil.copytree(WORDNET, folder, dirs_exist_ok=True)
    (folder / "lexnames").write_text("".join(f"{n} file{n} 1\n" for n in range(LEXICOGRAPHER_FILES)))
    nltk.data.path.append(str(folder))
    warnings.simplefilter("ignore")
    return LocalWordNet(str(folder), None)


def questions(path: Path) -> Iterator[tuple[list[str], str, str | None]]:
    """Each word with its sentence and, if the input gives it, its part of speech."""
    if path.suffix == ".xml":
        for sentence in ET.parse(path).iter("sentence"):
            words = [word.text or "" for word in sentence]
            for word in sentence.iter("instance"):
                yield words, word.attrib["lemma"], POS[word.attrib["pos"]]
    else:
        for text in re.split(r"[.!?]\s", path.read_text()):
            words = re.findall(r"\w+", text)
            yield from ((words, word, None) for word in words)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        wordnet = open_wordnet(Path(folder))
        for words, word, pos in questions(Path(sys.argv[1])):
            if sense := lesk(words, word, synsets=wordnet.synsets(word, pos)):
                print(word, sense.name())


if __name__ == "__main__":
    main()
