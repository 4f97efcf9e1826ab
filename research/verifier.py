"""Trains the screen and the verifier on true and false names, and writes them as ONNX graphs."""

import json
import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from namelint.java.words import Words, split_words
from namelint.model.folder import WEIGHTS, ModelFolder
from namelint.model.sequences import NAME_WORDS, pack_bodies, pack_names, padded, tokens_of
from namelint.model.verifier import VERDICTS, WordRows
from namelint.training.export import trace
from namelint.training.repositories import half_of
from research import false_names, stages
from research.corpus import WORK, repositories
from research.packing import held_out_identities, pack
from research.verifier_network import Screen, Verifier

CHECKPOINT = WORK / "verifier.safetensors"
_SYMBOLS = """= ! :: -> += -= *= /= == != < > <= >= + - * / % ++ -- && || ? : & | ^ ~ |= &= [] " """
_FALSE_NAMES = 3
_BATCH_SIZE = 96
_METHODS_A_REPOSITORY = 7000
_WRITTEN_REPEATS = 5
_HARD, _HARDEST = -0.7, 1.0  # of the screen's log odds
_EASY_SHARE = 0.6
_LONG = 80  # words


@dataclass
class Examples:
    rows: WordRows
    bodies: list[Any] = field(default_factory=list)
    names: list[Words] = field(default_factory=list)
    return_types: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    may_be_hardest: list[bool] = field(default_factory=list)
    written: dict[int, list[Words]] = field(default_factory=dict)

    def add(self, body: Any, name: str, return_type: str, file: str, false: list[str]) -> None:
        if false:
            self.written[len(self.names)] = false_names.words_of(false)
        self.bodies.append(body)
        self.names.append(split_words(name))
        self.return_types.append(return_type)
        self.files.append(file)
        self.may_be_hardest.append(True)

    def split(self, words: Any, sizes: Any) -> list[Any]:
        return np.split(self.rows.replace_hashes(words), np.cumsum(sizes)[:-1])


def vocabulary() -> list[str]:
    """The naming model's words, each of which three repositories use, and Java's operators."""
    return ModelFolder().vocabulary.terms[2:] + _SYMBOLS.split()


def load_examples() -> Examples:
    examples, seen = Examples(WordRows(vocabulary())), set(held_out_identities().tolist())
    written = false_names.written_names()
    faults = {(p.repo, p.path, p.line) for p, is_fault in stages.verdicts().items() if is_fault}
    for repository in repositories("train"):
        stored = np.load(file := pack(repository))
        rows = json.loads(file.with_suffix(".json").read_text())
        bodies = examples.split(stored["words"], stored["sizes"])
        share, chance = _METHODS_A_REPOSITORY / (len(rows) or 1), random.Random(0)
        for (path, line, name, kind), body, identity in zip(
            rows, bodies, stored["identities"].tolist(), strict=False
        ):
            false = written.get((repository.name, path, line), [])
            if false and false_names.is_for_the_ranker(f"{path}:{line}"):
                continue
            if (repository.name, path, line) in faults:
                continue
            is_numbered = name[-2:].isdigit() and len(split_words(name)) < 3
            if identity not in seen and not is_numbered and (false or chance.random() < share):
                seen.add(identity)
                examples.add(body, name, kind, path, false)
                examples.may_be_hardest[-1] = half_of(repository.name) == "first"
    for file in sorted(false_names.WRITTEN_CLASSES.glob("*.java")):
        if not false_names.is_for_the_ranker(file.name):
            methods = false_names.written_class(file)[1]
            for method, false in (pair for pair in methods if pair[1]):
                (body,) = examples.split(*pack_bodies([tokens_of(method)]))
                examples.add(body, method.name, method.return_type, file.name, false)
    return examples


def _tensors(examples: Examples, rows: Sequence[int], names: list[Words]) -> tuple[Tensor, Tensor]:
    bodies = [examples.bodies[row] for row in rows]
    body = padded(np.concatenate(bodies), np.array([*map(len, bodies)]))
    packed = examples.rows.replace_hashes(pack_names(names))
    return torch.from_numpy(body), torch.from_numpy(packed).reshape(len(rows), -1, NAME_WORDS, 2)


def hard_sample(examples: Examples, screen: nn.Module, seed: int) -> list[int]:
    """The verifier only sees what the screen doubts, so odd but true names teach it most.

    The oddest of half of the repositories are left out, for the ranker to learn from.
    """
    chance, sample = random.Random(seed), []
    order = sorted(range(len(examples.names)), key=lambda row: len(examples.bodies[row]))
    for start in range(0, len(order), 512):
        rows = order[start : start + 512]
        with torch.no_grad():
            odds = screen(*_tensors(examples, rows, [examples.names[row] for row in rows]))
        for row, doubt in zip(rows, odds.flatten().tolist(), strict=True):
            if doubt >= _HARDEST:
                sample += [row, row] * examples.may_be_hardest[row]
            else:
                share = 1 if doubt >= _HARD else _EASY_SHARE
                share /= 1 + 2 * (len(examples.bodies[row]) > _LONG)
                sample += [row] * (chance.random() < share)
    return sample


