"""The rows of the network's tables as vectors: of whole names, and of words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from propcache.api import cached_property
from safetensors import safe_open

from namelint.errors import NamelintError
from namelint.java.words import camel_case, is_legal_name, split_words
from namelint.model.batch import Floats
from namelint.model.folder import WEIGHTS, ModelFolder
from namelint.model.vocabulary import UNKNOWN


class Neighbour(NamedTuple):
    name: str
    similarity: float  # cosine


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-9)
    return scaled


class Vectors:
    def __init__(self, folder: ModelFolder) -> None:
        self._vocabulary = folder.vocabulary
        self._weights: Any = safe_open(folder.path / WEIGHTS, "np")

    def likeness(self, one: str, other: str) -> float:
        """The cosine of two words' vectors; 0 if either is unknown."""
        rows = [self._word_rows.get(word) for word in (one, other)]
        if None in rows:
            return 0.0
        table = self._weights.get_slice("terms.weight")
        first, second = (unit(table[row].astype(np.float32)) for row in rows)
        return float((first * second).sum())

    def similar(self, names: Sequence[str], top: int) -> list[Neighbour]:
        """The names nearest to the sum of these."""
        return self._nearest(names, [], top)

    def analogy(self, a: str, b: str, c: str, top: int) -> list[Neighbour]:
        """`a` is to `b` as `c` is to these, by 3CosAdd."""
        return self._nearest([b, c], [a], top)

    def _nearest(self, added: Sequence[str], taken: Sequence[str], top: int) -> list[Neighbour]:
        plus, minus = ([self._row(name) for name in names] for names in (added, taken))
        similarities = self._names @ unit(self._names[plus].sum(0) - self._names[minus].sum(0))
        neighbours = (
            Neighbour(camel_case(self._vocabulary.names[row].split()), float(similarities[row]))
            for row in np.argsort(-similarities, kind="stable")
            if row not in plus + minus
        )
        return [neighbour for neighbour in neighbours if is_legal_name(neighbour.name)][:top]

    def _row(self, name: str) -> int:
        if (row := self._vocabulary.name_row(split_words(name))) == UNKNOWN:
            from difflib import get_close_matches

            known = [camel_case(known.split()) for known in self._vocabulary.names[1:]]
            nearest = ", ".join(get_close_matches(name, known, 5, 0))
            raise NamelintError(f"the model has no vector for `{name}`; nearest known: {nearest}")
        return row

    @cached_property
    def _names(self) -> Floats:
        table = self._weights.get_tensor("names.weight").astype(np.float32)
        # A softmax ignores what all rows share, so that direction carries no meaning.
        return unit(table - table.mean(axis=0))

    @cached_property
    def _word_rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self._vocabulary.terms)}
