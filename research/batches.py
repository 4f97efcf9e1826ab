"""Endless batches of bodies, each with its true name and some false ones."""

import random
from collections.abc import Iterator
from itertools import count, islice

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import IterableDataset, get_worker_info

from namelint.model.verifier import VERDICTS
from research import false_names
from research.examples import Examples, Spellings

FALSE_NAMES = 5
_HARD = -2  # of `Examples.doubts`
_WRITTEN_REPEATS = 3
_BATCHES_A_POOL = 12
_SYNONYMS = 0.05

Batch = tuple[Tensor, Tensor, Tensor]  # rows of the examples, their names' ids, and verdicts


class Batches(IterableDataset[Batch]):
    """The verifier only sees what the screen doubts, so odd but true names come twice as often."""

    def __init__(self, examples: Examples, spellings: Spellings, size: int) -> None:
        self._sizes, self._spellings, self._size = examples.sizes, spellings, size
        self._names = [*map(spellings.name_of, examples.names.tolist())]
        self._files = np.cumsum(examples.starts_a_file).tolist()
        firsts = examples.words[np.cumsum(examples.sizes, dtype=int) - examples.sizes]
        self._return_types = [spellings.words[word] for word in firsts.tolist()]
        self._falsifier = false_names.Falsifier(self._names, self._return_types)
        written = map(spellings.name_of, examples.written.tolist())
        self._written = {
            int(row): [*islice(written, examples.written_counts[row])]
            for row in np.flatnonzero(examples.written_counts)
        }
        repeats = 1 + (examples.doubts >= _HARD) + _WRITTEN_REPEATS * (examples.written_counts > 0)
        self._sample = np.repeat(np.arange(len(repeats)), repeats)

    def __iter__(self) -> Iterator[Batch]:
        """Workers take turns at pools of like length, from one shuffled order."""
        worker = get_worker_info()
        number, workers = (worker.id, worker.num_workers) if worker else (0, 1)
        self._falsifier.chance = random.Random(number)
        pool_size = _BATCHES_A_POOL * self._size
        for epoch in count():
            order = np.random.default_rng(epoch).permutation(self._sample)
            for start in range(number * pool_size, len(order), workers * pool_size):
                pool = order[start : start + pool_size]
                pool = pool[np.argsort(self._sizes[pool], kind="stable")]
                groups = np.array_split(pool, -(-len(pool) // self._size))
                for group in self._falsifier.chance.sample(groups, len(groups)):
                    yield self._batch(group.tolist())

    def _batch(self, rows: list[int]) -> Batch:
        falsifier, names, files = self._falsifier, self._names, self._files
        chance, asked, verdicts = falsifier.chance, [], []
        for row in rows:
            near = range(max(0, row - 6), min(row + 7, len(names)))
            siblings = [names[other] for other in near if files[other] == files[row]]
            name, written = names[row], self._written.get(row, [])
            false = chance.sample(written, min(len(written), FALSE_NAMES))
            drawn = falsifier.draw(name, self._return_types[row], siblings)
            false += islice(drawn, FALSE_NAMES - len(false))
            asked += [falsifier.synonym(name) if chance.random() < _SYNONYMS else name, *false]
            verdicts += ["fine", *(false_names.verdict_of(name, other) for other in false)]
        ids = np.array([*map(self._spellings.ids_of_name, asked)], np.int32)
        return (
            torch.tensor(rows),
            torch.from_numpy(ids).unflatten(0, (len(rows), -1)),
            torch.tensor([*map(VERDICTS.index, verdicts)]),
        )
