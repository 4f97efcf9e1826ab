"""The training loop: optimisers, schedule, checkpoints and data parallelism."""

import json
import math
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import save
from torch import Tensor, distributed, nn
from torch.nn import functional

from namelint.files import write_atomically
from namelint.model.network import Block, Network
from namelint.model.vocabulary import UNKNOWN, Vocabulary
from namelint.training.batches import BATCH_SIZE, Lesson, lessons
from namelint.training.corpus import Selection

_SLICE_SIZE = 24_000
_WHOLE_NAME_WEIGHT = 0.3
_WARM_UP, _COOL_DOWN = 0.02, 0.6
_TABLE_RATE = 2.0


@dataclass(frozen=True)
class Schedule:
    epochs: float
    learning_rate: float
    batch_size: int
    seed: int
    checkpoint_seconds: float


class Objective(nn.Module):
    """The mean loss of a lesson. A module, so that DistributedDataParallel can wrap it."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, lesson: Lesson) -> Tensor:
        device = self.network.names.weight.device
        contexts, tokens, words, name_rows, prefixes, rows, is_spelt, copies, asked = (
            torch.from_numpy(array).to(device)
            for array in (*lesson.batch, lesson.name_rows, *lesson.spelling)
        )
        with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
            code, _, states, keys = self.network.encode(contexts, tokens, words)
            known = name_rows != UNKNOWN
            logits = self.network.score_names(code[known]).float()
            loss = functional.cross_entropy(logits, name_rows[known], reduction="sum")
            if not self.network.config.spells:
                return loss / len(name_rows)
            next_word = self.network.next_word(states, keys, tokens, words, prefixes)
        spelt = next_word.gather(2, rows.unsqueeze(-1)).squeeze(-1)
        copied = (next_word[..., -copies.shape[-1] :] * copies).sum(dim=-1)
        likelihood = copied + spelt * is_spelt
        loss = _WHOLE_NAME_WEIGHT * loss - ((likelihood + 1e-12).log() * asked).sum()
        result: Tensor = loss / len(name_rows)
        return result


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Trainer:
    def __init__(
        self, network: Network, vocabulary: Vocabulary, data: Selection, schedule: Schedule
    ) -> None:
        self.network = network
        self.vocabulary = vocabulary
        self.data = data
        self.schedule = schedule
        self.is_parallel = distributed.is_initialized()
        self.rank = distributed.get_rank() if self.is_parallel else 0
        self.processes = distributed.get_world_size() if self.is_parallel else 1
        self.slices = self.processes * math.ceil(data.size / _SLICE_SIZE / self.processes)
        self.lessons_per_step = max(1, round(schedule.batch_size / BATCH_SIZE / self.processes))
        methods_per_step = self.lessons_per_step * BATCH_SIZE * self.processes
        self.steps = max(1, math.ceil(schedule.epochs * data.size / methods_per_step))
        self.step = 0
        self.optimisers = _optimisers(network, schedule.learning_rate)
        self._rates = [group["lr"] for group in self._groups()]

    def _groups(self) -> list[dict[str, Any]]:
        return [group for optimiser in self.optimisers for group in optimiser.param_groups]

    def run(self, checkpoint: Path, progress: Callable[[str], None]) -> None:
        turn, taken = 0, 0
        if checkpoint.exists():
            turn, taken = self._restore(checkpoint)
            progress(f"resuming at step {self.step}/{self.steps}")
        objective: nn.Module = Objective(self.network).train()
        if self.is_parallel:
            objective = nn.parallel.DistributedDataParallel(objective, find_unused_parameters=True)
        else:
            # Adding a few rows to a standing gradient is a fifth faster than making a new one.
            for table in (self.network.terms, self.network.code2vec.paths):
                table.has_sparse_gradient = True
                table.weight.grad = torch.zeros_like(table.weight)
        stream = self._lessons(turn, taken)
        first_step, losses = self.step, []
        started = saved = shown = time.monotonic()
        while self.step < self.steps:
            torch.manual_seed(self.schedule.seed + self.step * self.processes + self.rank)
            for number in range(1, self.lessons_per_step + 1):
                turn, taken, lesson = next(stream)
                waits = self.is_parallel and number < self.lessons_per_step
                with objective.no_sync() if waits else nullcontext():  # type: ignore[operator]
                    loss = objective(lesson)
                    (loss / self.lessons_per_step).backward()
                losses.append(loss.item())
            self._update()
            now = time.monotonic()
            if now - shown > 20 or self.step == self.steps:
                left = (now - started) / (self.step - first_step) * (self.steps - self.step)
                progress(
                    f"step {self.step}/{self.steps}: loss {np.mean(losses):.3f},"
                    f" {left / 60:.0f} min left"
                )
                shown, losses = now, []
            is_due = now - saved >= self.schedule.checkpoint_seconds or self.step == self.steps
            if is_due and self.rank == 0:
                self._save(checkpoint, turn, taken)
                saved = now

    def _lessons(self, turn: int, taken: int) -> Iterator[tuple[int, int, Lesson]]:
        """An endless stream, each lesson with the place at which the stream goes on after it."""
        while True:
            epoch, place = divmod(turn * self.processes + self.rank, self.slices)
            order = np.random.default_rng([self.schedule.seed, epoch]).permutation(self.slices)
            examples = self.data.slice(int(order[place]), self.slices)
            random = np.random.default_rng([self.schedule.seed, epoch, place])
            ordered = lessons(examples, self.vocabulary, self.network.config, random)
            for number, lesson in islice(enumerate(ordered, 1), taken, None):
                yield turn, number, lesson
            turn, taken = turn + 1, 0

    def _update(self) -> None:
        done = (self.step + 0.5) / self.steps
        for group, rate in zip(self._groups(), self._rates, strict=True):
            group["lr"] = rate * min(done / _WARM_UP, 1, (1 - done) / _COOL_DOWN)
        for optimiser in self.optimisers:
            optimiser.step()
            optimiser.zero_grad(set_to_none=False)
        self.step += 1

    def _save(self, path: Path, turn: int, taken: int) -> None:
        tensors = {f"network/{key}": value for key, value in self.network.state_dict().items()}
        for number, optimiser in enumerate(self.optimisers):
            for index, state in optimiser.state_dict()["state"].items():
                tensors |= {f"{number}/{index}/{key}": value for key, value in state.items()}
        write_atomically(path, save(tensors, {"place": json.dumps([self.step, turn, taken])}))

    def _restore(self, path: Path) -> tuple[int, int]:
        weights, states = {}, [optimiser.state_dict() for optimiser in self.optimisers]
        with safe_open(path, "pt") as stored:
            self.step, turn, taken = json.loads(stored.metadata()["place"])
            for key in stored.keys():  # noqa: SIM118 (not a dict)
                owner, *place = key.split("/")
                value = stored.get_tensor(key).clone()
                if owner == "network":
                    weights[place[0]] = value
                else:
                    states[int(owner)]["state"].setdefault(int(place[0]), {})[place[1]] = value
        self.network.load_state_dict(weights)
        for optimiser, state in zip(self.optimisers, states, strict=True):
            optimiser.load_state_dict(state)
        return turn, taken


def _optimisers(network: Network, rate: float) -> list[torch.optim.Optimizer]:
    """Adam, as in the paper; Muon for the transformer's matrices, which then need fewer steps."""
    matrices = [
        layer.weight
        for block in network.modules()
        if isinstance(block, Block)
        for layer in block.children()
        if isinstance(layer, nn.Linear)
    ]
    if not matrices:
        return [torch.optim.Adam(network.parameters(), rate, fused=True)]
    reader, speller, core = network.reader, network.speller, network.code2vec
    layers = reader.from_contexts, reader.from_code, reader.to_key, speller.start, speller.point
    matrices += [layer.weight for layer in (*layers, core.left, core.right)]
    tables = [t.weight for t in (network.terms, network.names, core.paths, reader.traits)]
    rest = [p for p in network.parameters() if not any(p is other for other in matrices + tables)]
    groups = [{"params": tables, "lr": rate * _TABLE_RATE}, {"params": rest, "weight_decay": 0}]
    return [
        torch.optim.Muon(matrices, rate, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(groups, rate, betas=(0.9, 0.99), weight_decay=0.02, fused=True),
    ]
