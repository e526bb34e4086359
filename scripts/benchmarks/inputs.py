"""Inputs of any size for the benchmarks, cut from public data and written into the working folder."""

import functools
import gzip
import itertools
import os
import xml.etree.ElementTree as ET
import zipfile
from collections.abc import Iterator
from pathlib import Path

from timing import DATA

WORDNET = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
KEY_TYPES = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
Sentences = list[list[str]]


@functools.cache
def sense_keys() -> set[str]:
    return {line.split()[0] for line in (WORDNET / "index.sense").read_text().splitlines()}


def semcor_documents() -> Iterator[ET.Element]:
    with zipfile.ZipFile(DATA / "semcor/semcor.zip") as archive:
        for name in sorted(name for name in archive.namelist() if "/tagfiles/br-" in name):
            yield ET.fromstring(archive.read(name))


def add_word(word: ET.Element, sentence: ET.Element, gold: list[str]) -> None:
    key = f"{word.get('lemma')}%{word.get('lexsn')}"
    text = (word.text or "").replace("_", " ")
    if key not in sense_keys():
        ET.SubElement(sentence, "wf", lemma=text.lower(), pos="X").text = text
        return
    name = f"{sentence.get('id')}.t{len(sentence)}"
    pos = KEY_TYPES[word.attrib["lexsn"][0]]
    ET.SubElement(sentence, "instance", id=name, lemma=word.attrib["lemma"], pos=pos).text = text
    gold.append(f"{name} {key}\n")


@functools.cache
def tagged_corpus(documents: int) -> Path:
    """SemCor's first documents, of about 2,300 tokens each, as unified XML with its gold key."""
    root = ET.Element("corpus")
    gold: list[str] = []
    for document in itertools.islice(semcor_documents(), documents):
        text = ET.SubElement(root, "text", id=f"d{len(root)}")
        for words in document.iter("s"):
            sentence = ET.SubElement(text, "sentence", id=f"{text.get('id')}.s{len(text)}")
            for word in words:
                add_word(word, sentence, gold)
    Path(f"semcor{documents}.gold.key.txt").write_text("".join(gold))
    path = Path(f"semcor{documents}.data.xml").resolve()
    ET.ElementTree(root).write(path, encoding="utf-8")
    return path


@functools.cache
def semcor_sentences() -> Sentences:
    """Without their tags, and with punctuation joined to the word before."""
    sentences = (sentence for document in semcor_documents() for sentence in document.iter("s"))
    texts = ("".join(" " * (word.tag == "wf") + (word.text or "") for word in s) for s in sentences)
    return [text.replace("_", " ").split() for text in texts]


@functools.cache
def ewt_sentences() -> Sentences:
    with gzip.open(DATA / "ud/en_ewt-ud-train.conllu.gz", "rt") as lines:
        return [line.split()[3:] for line in lines if line.startswith("# text = ")]


def first_words(sentences: Sentences, count: int) -> Sentences:
    chosen = []
    for sentence in itertools.cycle(sentences):
        if count <= 0:
            break
        chosen.append(sentence)
        count -= len(sentence)
    return chosen


def plain_text(sentences: Sentences, words: int) -> Path:
    path = Path(f"text{words}.txt").resolve()
    path.write_text(" ".join(itertools.chain(*first_words(sentences, words))))
    return path


def sick_pairs(count: int) -> Path:
    """Numbers make every sentence new, so that none is played only once for several pairs."""
    pairs = [line.split("\t")[1:3] for line in (DATA / "sick/SICK_train.txt").read_text().splitlines()[1:]]
    rows = ("\t".join(f"{side} {row}" for side in pairs[row % len(pairs)]) for row in range(count))
    path = Path("pairs.tsv").resolve()
    path.write_text("sentence1\tsentence2\n" + "\n".join(rows))
    return path
