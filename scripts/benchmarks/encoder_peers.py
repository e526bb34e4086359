"""What the comparisons of the encoder with its peers share."""

import functools
import json
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any

import tokenizers
import transformers
from inputs import Sentences
from timing import BIN, Cost, output_and_cost

THREADS = 2


def read_sentences(corpus: Path) -> Sentences:
    return [[word.text or "" for word in sentence] for sentence in ET.parse(corpus).iter("sentence")]


def load_tokenizer(model: str) -> tokenizers.Tokenizer:
    """The model's own tokenizer.json, with a space before each word and special pieces read as text."""
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=transformers.utils.cached_file(model, "tokenizer.json")
    ).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    if hasattr(tokenizer.pre_tokenizer, "add_prefix_space"):
        tokenizer.pre_tokenizer.add_prefix_space = True
    return tokenizer


def probe_with_cost(
    program: Path, job: str, model: str, sentences: list[Any], *more: str
) -> tuple[list[Any], Cost]:
    """Runs a probe, and returns the JSON on each line of its output."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sentences.json"
        path.write_text(json.dumps(sentences))
        output, cost = output_and_cost(program, job, model, path, *more)
    return [json.loads(line) for line in output.splitlines()], cost


def probe(program: Path, job: str, model: str, sentences: Sentences, *more: str) -> list[Any]:
    return probe_with_cost(program, job, model, sentences, *more)[0]


@functools.cache
def peak_rates() -> dict[str, float]:
    return dict(zip(("f32", "int8"), map(float, output_and_cost(BIN / "peak_probe")[0].split()), strict=True))


def layer_products(model: str, lengths: list[int]) -> tuple[int, int]:
    """The multiplications of one layer on sequences of these lengths: by its weights, and in attention."""
    shape = transformers.AutoConfig.from_pretrained(model)
    width = shape.hidden_size
    weights = 4 * width**2 + 2 * width * shape.intermediate_size
    return weights * sum(lengths), 2 * width * sum(length**2 for length in lengths)


def share_of_peak(seconds: float, precision: str, by_weights: int, in_floats: int) -> str:
    least = (by_weights / peak_rates()[precision] + in_floats / peak_rates()["f32"]) / THREADS
    return f"{100 * least / seconds:.0f} % of peak"
