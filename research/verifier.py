"""Trains the screen and the verifier on packed examples, beside a larger teacher that they copy.

    python -m research.verifier FOLDER MINUTES

It needs no corpus, so it can run on another machine. It takes a CUDA GPU if there is one.
"""

import os
import sys
import time
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import numpy as np
import onnx
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader

from namelint.model.sequences import NAME_WORDS
from namelint.model.verifier import FOLDER, VERDICTS
from research.batches import FALSE_NAMES, Batch, Batches
from research.examples import Examples, Spellings
from research.verifier_network import Screen, Teacher, Verifier

WEIGHTS = "networks.safetensors"
_RATES = {"screen": 4e-3, "verifier": 2e-3, "teacher": 8e-4}
_WARM_UP = 0.03  # of the time
_MASKED = 0.08
_TAUGHT = 0.7  # of a pupil's target; the rest is the label
_FINE_WEIGHT = 2.0 * FALSE_NAMES  # twice that of a body's false names: a false alarm costs more
_WATCHED_BATCHES, _WATCHES = 24, 8
_MATCHED_QUANTILES = 0.7, 0.96


class Inputs:
    """The examples on the device, from which a batch's arrays are gathered."""

    def __init__(self, examples: Examples, spellings: Spellings, device: str) -> None:
        def moved(array: np.ndarray) -> Tensor:
            return torch.from_numpy(array.astype(np.int32)).to(device)

        self._device, self._longest = device, examples.sizes
        self._words, self._roles, self._sizes = map(moved, examples[:3])
        self._starts = self._sizes.cumsum(0) - self._sizes
        self._columns = moved(spellings.columns).long()
        self._role_columns = moved(Examples.role_columns()).long()

    def of(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        steps = torch.arange(int(self._longest[batch[0].numpy()].max()), device=self._device)
        rows, names, verdicts = (part.to(self._device, non_blocking=True) for part in batch)
        is_word = steps < self._sizes[rows, None]
        places = (self._starts[rows, None] + steps) * is_word
        columns = self._columns[self._words[places]], self._role_columns[self._roles[places]]
        return torch.cat(columns, 2) * is_word[..., None], self._columns[names], verdicts


def _pupils(spellings: Spellings) -> nn.ModuleDict:
    size = len(spellings.known) + 2
    return nn.ModuleDict({"screen": Screen(size), "verifier": Verifier(size)})


@torch.no_grad()
def _seed(networks: nn.ModuleDict) -> None:
    """With the leading directions of the shipped verifier's word vectors."""
    tables = onnx.load(FOLDER / "verifier.onnx").graph.initializer
    largest = max(tables, key=lambda table: np.prod(table.dims))
    vectors = torch.from_numpy(onnx.numpy_helper.to_array(largest).astype(np.float32))
    vectors = functional.normalize(vectors - vectors.mean(0))
    vectors = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh.T
    for table in (module for module in networks.modules() if isinstance(module, nn.Embedding)):
        leading = vectors[:, : table.embedding_dim]
        table.weight[:, : leading.shape[1]] = leading * 0.5 / leading.std()


def _false_odds(logits: Tensor) -> Tensor:
    return logits[:, 1:].logsumexp(1) - logits[:, 0]


def _loss(networks: nn.ModuleDict, body: Tensor, names: Tensor, verdicts: Tensor) -> Tensor:
    is_masked = (torch.rand(body.shape[:2], device=body.device) < _MASKED) & (body[..., 0] > 1)
    masked = body.clone()
    masked[..., 0].masked_fill_(is_masked, 1)
    with torch.autocast(body.device.type, torch.bfloat16, body.is_cuda):
        taught, riddles = networks["teacher"](masked, names, body[..., 0] * is_masked)
        answered = networks["verifier"](masked, names)
    taught, answered = taught.flatten(0, 1).float(), answered.flatten(0, 1).float()
    weights = torch.where(verdicts == 0, _FINE_WEIGHT, 1)
    labels = functional.one_hot(verdicts, len(VERDICTS)).float()
    targets = torch.lerp(labels, taught.detach().softmax(1), _TAUGHT)
    binary = functional.binary_cross_entropy_with_logits
    losses = binary(networks["screen"](body, names).flatten(), 1 - targets[:, 0], reduction="none")
    for logits, target in ((taught, labels), (answered, targets)):
        losses = losses + binary(_false_odds(logits), 1 - target[:, 0], reduction="none")
        losses = losses + 0.3 * functional.cross_entropy(logits, target, reduction="none")
    loss: Tensor = (losses * weights).sum() / weights.sum() + riddles
    return loss


@torch.no_grad()
def _odds(networks: nn.ModuleDict, inputs: Inputs, batches: Iterable[Batch]) -> dict[str, Tensor]:
    """For each network, [body, name]; the true name comes first."""
    odds: dict[str, list[Tensor]] = {name: [] for name in networks}
    for body, names, _ in map(inputs.of, batches):
        odds["screen"].append(networks["screen"](body, names))
        taught = networks["teacher"](body, names, body[..., 0])[0]
        for name, logits in (("verifier", networks["verifier"](body, names)), ("teacher", taught)):
            odds[name].append(_false_odds(logits.flatten(0, 1)).reshape(len(body), -1))
    return {name: torch.cat(parts) for name, parts in odds.items()}


def _caught(odds: Tensor) -> str:
    """False names, where 1 true name in 100 is doubted, and where 1 in 1,000 is."""
    levels = (odds[:, 0].quantile(share) for share in (0.99, 0.999))
    return "/".join(f"{(odds[:, 1:] > level).float().mean():.1%}" for level in levels)


@torch.no_grad()
def _keep_the_scale(screen: nn.Module, odds: Tensor, before: Tensor) -> None:
    """The rules' thresholds stay right if the new screen doubts as many names as the old did."""
    (low, high), (old_low, old_high) = (
        [float(each.quantile(share)) for share in _MATCHED_QUANTILES] for each in (odds, before)
    )
    slope, last = (old_high - old_low) / (high - low), screen.get_submodule("out.2")
    last.get_parameter("weight").mul_(slope)
    last.get_parameter("bias").sub_(low).mul_(slope).add_(old_low)


def train(folder: Path, minutes: float) -> None:
    torch.manual_seed(0)
    device, size = ("cuda", 1024) if torch.cuda.is_available() else ("cpu", 96)
    spellings = Spellings.read(folder)
    examples, watched = (Examples.load(folder / f"{each}.xz") for each in ("train", "validation"))
    workers = max((os.cpu_count() or 1) - 2, 0)
    batches = iter(DataLoader(Batches(examples, spellings, size), None, num_workers=workers))
    watched_batches = [*islice(Batches(watched, spellings, size), _WATCHED_BATCHES)]
    inputs, watched_inputs = (Inputs(each, spellings, device) for each in (examples, watched))
    pupils = _pupils(spellings)
    networks = nn.ModuleDict({**pupils, "teacher": Teacher(len(spellings.known) + 2)})
    _seed(networks)
    networks.to(device)
    groups = [{"params": networks[name].parameters()} for name in _RATES]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    print(f"{len(examples.sizes):,} methods, on {device}", flush=True)
    started, watches = time.monotonic(), 0
    for step, batch in enumerate(batches, 1):
        done = min((time.monotonic() - started) / 60 / minutes, 1)
        torch.autograd.backward(_loss(networks, *inputs.of(batch)))
        for group, (name, rate) in zip(optimiser.param_groups, _RATES.items(), strict=True):
            nn.utils.clip_grad_norm_(networks[name].parameters(), 1)
            group["lr"] = rate * min(done / _WARM_UP, 1 - done)
        optimiser.step()
        optimiser.zero_grad()
        if done * _WATCHES >= watches + 1:
            watches = int(done * _WATCHES)
            odds = _odds(networks, watched_inputs, watched_batches)
            caught = ", ".join(f"{name} {_caught(each)}" for name, each in odds.items())
            print(f"{done:.0%}, {step * size:,} methods: {caught}", flush=True)
        if done == 1:
            break
    rows = torch.cat([batch[0] for batch in watched_batches]).numpy()
    _keep_the_scale(pupils["screen"], odds["screen"][:, 0], torch.tensor(watched.doubts[rows] / 4))
    save_file({name: each.half() for name, each in pupils.state_dict().items()}, folder / WEIGHTS)


class _HalfTable(nn.Module):
    def __init__(self, table: nn.Embedding) -> None:
        super().__init__()
        self.weight = nn.Parameter(table.weight.data.half())

    def forward(self, rows: Tensor) -> Tensor:
        return functional.embedding(rows, self.weight).float()


def export(folder: Path, destination: Path) -> None:
    from namelint.training.export import trace

    pupils = _pupils(Spellings.read(folder))
    pupils.load_state_dict(load_file(folder / WEIGHTS))
    for name, network in pupils.items():
        for attribute, table in [*network.named_children()]:
            if isinstance(table, nn.Embedding):
                setattr(network, attribute, _HalfTable(table))
        graph = trace(network, "forward", [], [("B", "M", 6), ("B", 1, NAME_WORDS, 2)])
        (destination / f"{name}.onnx").write_bytes(graph.SerializeToString())


if __name__ == "__main__":
    train(Path(sys.argv[1]), float(sys.argv[2]))
