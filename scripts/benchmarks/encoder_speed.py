"""Times the encoder beside PyTorch and ONNX Runtime, on the same sentences and threads.

The peers get their pieces ready-made, in batches sorted by length. Our time includes tokenizing and pooling.
"""

import functools
import tempfile
import time
from collections.abc import Callable

import onnxruntime
import torch
import transformers
from encoder_peers import THREADS, layer_products, load_tokenizer, probe_with_cost, share_of_peak
from inputs import Sentences, ewt_sentences, first_words
from onnxruntime.quantization import QuantType, quantize_dynamic
from timing import BIN, Cost, show_sizes

MODELS = {
    "MiniLM-L12": "sentence-transformers/all-MiniLM-L12-v2",
    "BERT-base": "google-bert/bert-base-uncased",
}
USUAL_WORDS = 4_000
BATCH_PIECES = 512


class LastLayer(torch.nn.Module):
    def __init__(self, model: str) -> None:
        super().__init__()
        self.network = transformers.AutoModel.from_pretrained(model)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self.network(input_ids=ids, attention_mask=(ids != 0).long()).last_hidden_state


def pieces_of(model: str, sentences: Sentences) -> list[list[int]]:
    return [row.ids for row in load_tokenizer(model).encode_batch(sentences, is_pretokenized=True)]


def padded_batches(pieces: list[list[int]]) -> list[torch.Tensor]:
    batches: list[list[torch.Tensor]] = [[]]
    for ids in sorted(pieces, key=len):
        if batches[-1] and (len(batches[-1]) + 1) * len(ids) > BATCH_PIECES:
            batches.append([])
        batches[-1].append(torch.tensor(ids))
    return [torch.nn.utils.rnn.pad_sequence(batch, batch_first=True) for batch in batches]


def seconds(run: Callable[[torch.Tensor], object], batches: list[torch.Tensor]) -> float:
    run(batches[0])
    start = time.perf_counter()
    for batch in batches:
        run(batch)
    return time.perf_counter() - start


def int8_session(network: LastLayer, example: torch.Tensor) -> onnxruntime.InferenceSession:
    with tempfile.TemporaryDirectory() as folder:
        f32, int8 = f"{folder}/f32.onnx", f"{folder}/int8.onnx"
        axes = {"ids": {0: "batch", 1: "length"}}
        torch.onnx.export(network, (example,), f32, input_names=["ids"], dynamic_axes=axes, dynamo=False)
        quantize_dynamic(f32, int8, weight_type=QuantType.QInt8, reduce_range=True, per_channel=True)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        return onnxruntime.InferenceSession(int8, options)


def distinct_sentences(words: int) -> Sentences:
    return first_words(list({" ".join(sentence): sentence for sentence in ewt_sentences()}.values()), words)


@functools.cache
def peer_seconds(model: str, words: int) -> dict[str, float]:
    batches = padded_batches(pieces_of(model, distinct_sentences(words)))
    network = LastLayer(model).eval()
    session = int8_session(network, batches[0])
    with torch.inference_mode():
        times = {"PyTorch f32": seconds(network, batches)}
    return times | {
        "ONNX Runtime int8": seconds(lambda ids: session.run(None, {"ids": ids.numpy()}), batches)
    }


def encoding(model: str, precision: str, words: int) -> Cost:
    sentences = distinct_sentences(words)
    output, cost = probe_with_cost(BIN / "encoder_probe", "time", model, sentences, precision, str(THREADS))
    cost.seconds = output[0]
    if words <= USUAL_WORDS:
        peers = peer_seconds(model, words).items()
        cost.peers = {name: time for name, time in peers if precision == "int8" or name.endswith("f32")}
    layers = transformers.AutoConfig.from_pretrained(model).num_hidden_layers
    by_weights, in_attention = layer_products(model, list(map(len, pieces_of(model, sentences))))
    cost.remark = share_of_peak(cost.seconds, precision, layers * by_weights, layers * in_attention)
    return cost


def main() -> None:
    transformers.logging.set_verbosity_error()
    torch.set_num_threads(THREADS)
    for name, precision in (("MiniLM-L12", "int8"), ("BERT-base", "int8"), ("BERT-base", "f32")):
        measure = functools.partial(encoding, MODELS[name], precision)
        show_sizes(f"{name} in {precision}, {{}} words", USUAL_WORDS, measure)


if __name__ == "__main__":
    main()
