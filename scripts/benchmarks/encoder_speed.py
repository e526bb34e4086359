"""Times the encoder beside PyTorch and ONNX Runtime, on the same sentences and threads.

The peers get their pieces ready-made, in batches sorted by length. Our time includes tokenizing and pooling.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import onnxruntime
import torch
import transformers
from encoder_peers import Sentences, load_tokenizer, probe, read_sentences
from onnxruntime.quantization import QuantType, quantize_dynamic

MODELS = ["sentence-transformers/all-MiniLM-L12-v2", "google-bert/bert-base-uncased"]
BATCH_PIECES = 512


class LastLayer(torch.nn.Module):
    def __init__(self, model: str) -> None:
        super().__init__()
        self.network = transformers.AutoModel.from_pretrained(model)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self.network(input_ids=ids, attention_mask=(ids != 0).long()).last_hidden_state


def padded_batches(model: str, sentences: Sentences) -> list[torch.Tensor]:
    pieces = [row.ids for row in load_tokenizer(model).encode_batch(sentences, is_pretokenized=True)]
    batches: list[list[torch.Tensor]] = [[]]
    for ids in sorted(pieces, key=len):
        if batches[-1] and (len(batches[-1]) + 1) * len(ids) > BATCH_PIECES:
            batches.append([])
        batches[-1].append(torch.tensor(ids))
    return [torch.nn.utils.rnn.pad_sequence(batch, batch_first=True) for batch in batches]


def seconds(run: Callable[[torch.Tensor], object], batches: list[torch.Tensor]) -> list[float]:
    """On the clock, and of processor time."""
    run(batches[0])
    start, processor_start = time.perf_counter(), time.process_time()
    for batch in batches:
        run(batch)
    return [time.perf_counter() - start, time.process_time() - processor_start]


def int8_session(network: LastLayer, example: torch.Tensor, threads: int) -> onnxruntime.InferenceSession:
    with tempfile.TemporaryDirectory() as folder:
        f32, int8 = f"{folder}/f32.onnx", f"{folder}/int8.onnx"
        axes = {"ids": {0: "batch", 1: "length"}}
        torch.onnx.export(network, (example,), f32, input_names=["ids"], dynamic_axes=axes, dynamo=False)
        quantize_dynamic(f32, int8, weight_type=QuantType.QInt8, reduce_range=True, per_channel=True)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        return onnxruntime.InferenceSession(int8, options)


def compare(program: Path, model: str, sentences: Sentences, threads: int) -> None:
    batches = padded_batches(model, sentences)
    network = LastLayer(model).eval()
    session = int8_session(network, batches[0], threads)
    with torch.inference_mode():
        times = {"PyTorch f32": seconds(network, batches)}
    times["ONNX Runtime int8"] = seconds(lambda ids: session.run(None, {"ids": ids.numpy()}), batches)
    for precision in ("f32", "int8"):
        times[f"wsdg {precision}"] = probe(program, "time", model, sentences, precision, str(threads))[0]
    words = sum(map(len, sentences))
    print(f"{model}, {words} words, {threads} threads: words a second, and a processor second")
    for name, (clock, processor) in times.items():
        print(f"  {name:18} {words / clock:7.0f} {words / processor:7.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("probe", type=Path, help="the program encoder_probe")
    parser.add_argument("corpus", type=Path, help="ALL.data.xml")
    parser.add_argument("models", nargs="*", default=MODELS)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--every", type=int, default=1, help="take every Nth sentence")
    arguments = parser.parse_args()
    transformers.logging.set_verbosity_error()
    torch.set_num_threads(arguments.threads)
    sentences = read_sentences(arguments.corpus)[:: arguments.every]
    for model in arguments.models:
        compare(arguments.probe, model, sentences, arguments.threads)


if __name__ == "__main__":
    main()
