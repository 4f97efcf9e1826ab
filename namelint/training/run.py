"""A training run, from repositories to a model folder."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

import torch
from torch import distributed

from namelint.errors import NamelintError
from namelint.model.network import Network
from namelint.model.torch_runtime import load_network
from namelint.training import publish
from namelint.training.corpus import FINGERPRINTS, Corpus
from namelint.training.loop import Trainer
from namelint.training.plan import Plan
from namelint.training.repositories import half_of
from namelint.training.vocabularies import build_vocabulary, with_own_words
from namelint.training.workspace import Workspace

MIN_METHODS = 200
_HELD_OUT_SHARE = 10


def train(plan: Plan, progress: Callable[[str], None]) -> None:
    publish.refuse_to_overwrite(plan.output)
    output = plan.output.resolve()
    if plan.work and plan.work.resolve().is_relative_to(output):
        raise NamelintError("--work cannot lie in --output, which is replaced whole")
    device = _join_processes(plan.device)
    torch.set_num_threads(plan.jobs)
    is_leader = not distributed.is_initialized() or distributed.get_rank() == 0
    folder = plan.work or output.with_name(f"{output.name}.work")
    work = Workspace(folder, plan.repositories, is_kept=plan.work is not None)
    if is_leader:
        corpus = Corpus(work.corpus)
        corpus.add(plan.repositories, plan.jobs, progress)
    if distributed.is_initialized():
        distributed.barrier()
    if not is_leader:
        corpus = Corpus(work.corpus)

    train_split = [repo for repo in plan.repositories if repo.split == "train"]
    seen = [repo for repo in train_split if plan.half in (None, half_of(repo.name))]
    data = corpus.select(seen)
    if data.size < MIN_METHODS:
        corpus.close()
        if is_leader:
            work.clear()
        raise NamelintError(
            f"too little data: found {data.size} distinct methods outside tests and generated"
            f" code, and training needs {MIN_METHODS}"
        )
    if validation := [repo for repo in plan.repositories if repo.split == "validation"]:
        held_out = corpus.select(validation)
    else:
        cut = FINGERPRINTS // _HELD_OUT_SHARE
        data, held_out = (
            corpus.select(seen, range(cut, FINGERPRINTS)),
            corpus.select(seen, range(cut)),
        )
    torch.manual_seed(plan.schedule.seed)
    if plan.base:
        network, vocabulary = load_network(plan.base), plan.base.vocabulary
        if not validation:  # a split corpus is a general one, whose words the model already has
            network, vocabulary = with_own_words(network, vocabulary, corpus)
    else:
        vocabulary, config = build_vocabulary(corpus, data, len(train_split), plan.config)
        network = Network(config)

    checkpoint = work.checkpoint(
        network.config,
        replace(plan.schedule, checkpoint_seconds=0),
        plan.base and plan.base.identity,
        plan.half,
    )
    if is_leader:
        progress(f"training on {data.size:,} methods, on {device}")
    trainer = Trainer(network.to(device), vocabulary, data, plan.schedule)
    trainer.run(checkpoint, progress if is_leader else lambda _: None)
    if distributed.is_initialized():
        distributed.destroy_process_group()
    if is_leader:
        publish.publish(plan, network, vocabulary, seen, data.size, held_out, progress)
    corpus.close()
    if is_leader:
        work.clear()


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
