"""Checks the encoder's pieces against Hugging Face's tokenizers, and its states against PyTorch."""

import argparse
import random
import sys
import tempfile
import unicodedata
from pathlib import Path

import tokenizers
import torch
import transformers
from encoder_peers import load_tokenizer, probe, read_sentences
from inputs import Sentences
from safetensors.torch import load_file

TOLERANCE = 1e-3
MODELS = [
    "sentence-transformers/all-MiniLM-L6-v2",
    "google-bert/bert-base-uncased",
    "google-bert/bert-base-cased",
    "intfloat/e5-base-v2",
    "FacebookAI/roberta-base",
    "FacebookAI/xlm-roberta-base",
]


def awkward_words() -> Sentences:
    """Every character inside a word, and seeded mixtures of the troublesome ones."""
    characters = [c for c in map(chr, range(0x30000)) if unicodedata.category(c) not in ("Cs", "Cn")]
    troublesome = "aeİΣßﬁé\u0301\u0308 \u00a0\t\n\u200d\u00ad\ufeff'’s-.1²中한\u1100\u1161ｶﾞ▁😀🏽\0"
    chance = random.Random(1)
    mixtures = ["".join(chance.choices(troublesome, k=chance.randint(1, 8))) for _ in range(5000)]
    return [[word] for word in [f"a{c}b" for c in characters] + mixtures + ["", "x" * 101, "[SEP]"]]


def count_differences(program: Path, model: str, sentences: Sentences) -> int:
    theirs = load_tokenizer(model).encode_batch(sentences, is_pretokenized=True)
    ours = probe(program, "pieces", model, sentences)
    different = [words for words, a, b in zip(sentences, ours, theirs, strict=True) if a != b.ids]
    for words in different[:10]:
        print("  differs:", ascii(words))
    return len(different)


def reference(
    network: torch.nn.Module, tokenizer: tokenizers.Tokenizer, words: list[str]
) -> tuple[torch.Tensor, torch.Tensor]:
    """All layers side by side, and the last one's mean attention, pooled to words."""
    pieces = tokenizer.encode(words, is_pretokenized=True)
    output = network(torch.tensor([pieces.ids]), output_hidden_states=True, output_attentions=True)
    pool = torch.tensor([[float(owner == i) for owner in pieces.word_ids] for i in range(len(words))])
    pool /= pool.sum(1, keepdim=True)
    return pool @ torch.cat(output.hidden_states, -1)[0], pool @ output.attentions[-1][0].mean(0) @ pool.T


def compare_states(program: Path, model: str, sentences: Sentences) -> tuple[float, float, float]:
    """The largest errors of f32 states and attention, and the mean cosine of int8's last layer."""
    network = transformers.AutoModel.from_pretrained(model, attn_implementation="eager").eval()
    tokenizer = load_tokenizer(model)
    with torch.inference_mode():
        states, attention = zip(*(reference(network, tokenizer, words) for words in sentences), strict=True)
    ours = {}
    for precision in ("f32", "int8"):
        with tempfile.NamedTemporaryFile() as output:
            probe(program, "states", model, sentences, precision, output.name)
            ours[precision] = load_file(output.name)
    width = network.config.hidden_size
    rounded = torch.cat([ours["int8"][f"states{i}"] for i in range(len(sentences))])
    return (
        max(float((ours["f32"][f"states{i}"] - s).abs().max()) for i, s in enumerate(states)),
        max(float((ours["f32"][f"attention{i}"] - a).abs().max()) for i, a in enumerate(attention)),
        float(torch.cosine_similarity(rounded[:, -width:], torch.cat(states)[:, -width:]).mean()),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("probe", type=Path, help="the program encoder_probe")
    parser.add_argument("corpus", type=Path, help="ALL.data.xml")
    parser.add_argument("models", nargs="*", default=MODELS)
    arguments = parser.parse_args()
    transformers.logging.set_verbosity_error()
    sentences = read_sentences(arguments.corpus)
    passed = True
    for model in arguments.models:
        plain = count_differences(arguments.probe, model, sentences)
        awkward = count_differences(arguments.probe, model, awkward_words())
        states, attention, cosine = compare_states(arguments.probe, model, sentences[::150])
        print(
            f"{model}: pieces differ in {plain} sentences and {awkward} awkward words; f32 states within "
            f"{states:.1e}, attention within {attention:.1e}; int8 cosine {cosine:.4f}"
        )
        passed &= plain + awkward == 0 and max(states, attention) < TOLERANCE
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
