"""Counts the short sentences whose ambiguous word comes out right. Options go to `wsdg disambiguate`."""

import csv
import json
import subprocess
import sys
from pathlib import Path

from timing import WSDG

SENTENCES = Path(__file__).resolve().parents[2] / "tests/fixtures/short-sentences.tsv"


def main() -> None:
    rows = list(csv.DictReader(SENTENCES.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
    batch = "".join(json.dumps({"id": row["sentence"], "text": row["sentence"]}) + "\n" for row in rows)
    output = subprocess.check_output(
        [WSDG, "disambiguate", "--format", "jsonl", *sys.argv[1:]], input=batch, text=True
    )
    words = {(word["document"], word["text"]): word for word in map(json.loads, output.splitlines())}
    right = 0
    for row in rows:
        word = words.get((row["sentence"], row["word"]), {})
        if word.get("sense") in row["senses"].split():
            right += 1
        else:
            print(f"{row['sentence']}  {row['word']}: {word.get('gloss') or 'not found on its own'}")
    print(f"{right} of {len(rows)} right")


if __name__ == "__main__":
    main()
