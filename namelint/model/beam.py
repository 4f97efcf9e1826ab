"""Finds the names that the decoder thinks most likely, for many methods at once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from namelint.java.forest import Ints, positions_within
from namelint.java.words import Words, camel_case, is_legal_name, split_words
from namelint.model.batch import ABSENT, Floats, prefixes_of
from namelint.model.encoded import Encoded
from namelint.model.features import WORDS_PER_TOKEN, hash_word, token_words
from namelint.model.vocabulary import END, UNKNOWN, Vocabulary

_MIN_WIDTH = 4
_MAX_WORDS = 10
_COMMON_WORDS, _OWN_WORDS = 32, 40
_SPARE_WORDS = 2  # a few words cannot stand in a name


class Suggestion(NamedTuple):
    name: str
    probability: float


class Effort(NamedTuple):
    spelt: int  # how many terms `graph` spells
    graph: str = "next_word"
    # Once there are enough names, a prefix is dropped below this share of the best one's chance.
    least_share: float = 0.0


class Aim(NamedTuple):
    top: int
    effort: Effort

    @property
    def width(self) -> int:
        return max(_MIN_WIDTH, self.top)


class _Beams(NamedTuple):
    """One entry a prefix. A method's prefixes stand together, the likeliest first."""

    owners: Ints
    chances: Floats
    words: list[Words]
    hashes: Ints  # [prefix, word], last word first
    is_plain: NDArray[np.bool_]  # of ordinary words, which cannot run together in camel case


class _Steps(NamedTuple):
    """Ways for prefixes to go on."""

    prefixes: Ints  # places in the beams
    columns: Ints  # of the next words
    chances: Floats


class _Names:
    """The whole names found so far."""

    def __init__(self, methods: int, aim: Aim) -> None:
        self._aim = aim
        self._owners: list[Ints] = []
        self._chances: list[Floats] = []
        self._words: list[Words] = []
        self._best = np.zeros((methods, aim.top), np.float32)  # chances, the greatest last
        self.floors = np.zeros(methods, np.float32)  # what a name has to beat

    def add(self, beams: _Beams, chances: Floats) -> None:
        """`chances` are those of each prefix as a whole name."""
        places = np.flatnonzero(chances >= self.floors[beams.owners])
        is_name = beams.is_plain[places] & (beams.hashes.shape[1] > 1)  # one word may be reserved
        is_name[~is_name] = [bool(name_of(beams.words[p])) for p in places[~is_name].tolist()]
        places = places[is_name]
        owners, chances = beams.owners[places], chances[places]
        self._owners.append(owners)
        self._chances.append(chances)
        self._words += [beams.words[place] for place in places.tolist()]
        new = np.zeros((len(self._best), self._aim.width), np.float32)
        new[owners, _ranks(owners)] = chances
        self._best = np.sort(np.hstack([self._best, new]))[:, self._aim.width :]
        last, first = self._best[:, 0], self._best[:, -1]
        self.floors = np.maximum(last, first * self._aim.effort.least_share) * (last > 0)

    def suggestions(self) -> list[list[Suggestion]]:
        owners, chances = np.concatenate(self._owners), np.concatenate(self._chances)
        best = _likeliest(owners, chances, self._aim.top)
        names = [camel_case(self._words[place]) for place in best.tolist()]
        found = [*map(Suggestion, names, chances[best].tolist())]
        bounds = np.searchsorted(owners[best], np.arange(len(self._best) + 1)).tolist()
        return [found[start:end] for start, end in pairwise(bounds)]


@lru_cache(maxsize=1 << 12)
def name_of(words: Words) -> str:
    """Empty if no legal name has these words."""
    name = camel_case(words)
    return name if is_legal_name(name) and split_words(name) == words else ""


@lru_cache(maxsize=1 << 14)
def _facts(word: str) -> tuple[int, bool, bool, bool]:
    """Its hash, whether it can begin a name, whether it can follow, and whether it is plain."""
    is_plain = word.isalpha() and word.isascii() and len(word) > 1
    return hash_word(word), word.isalnum() and not word[0].isdigit(), word.isalnum(), is_plain


