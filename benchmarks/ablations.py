"""Trains the paper's model with each pooling and each input, on equal budgets, and scores it.

    python benchmarks/ablations.py TABLE --clones PATTERN --work FOLDER [--methods N]

Every network sees the same methods once, in the same order. Each is checkpointed, so the command
resumes. Scores are on a fixed sample of the validation split's distinct methods.
"""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from namelint.java.words import split_words
from namelint.model.config import INPUTS, POOLINGS, PRESETS
from namelint.model.features import hash_word
from namelint.model.folder import WEIGHTS, ModelFolder
from namelint.model.namer import Namer
from namelint.model.network import Network
from namelint.model.torch_runtime import TorchRuntime, load_network
from namelint.model.vocabulary import Vocabulary
from namelint.training.batches import local_names, rename_locals
from namelint.training.corpus import Corpus, Example
from namelint.training.export import export
from namelint.training.loop import Schedule, Trainer
from namelint.training.repositories import from_table
from namelint.training.scoring import name_quality
from namelint.training.vocabularies import build_vocabulary
from namelint.training.workspace import Workspace

SAMPLE = 6000


def f1(namer: Namer, examples: list[Example]) -> float:
    guesses = namer.suggest([example.features for example in examples], 1)
    return name_quality(
        (example.name, split_words(best[0].name) if best else ())
        for example, best in zip(examples, guesses, strict=True)
    ).f1


def with_spellings(examples: list[Example], words: dict[int, str]) -> list[Example]:
    """The corpus stores words as hashes, and a model that copies needs to spell them."""
    return [
        Example(
            name,
            features._replace(
                tokens=[
                    " ".join(words.get(word, "unspelt") for word in token if word)
                    for token in features.words.tolist()
                ]
            ),
        )
        for name, features in examples
    ]


def profile(
    title: str, network: Network, vocabulary: Vocabulary, size: int, *samples: list[Example]
) -> None:
    namer = Namer(TorchRuntime(network), vocabulary, network.config, 64)
    start = time.process_time()
    plain = f1(namer, samples[0])
    rate = len(samples[0]) / (time.process_time() - start)
    parameters = sum(parameter.numel() for parameter in network.parameters())
    print(
        f"| {title} | F1 {plain} | locals renamed {f1(namer, samples[1])}"
        f" | {parameters:,} parameters"
        f" | {size / 1e6:.1f} MB | {rate:,.0f} predictions a core-second |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--clones", required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--methods", type=int, default=150_000)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(options.jobs)
    repositories = from_table(options.table, options.clones)
    work = Workspace(options.work, repositories, is_kept=True)
    corpus = Corpus(work.corpus)
    corpus.add(repositories, options.jobs, print)
    train = [repository for repository in repositories if repository.split == "train"]
    data = corpus.select(train)
    sample = corpus.select(r for r in repositories if r.split == "validation").sample(SAMPLE)
    vocabulary, paper = build_vocabulary(corpus, data, len(train), PRESETS["paper"])
    random, spare = np.random.default_rng(0), local_names([example.features for example in sample])
    renamed = [Example(name, rename_locals(features, spare, random)) for name, features in sample]
    schedule = Schedule(options.methods / data.size, 0.005, 384, 0, 120)

    variants = [(pooling, "full") for pooling in POOLINGS]
    variants += [("soft", inputs) for inputs in INPUTS if inputs != "full"]
    print(f"{options.methods:,} training methods, {len(sample):,} validation methods")
    for pooling, inputs in variants:
        torch.manual_seed(0)
        network = Network(replace(paper, pooling=pooling, inputs=inputs))
        # Training is the same as for soft attention, so that run's checkpoint serves.
        trained_as = "soft" if pooling == "train-soft-predict-hard" else pooling
        checkpoint = work.checkpoint(trained_as, inputs, options.methods)
        Trainer(network, vocabulary, data, schedule).run(checkpoint, lambda _: None)
        score = f1(Namer(TorchRuntime(network), vocabulary, network.config, 64), sample)
        print(f"| {pooling} | {inputs} | {score} |", flush=True)
        if (pooling, inputs) == variants[0]:
            with tempfile.TemporaryDirectory() as folder:
                export(network, Path(folder))
                size = Path(folder, WEIGHTS).stat().st_size
            profile("paper", network, vocabulary, size, sample, renamed)

    shipped = ModelFolder().verify()
    known = shipped.vocabulary.terms + [word for example in sample for word in example.name]
    known += corpus.common_terms("word", 1, 10**7)
    words = {hash_word(word): word for word in known}
    size = (shipped.path / WEIGHTS).stat().st_size
    samples = (with_spellings(examples, words) for examples in (sample, renamed))
    profile("default", load_network(shipped), shipped.vocabulary, size, *samples)


if __name__ == "__main__":
    main()
