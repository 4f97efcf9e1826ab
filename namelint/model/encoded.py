"""The encoder's reading of many methods, about any of which the decoder can then be asked.

The network runs on a few methods of like size at a time, so that little is padding and its arrays
stay in the processor's cache.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from namelint.java.forest import Ints
from namelint.model.batch import ABSENT, Batch, Floats
from namelint.model.config import NetworkConfig
from namelint.model.runtime import Runtime

_PREFIXES_A_METHOD = 14  # the decoder's batch holds this many for each method of the encoder's


class Reading(NamedTuple):
    code: Floats
    attention: Floats  # one weight a path-context


class _Vectors:
    """So many for each method, in one array without padding."""

    def __init__(self, counts: Ints, width: int) -> None:
        self._counts = counts
        self._starts = np.cumsum(counts) - counts
        self._all: Floats = np.empty((counts.sum(), width), np.float32)

    def store(self, rows: Ints, padded: Floats) -> None:
        """`rows` are consecutive."""
        kept = np.flatnonzero(np.arange(padded.shape[1]) < self._counts[rows, None])
        room = self._all[self._starts[rows[0]] :][: len(kept)]
        padded.reshape(-1, room.shape[1]).take(kept, axis=0, out=room, mode="clip")

    def padded(self, rows: Ints) -> Floats:
        """With the next method's vectors, since the network ignores what the padding holds."""
        places: Ints = self._starts[rows, None] + np.arange(self._counts[rows].max())
        return self._all.take(places, axis=0, mode="clip")


class Encoded:
    def __init__(
        self, runtime: Runtime, batch: Batch, config: NetworkConfig, batch_size: int
    ) -> None:
        self.batch = batch
        self._runtime = runtime
        self._batch_size = batch_size
        self._counts = [(array[..., 0] != ABSENT).sum(axis=1) for array in batch]
        contexts, self._token_counts, self._word_counts = self._counts
        self._memory = [
            _Vectors(n, config.width) for n in (1 + self._token_counts, self._word_counts)
        ]
        self.readings: list[Reading] = []
        for rows in batches_of(np.arange(len(contexts)), batch_size):
            codes, attention, *memory = runtime.run("encode", *self.part(rows))
            self.readings += [
                Reading(code, weights[:count])
                for code, weights, count in zip(codes, attention, contexts[rows], strict=True)
            ]
            if config.spells:
                for vectors, padded in zip(self._memory, memory, strict=True):
                    vectors.store(rows, padded)

    def part(self, rows: Ints) -> Batch:
        """With no more padding than these methods need."""
        return Batch(
            *(_trimmed(*pair, rows) for pair in zip(self.batch, self._counts, strict=True))
        )

    def groups(self, rows: Ints, prefix_counts: Ints) -> Iterator[Ints]:
        """Places in `rows` that make good batches for `next_word`."""
        # Sizes rise and fall by turns, so they are alike in a batch that spans two counts too.
        order = np.lexsort((self._word_counts[rows] * (-1) ** prefix_counts, prefix_counts))
        numbers = np.cumsum(1 + prefix_counts[order]) // (self._batch_size * _PREFIXES_A_METHOD)
        return filter(len, np.split(order, np.flatnonzero(np.diff(numbers)) + 1))

    def next_word(self, rows: Ints, prefixes: Ints, graph: str = "next_word") -> Floats:
        """As `Network.next_word`; M is the most words that one of these methods has."""
        memory = [vectors.padded(rows) for vectors in self._memory]
        tokens = _trimmed(self.batch.tokens, self._token_counts, rows)
        words = _trimmed(self.batch.words, self._word_counts, rows)
        return self._runtime.run(graph, *memory, tokens, words, prefixes)[0]


def batches_of(rows: Ints, most: int) -> list[Ints]:
    """As few as can be, and of even size."""
    return np.array_split(rows, -(-len(rows) // most)) if len(rows) else []


def _trimmed(padded: Ints, counts: Ints, rows: Ints) -> Ints:
    return padded[rows, : counts[rows].max(initial=1)]
