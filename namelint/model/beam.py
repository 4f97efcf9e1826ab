"""Finds the names that the decoder thinks most likely."""

from bisect import insort
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from namelint.java.forest import Ints
from namelint.java.words import Words, camel_case, is_legal_name, split_words
from namelint.model.batch import Floats, prefixes_of
from namelint.model.features import hash_word, token_words
from namelint.model.runtime import Runtime
from namelint.model.vocabulary import END, UNKNOWN, Vocabulary

_MIN_WIDTH = 4
_MAX_WORDS = 10
_COMMON_WORDS = 32
_NARROW, _WORTH_A_BATCH = 2, 6


class Suggestion(NamedTuple):
    name: str
    probability: float


class Aim(NamedTuple):
    top: int
    # Once there are `top` names, a prefix is dropped below this share of the best one's chance.
    least_share: float = 0.0

    @property
    def width(self) -> int:
        return max(_MIN_WIDTH, self.top)


class _Search:
    """One method's best names so far, and the prefixes that could still beat them."""

    def __init__(self, row: int, tokens: Sequence[str], spelt: list[str], aim: Aim) -> None:
        self.row = row
        self._spelt, self._top, self._width, self._share = (
            spelt,
            aim.top,
            aim.width,
            aim.least_share,
        )
        self._copyable = [*chain.from_iterable(map(token_words, tokens))]
        self.beam: list[tuple[Words, float]] = [((), 1.0)]
        self.found: list[tuple[float, str]] = []  # chances are negated, so the best is first
        self.floor = 0.0  # what a name has to beat

    def end(self, chances: list[float]) -> None:
        """`chances` are those of each prefix as a whole name."""
        for (words, _), chance in zip(self.beam, chances, strict=False):
            if chance >= self.floor and (name := _name_of(words)):
                insort(self.found, (-chance, name))
        if len(self.found) >= self._top:
            self.floor = max(-self.found[self._top - 1][0], -self.found[0][0] * self._share)

    def grow(self, cells: list[tuple[float, int, int]]) -> None:
        """Each cell is a probability, a prefix's rank and a word's column; the likeliest first."""
        grown: list[tuple[Words, float]] = []
        least = cells[0][0] * self._share if cells and self.floor else 0
        for chance, rank, column in cells:
            if chance < least or len(grown) == self._width:
                break
            prefix, place = self.beam[rank][0], column - len(self._spelt)
            word = self._spelt[column] if place < 0 else self._copyable[place]
            if word.isalnum() and (prefix or not word[0].isdigit()):
                grown.append(((*prefix, word), chance))
        self.beam = grown


@lru_cache(maxsize=1 << 12)
def _name_of(words: Words) -> str:
    """Empty if no legal name has these words."""
    name = camel_case(words)
    return name if is_legal_name(name) and split_words(name) == words else ""


def beam_search(
    runtime: Runtime,
    encoded: Sequence[NDArray[Any]],
    tokens: Sequence[Sequence[str]],
    vocabulary: Vocabulary,
    spelt: int,
    aim: Aim,
) -> list[list[Suggestion]]:
    """`encoded` holds the arguments of `Network.next_word` but for the prefixes."""
    terms = vocabulary.terms[:spelt]
    searches = [_Search(row, method, terms, aim) for row, method in enumerate(tokens)]
    columns = _columns_of(encoded[-1], spelt)
    likely = _likely_columns(columns)
    for length in range(_MAX_WORDS + 1):
        # Narrow beams are asked about apart, since a batch is padded to its widest.
        narrow = [search for search in searches if 0 < len(search.beam) <= _NARROW]
        wide = [search for search in searches if len(search.beam) > _NARROW]
        for group in (narrow, wide) if len(narrow) >= _WORTH_A_BATCH else [narrow + wide]:
            if not (rows := [search.row for search in group]):
                continue
            hashes, weights = _beams_of(group, length)
            arrays = encoded if group == searches else [array[rows] for array in encoded]
            (next_word,) = runtime.run("next_word", *arrays, prefixes_of(hashes, vocabulary))
            _gather_copies(next_word, columns[rows])
            for search, ends in zip(group, (next_word[..., END] * weights).tolist(), strict=True):
                search.end(ends)
            next_word[..., UNKNOWN] = next_word[..., END] = 0
            floors = np.array([search.floor for search in group], np.float32)
            count = aim.width + 2  # a few words cannot stand in a name
            best = _best_cells(next_word, weights, floors, likely[rows], count)
            for search, cells in zip(group, best, strict=True):
                search.grow(cells)
    return [[Suggestion(name, -chance) for chance, name in s.found[: aim.top]] for s in searches]