def batches(
    examples: Examples, sample: Iterable[int], seed: int
) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """Endless: bodies of like length, each with its true name and some false ones."""
    falsifier = false_names.Falsifier(examples.names, examples.return_types, seed)
    chance, names, files = falsifier.chance, examples.names, examples.files
    order = [*sample, *[*examples.written] * (_WRITTEN_REPEATS - 1)]
    while True:
        chance.shuffle(order)
        for start in range(0, len(order), 64 * _BATCH_SIZE):
            pool = order[start : start + 64 * _BATCH_SIZE]
            pool.sort(key=lambda row: len(examples.bodies[row]))
            groups = [pool[at : at + _BATCH_SIZE] for at in range(0, len(pool), _BATCH_SIZE)]
            for group in chance.sample(groups, len(groups)):
                asked, verdicts = [], []
                for row in group:
                    near = range(max(0, row - 6), min(row + 7, len(names)))
                    siblings = [names[other] for other in near if files[other] == files[row]]
                    name, written = names[row], examples.written.get(row, [])
                    false = chance.sample(written, min(len(written), _FALSE_NAMES))
                    drawn = falsifier.draw(name, examples.return_types[row], siblings)
                    false += islice(drawn, _FALSE_NAMES - len(false))
                    asked += [falsifier.synonym(name) if chance.random() < 0.05 else name, *false]
                    verdicts += ["fine", *(false_names.verdict_of(name, other) for other in false)]
                numbers = torch.tensor([*map(VERDICTS.index, verdicts)])
                yield *_tensors(examples, group, asked), numbers


def networks() -> nn.ModuleDict:
    """From the checkpoint, or else with the naming model's word vectors."""
    size = len(vocabulary()) + 2
    screen, verifier = Screen(size), Verifier(size)
    both = nn.ModuleDict({"screen": screen, "verifier": verifier})
    if CHECKPOINT.exists():
        both.load_state_dict(load_file(CHECKPOINT))
        return both
    vectors = load_file(ModelFolder().path / WEIGHTS)["terms.weight"].float()
    vectors = functional.normalize(vectors - vectors.mean(0))
    vectors = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh.T
    for table, scale in ((verifier.words, 0.7), (screen.words, 0.4), (screen.name_words, 0.4)):
        leading = vectors[:, : table.embedding_dim]
        table.weight.data[: len(vectors)] = leading * scale / leading.std()
    return both


def train(minutes: float, rate: float, seed: int = 0, *, on_hard: bool = False) -> None:
    """For `minutes` of processor time, from the checkpoint. `on_hard` spares the screen."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    examples, both = load_examples(), networks()
    print(f"{len(examples.names):,} methods, {len(examples.written):,} with written false names")
    sample = hard_sample(examples, both["screen"], seed) if on_hard else range(len(examples.names))
    print(f"{len(sample):,} in the sample", flush=True)
    trained = both["verifier"] if on_hard else both
    tables = [module for module in trained.modules() if isinstance(module, nn.Embedding)]
    for table in tables:
        table.sparse = True
    dense = [p for p in trained.parameters() if all(p is not table.weight for table in tables)]
    optimisers = {
        torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0.02, fused=True): 1,
        torch.optim.SparseAdam([table.weight for table in tables], betas=(0.8, 0.99)): 6,
    }
    weights = torch.tensor([_FALSE_NAMES * (1.0 + on_hard)] + [1.0] * (len(VERDICTS) - 1))
    started, losses = time.process_time(), Counter[str]()
    for step, (body, names, verdicts) in enumerate(batches(examples, sample, seed), 1):
        if (done := (time.process_time() - started) / 60 / minutes) >= 1:
            break
        with torch.autocast("cpu", torch.bfloat16):
            logits = both["verifier"](body, names).flatten(0, 1)
        logits, is_false = logits.float(), (verdicts > 0).float()
        odds = {"verifier": logits[:, 1:].logsumexp(1) - logits[:, 0]}
        odds |= {} if on_hard else {"screen": both["screen"](body, names).flatten()}
        loss = 0.3 * functional.cross_entropy(logits, verdicts, weights)
        for name, scores in odds.items():
            part = functional.binary_cross_entropy_with_logits(scores, is_false, weights[verdicts])
            losses.update({name: part.item()})
            loss = loss + part
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(dense, 1, error_if_nonfinite=True)
        for optimiser, factor in optimisers.items():
            optimiser.param_groups[0]["lr"] = rate * factor * min(step / 200, 1 - done)
            optimiser.step()
            optimiser.zero_grad()
        if step % 500 == 0:
            means = {name: round(total / 500 / 1.5, 4) for name, total in losses.items()}
            print(f"{done:.0%}, {step * _BATCH_SIZE:,} methods, losses {means}", flush=True)
            losses.clear()
            save_file(both.state_dict(), CHECKPOINT)
    save_file(both.state_dict(), CHECKPOINT)


class _HalfTable(nn.Module):
    def __init__(self, table: nn.Embedding) -> None:
        super().__init__()
        self.weight = nn.Parameter(table.weight.data.half())

    def forward(self, rows: Tensor) -> Tensor:
        return functional.embedding(rows, self.weight).float()


def export(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "words.txt").write_text("\n".join(vocabulary()) + "\n")
    for name, network in networks().items():
        for attribute, table in [*network.named_children()]:
            if isinstance(table, nn.Embedding):
                setattr(network, attribute, _HalfTable(table))
        graph = trace(network, "forward", [], [("B", "M", 6), ("B", 1, NAME_WORDS, 2)])
        (folder / f"{name}.onnx").write_bytes(graph.SerializeToString())