class BeamSearch:
    def __init__(
        self,
        encoded: Encoded,
        tokens: Sequence[Sequence[str]],
        vocabulary: Vocabulary,
        aim: Aim,
    ) -> None:
        self._encoded, self._vocabulary, self._aim = encoded, vocabulary, aim
        self._spelt = aim.effort.spelt
        self._tokens = tokens
        self._columns = _columns_of(encoded.batch.words, self._spelt)
        self._likely = _likely_columns(self._columns, self._spelt)
        self._names = _Names(len(tokens), aim)

    def run(self) -> list[list[Suggestion]]:
        count = len(self._tokens)
        ones, no_hashes = np.ones(count, np.float32), np.zeros((count, 0), np.int64)
        beams = _Beams(np.arange(count), ones, [()] * count, no_hashes, np.ones(count, bool))
        while beams.words and len(beams.words[0]) <= _MAX_WORDS:
            ends, steps = self._ask(beams)
            self._names.add(beams, ends)
            beams = self._grown(beams, steps)
        return self._names.suggestions()

    def _ask(self, beams: _Beams) -> tuple[Floats, _Steps]:
        """Each prefix's chance as a whole name, and each method's likeliest ways to go on."""
        rows, starts, sizes = np.unique(beams.owners, return_index=True, return_counts=True)
        prefixes = prefixes_of(beams.hashes[None], self._vocabulary)[0]
        ends = np.empty_like(beams.chances)
        steps = []
        for group in self._encoded.groups(rows, sizes):
            methods, ranks = rows[group], np.arange(sizes[group].max())
            is_used = ranks < sizes[group, None]
            places = starts[group, None] + ranks * is_used
            weights = beams.chances[places] * is_used
            next_word = self._encoded.next_word(methods, prefixes[places], self._aim.effort.graph)
            _gather_copies(next_word, self._columns[methods, : next_word.shape[2] - self._spelt])
            ends[places[is_used]] = (next_word[..., END] * weights)[is_used]
            next_word[..., UNKNOWN] = next_word[..., END] = 0
            bars = _bars(next_word, weights, self._likely[methods], self._aim.width + _SPARE_WORDS)
            bars = np.maximum(bars, self._names.floors[methods]) * np.float32(0.999)
            with np.errstate(all="ignore"):  # no word reaches the bar after a prefix that only pads
                cells = np.flatnonzero(next_word > (bars[:, None] / weights)[..., None])
            asked, words = np.divmod(cells, next_word.shape[2])
            steps.append((places.take(asked), words, next_word.take(cells) * weights.take(asked)))
        return ends, _Steps(*map(np.concatenate, zip(*steps, strict=True)))

    def _grown(self, beams: _Beams, steps: _Steps) -> _Beams:
        owners, chances = beams.owners[steps.prefixes], steps.chances
        floors = self._names.floors[owners]
        leading = np.zeros_like(self._names.floors)
        np.maximum.at(leading, owners, chances)
        least = leading[owners] * self._aim.effort.least_share * (floors > 0)
        kept = np.flatnonzero((chances > floors) & (chances >= least))
        kept = kept[_likeliest(owners[kept], chances[kept], self._aim.width + _SPARE_WORDS)]

        words = self._words_at(owners[kept], steps.columns[kept])
        facts = np.fromiter(chain.from_iterable(map(_facts, words)), np.int64).reshape(-1, 4)
        hashes, can_begin, can_follow, is_plain = facts.T
        fits = (can_follow if beams.words[0] else can_begin) > 0
        fits[fits] = _ranks(owners[kept[fits]]) < self._aim.width
        kept, parents = kept[fits], steps.prefixes[kept[fits]]
        pairs = zip(parents.tolist(), compress(words, fits.tolist()), strict=True)
        return _Beams(
            owners[kept],
            chances[kept],
            [(*beams.words[parent], word) for parent, word in pairs],
            np.column_stack([hashes[fits], beams.hashes[parents]]),
            beams.is_plain[parents] & (is_plain[fits] > 0),
        )

    def _words_at(self, owners: Ints, columns: Ints) -> list[str]:
        is_spelt = columns < self._spelt
        words = [*map(self._vocabulary.terms.__getitem__, (columns * is_spelt).tolist())]
        copies = np.flatnonzero(~is_spelt)
        tokens, _, places, _ = self._encoded.batch.words[
            owners[copies], columns[copies] - self._spelt
        ].T
        sources = np.column_stack([copies, owners[copies], tokens, places // WORDS_PER_TOKEN])
        for copy, owner, token, place in sources.tolist():
            words[copy] = token_words(self._tokens[owner][token])[place]
        return words


def _ranks(owners: Ints) -> Ints:
    """Each entry's place among its method's, which stand together."""
    return positions_within(np.bincount(owners))


def _likeliest(owners: Ints, chances: Floats, count: int) -> Ints:
    """The places of so many of each method's entries, by method and then the likeliest first."""
    order = np.lexsort((-chances, owners))
    return order[_ranks(owners[order]) < count]


def _columns_of(words: Ints, spelt: int) -> Ints:
    """For each of a method's words, the column where it is spelt, or else where it first stands."""
    columns = words[..., 1].copy()
    rows, places = np.nonzero(
        (words[..., 0] != ABSENT) & ((columns == UNKNOWN) | (columns >= spelt))
    )
    keys = rows << 32 | words[rows, places, 3]
    _, firsts, same = np.unique(keys, return_index=True, return_inverse=True)
    columns[rows, places] = spelt + places[firsts[same]]
    return columns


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


def _likely_columns(columns: Ints, spelt: int) -> Ints:
    """Of the commonest words and the method's own. UNKNOWN stands in for any that is repeated."""
    common = np.tile(np.arange(min(_COMMON_WORDS, spelt)), (len(columns), 1))
    ordered = np.sort(np.hstack([common, columns[:, :_OWN_WORDS]]))
    is_new = np.diff(ordered, prepend=UNKNOWN) > 0
    return np.where(is_new, ordered, UNKNOWN)


def _bars(next_word: Floats, weights: Floats, likely: Ints, count: int) -> Floats:
    """For each method, a chance that `count` steps reach and few more, which saves sorting all."""
    sample = next_word.take(_cells_at(next_word, likely)) * weights[..., None]
    return np.sort(sample.reshape(len(sample), -1))[:, -count:][:, 0]