def _beams_of(searches: list[_Search], length: int) -> tuple[Ints, Floats]:
    """The prefixes' hashes, last word first, and their probabilities."""
    sizes = np.array([len(search.beam) for search in searches])
    is_used = np.arange(sizes.max()) < sizes[:, None]
    prefixes, chances = zip(*[entry for search in searches for entry in search.beam], strict=True)
    hashes = np.zeros((*is_used.shape, length), np.int64)
    flat = [*map(hash_word, chain.from_iterable(prefixes))]
    hashes[is_used, ::-1] = np.reshape(flat, (len(prefixes), length))
    weights = np.zeros(is_used.shape, np.float32)
    weights[is_used] = chances
    return hashes, weights


def _columns_of(words: Ints, spelt: int) -> Ints:
    """For each of a method's words, the column where it is spelt, or else where it first stands."""
    first = (words[:, :, None, 3] == words[:, None, :, 3]).argmax(axis=2)
    is_spelt = (words[..., 1] != UNKNOWN) & (words[..., 1] < spelt)
    return np.where(is_spelt, words[..., 1], spelt + first)


def _likely_columns(columns: Ints) -> Ints:
    """Of the commonest words and the method's own. UNKNOWN stands in for any that is repeated."""
    common = np.tile(np.arange(_COMMON_WORDS), (len(columns), 1))
    ordered = np.sort(np.concatenate([common, columns], axis=1))
    return np.where(np.diff(ordered, prepend=UNKNOWN) > 0, ordered, UNKNOWN)


def _gather_copies(next_word: Floats, columns: Ints) -> None:
    """A word can be spelt, and copied from several places: gather its probability in one column."""
    copies = next_word[..., -columns.shape[1] :]
    copied = copies.flatten()
    copies[...] = 0
    np.add.at(next_word.reshape(-1), _cells_at(next_word, columns).ravel(), copied)


def _cells_at(next_word: Floats, columns: Ints) -> Ints:
    """Flat indices of each method's columns, after each of its prefixes."""
    starts = np.arange(0, next_word.size, next_word.shape[2])
    return starts.reshape(len(columns), -1, 1) + columns[:, None]


def _best_cells(
    next_word: Floats, weights: Floats, floors: Floats, likely: Ints, count: int
) -> list[list[tuple[float, int, int]]]:
    """For each method, the likeliest pairs of a prefix and a word that are above its floor."""
    # The likely words set a bar that few others reach, which saves sorting them all.
    sample = next_word.take(_cells_at(next_word, likely)) * weights[..., None]
    bars = np.sort(sample.reshape(len(sample), -1))[:, -count:][:, 0]
    with np.errstate(all="ignore"):  # no word reaches the bar after a prefix that only pads
        needed = np.maximum(bars, floors)[:, None] * np.float32(0.999) / weights
    cells = np.flatnonzero(next_word > needed[..., None])

    rows, ranks, words = np.unravel_index(cells, next_word.shape)
    chances = next_word.take(cells) * weights[rows, ranks]
    order = np.lexsort((-chances, rows))
    order = order[(chances > floors[rows])[order]]
    best = [*zip(*(part[order].tolist() for part in (chances, ranks, words)), strict=True)]
    ends = np.searchsorted(rows[order], np.arange(len(weights) + 1)).tolist()
    return [best[start:end][:count] for start, end in pairwise(ends)]
