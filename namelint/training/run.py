"""A training run, from repositories to a model folder."""

import hashlib
import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import torch
from torch import distributed

from namelint.errors import NamelintError
from namelint.model.config import NetworkConfig
from namelint.model.folder import ModelFolder
from namelint.model.network import Network
from namelint.model.torch_runtime import load_network
from namelint.training.corpus import FINGERPRINTS, Corpus, Selection
from namelint.training.loop import Schedule, Trainer
from namelint.training.repositories import Repository
from namelint.training.vocabularies import build_vocabulary

MIN_METHODS = 200
_HELD_OUT_SHARE = 10


@dataclass(frozen=True)
class Plan:
    repositories: Sequence[Repository]
    output: Path
    config: NetworkConfig
    schedule: Schedule
    base: ModelFolder | None = None  # tune this model; its shape replaces `config`
    work: Path | None = None  # kept afterwards, unlike the default beside `output`
    half: bool = False  # learn from half of the repositories, so that the rest are unseen
    device: str = "cpu"
    jobs: int = 1


def train(plan: Plan, progress: Callable[[str], None]) -> None:
    from namelint.training import publish

    publish.refuse_to_overwrite(plan.output)
    device = _join_processes(plan.device)
    torch.set_num_threads(plan.jobs)
    is_leader = not distributed.is_initialized() or distributed.get_rank() == 0
    work = plan.work or plan.output.resolve().with_name(plan.output.resolve().name + ".work")
    work.mkdir(parents=True, exist_ok=True)
    if is_leader:
        corpus = Corpus(work / "corpus.sqlite")
        corpus.add(plan.repositories, plan.jobs, progress)
    if distributed.is_initialized():
        distributed.barrier()
    if not is_leader:
        corpus = Corpus(work / "corpus.sqlite")

    train_split = [repo for repo in plan.repositories if repo.split == "train"]
    seen = [repo for repo in train_split if not plan.half or is_in_first_half(repo.name)]
    data, held_out = _split(corpus, seen, plan.repositories)
    torch.manual_seed(plan.schedule.seed)
    if plan.base:
        network, vocabulary = load_network(plan.base), plan.base.vocabulary
    else:
        vocabulary, config = build_vocabulary(corpus, data, len(train_split), plan.config)
        network = Network(config)

    run = (network.config, plan.schedule, plan.base and plan.base.identity, seen, data.size)
    checkpoint = work / f"{hashlib.sha256(repr(run).encode()).hexdigest()[:12]}.checkpoint"
    if is_leader:
        progress(f"training on {data.size:,} methods, on {device}")
    trainer = Trainer(network.to(device), vocabulary, data, plan.schedule)
    trainer.run(checkpoint, progress if is_leader else lambda _: None)
    if distributed.is_initialized():
        distributed.destroy_process_group()
    if is_leader:
        publish.publish(plan, network, vocabulary, seen, data.size, held_out, progress)
    corpus.close()
    if is_leader and plan.work is None:
        shutil.rmtree(work)


def is_in_first_half(name: str) -> bool:
    return hashlib.sha256(name.lower().encode()).digest()[-1] % 2 == 0


def _split(
    corpus: Corpus, seen: list[Repository], everything: Sequence[Repository]
) -> tuple[Selection, Selection]:
    """What to learn from, and what to calibrate on: the validation split, or else a tenth."""
    data = corpus.select(seen)
    if data.size < MIN_METHODS:
        raise NamelintError(
            f"too little data: found {data.size} distinct methods outside tests and generated"
            f" code, and training needs {MIN_METHODS}"
        )
    if validation := [repo for repo in everything if repo.split == "validation"]:
        return data, corpus.select(validation)
    cut = FINGERPRINTS // _HELD_OUT_SHARE
    return corpus.select(seen, range(cut, FINGERPRINTS)), corpus.select(seen, range(cut))


def _join_processes(device: str) -> str:
    """Under torchrun, join the other processes. Returns this one's device."""
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        return device
    if device == "cuda":
        device = f"cuda:{os.environ['LOCAL_RANK']}"
        torch.cuda.set_device(device)
    # The others wait while the first reads the corpus.
    backend = "nccl" if device.startswith("cuda") else "gloo"
    distributed.init_process_group(backend, timeout=timedelta(hours=12))
    return device
