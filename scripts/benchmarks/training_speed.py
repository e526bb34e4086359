"""Times one training step of the adapted encoder beside PyTorch: the same model, batches and threads."""

import itertools
import statistics
import time

import torch
import transformers
from encoder_peers import THREADS, layer_products, load_tokenizer, probe_with_cost, share_of_peak
from inputs import ewt_sentences
from timing import BIN, QUICK, Cost, show

MODEL = "google-bert/bert-base-uncased"
SEQUENCES, PIECES = 8, 88  # A batch as in training, with no padding for either side.
LAYERS, RANK = 8, 24
Batch = list[list[int]]


class LowRank(torch.nn.Module):
    def __init__(self, frozen: torch.nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.change = torch.nn.Sequential(
            torch.nn.Linear(frozen.in_features, RANK, bias=False), torch.nn.Linear(RANK, frozen.out_features)
        )

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        return self.frozen(states) + self.change(states)


def pytorch_seconds(batches: list[Batch]) -> list[float]:
    network = transformers.AutoModel.from_pretrained(MODEL).requires_grad_(False).eval()
    top = network.encoder.layer[-LAYERS:]
    for name, module in list(top.named_modules()):
        if isinstance(module, torch.nn.Linear):
            top.set_submodule(name, LowRank(module))
    learnt = [weights for weights in network.parameters() if weights.requires_grad]
    optimiser = torch.optim.AdamW(learnt, lr=1e-5)
    times = []
    for batch in batches:
        start = time.perf_counter()
        (network(torch.tensor(batch)).last_hidden_state.square().sum() / 2).backward()
        torch.nn.utils.clip_grad_norm_(learnt, 2)
        optimiser.step()
        optimiser.zero_grad()
        times.append(time.perf_counter() - start)
    return times


def batches_of(sequences: int, steps: int) -> list[Batch]:
    count = steps * sequences * PIECES
    words = list(itertools.islice(itertools.chain(*ewt_sentences()), count))
    pieces = load_tokenizer(MODEL).encode(words, is_pretokenized=True).ids
    return torch.tensor(pieces[:count]).view(steps, sequences, PIECES).tolist()


def products_in_step(sequences: int) -> tuple[int, int]:
    """By the frozen weights, and the others. Going backward costs attention and adapters twice as much."""
    shape = transformers.AutoConfig.from_pretrained(MODEL)
    by_weights, in_attention = layer_products(MODEL, [PIECES] * sequences)
    by_adapters = sequences * PIECES * RANK * (8 * shape.hidden_size + 2 * shape.intermediate_size)
    layers = shape.num_hidden_layers
    return (layers + LAYERS) * by_weights, (layers + 2 * LAYERS) * in_attention + 3 * LAYERS * by_adapters


def step_cost(precision: str, sequences: int, steps: int) -> Cost:
    options = [precision, str(THREADS), str(LAYERS), str(RANK)]
    seconds, cost = probe_with_cost(
        BIN / "training_probe", "time", MODEL, batches_of(sequences, steps), *options
    )
    cost.seconds = statistics.median(seconds[1:])
    cost.remark = share_of_peak(cost.seconds, precision, *products_in_step(sequences))
    return cost


def main() -> None:
    transformers.logging.set_verbosity_error()
    torch.set_num_threads(THREADS)
    steps = 2 if QUICK else 6
    peers = {"PyTorch f32": statistics.median(pytorch_seconds(batches_of(SEQUENCES, steps))[1:])}
    for precision in ("int8", "f32"):
        usual = step_cost(precision, SEQUENCES, steps)
        usual.peers = peers
        tenfold = None if QUICK else step_cost(precision, 10 * SEQUENCES, 2)
        show(f"A step of {SEQUENCES * PIECES} pieces through BERT-base in {precision}", usual, tenfold)


if __name__ == "__main__":
    main()
