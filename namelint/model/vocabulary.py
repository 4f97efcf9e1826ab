"""The rows of a network's tables: terms (words, or the paper's whole tokens), paths and names."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from propcache.api import cached_property

from namelint.java.forest import Ints
from namelint.java.paths import mix
from namelint.java.words import Words
from namelint.model.features import WORDS_PER_TOKEN, hash_word

UNKNOWN, END = 0, 1
SPECIAL_TERMS = ["<unknown>", "<end>"]
UNKNOWN_NAME = "<unknown>"


class HashIndex:
    """From hashes to their rows, in bulk. An absent hash has row 0."""

    def __init__(self, hashes: Sequence[int] | Ints) -> None:
        self._rows = np.argsort(hashes, kind="stable")
        self._sorted = np.asarray(hashes, np.int64)[self._rows]

    def __getitem__(self, hashes: NDArray[np.integer[Any]]) -> Ints:
        places = np.searchsorted(self._sorted, hashes).clip(max=len(self._sorted) - 1)
        return np.where(self._sorted[places] == hashes, self._rows[places], UNKNOWN)


class Vocabulary:
    """A name, or a term of several words, has spaces between them."""

    def __init__(self, terms: list[str], names: list[str], paths: list[int]) -> None:
        self.terms = terms
        self.names = names
        self.paths = paths

    @cached_property
    def word_rows(self) -> HashIndex:
        return HashIndex([*map(hash_word, self.terms)])

    @cached_property
    def token_rows(self) -> HashIndex:
        words = np.zeros((len(self.terms), WORDS_PER_TOKEN), np.int64)
        for row, term in zip(words, self.terms, strict=True):
            hashes = [*map(hash_word, term.split())]
            row[: len(hashes)] = hashes
        return HashIndex(whole_tokens(words))

    @cached_property
    def path_rows(self) -> HashIndex:
        return HashIndex(self.paths)

    @cached_property
    def _name_rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    def name_row(self, name: Words) -> int:
        return self._name_rows.get(" ".join(name), UNKNOWN)


def whole_tokens(words: Ints) -> Ints:
    hashes = np.zeros(words.shape[:-1], np.int64)
    for place in range(WORDS_PER_TOKEN):
        hashes = mix(hashes, words[..., place])
    return hashes


def whole_paths(contexts: Ints) -> Ints:
    return contexts[..., 1] << 16 | contexts[..., 2]
