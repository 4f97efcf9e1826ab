"""What words promise, from the tables beside this file. Words are stems, or say if not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from namelint.java.words import stem
from namelint.memo import memoised

TABLES = Path(__file__).parent / "tables"
_NOTHING: frozenset[str] = frozenset()
_NEGATING_PREFIXES = ("un", "dis", "non")


class Verb(NamedTuple):
    effects: tuple[str, ...]  # what it promises, the main one first
    honest: frozenset[str]  # those, and other honest ways to do it
    mood: str  # command, query, function or any
    opposites: tuple[str, ...]  # as they are spelt


class Unit(NamedTuple):
    name: str
    dimension: str
    size: float


def rows_of(table: str, folder: Path = TABLES) -> Iterator[list[str]]:
    for line in (folder / f"{table}.tsv").read_text("utf-8").splitlines()[1:]:
        yield ["" if cell == "-" else cell for cell in line.split("\t")]


@cache
def _verb_rows() -> dict[str, list[str]]:
    return {row[0]: row for row in rows_of("verbs")}


@memoised
def verb(word: str) -> Verb | None:
    """`word` is as it is spelt: `closed` and `closes` promise nothing."""
    if word not in _verb_rows():
        return None
    _, effects, also, mood, opposites = _verb_rows()[word][:5]
    honest = frozenset(f"{effects} {also}".split())
    return Verb(tuple(effects.split()), honest, mood, tuple(opposites.split()))


def verb_is_arithmetic(word: str) -> bool:
    return word in spelt("arithmetic")


@cache
def _units() -> dict[str, Unit]:
    return {
        word: Unit(_plural(words.split()), dimension, float(size))
        for words, dimension, size in rows_of("units")
        for word in words.split()
    }


def _plural(spellings: list[str]) -> str:
    return next((word for word in spellings[:2] if word.endswith("s")), spellings[0])


def unit_of_size(dimension: str, size: float) -> str:
    """Its name, or nothing if no unit is that large."""
    found = (u for u in _units().values() if u.dimension == dimension)
    return next((unit.name for unit in found if abs(unit.size / size - 1) < 0.1), "")


def unit(word: str) -> Unit | None:
    """`word` is as it is spelt."""
    return _units().get(word)


@cache
def _kinds() -> dict[str, list[str]]:
    kinds = defaultdict(list)
    for word, kind in rows_of("kinds"):
        kinds[kind].append(word)
    return kinds


@cache
def spelt(kind: str) -> frozenset[str]:
    """The words of one kind in `kinds.tsv`, such as `negation`, as they are spelt."""
    return frozenset(_kinds()[kind])


@cache
def stems(kind: str) -> frozenset[str]:
    return frozenset(map(stem, spelt(kind)))


@cache
def _axes() -> dict[str, tuple[list[str], list[str]]]:
    return {axis: (one.split(), other.split()) for axis, one, other in rows_of("opposites")}


@cache
def poles(axis: str) -> dict[str, int]:
    """The words of one axis, as they are spelt: 1 on the side of more, and -1 on the other."""
    one, other = _axes()[axis]
    return dict.fromkeys(one, 1) | dict.fromkeys(other, -1)


def pole_word(axis: str, side: int) -> str:
    return _axes()[axis][side < 0][0]


class _Relation:
    """For each word, the groups of words that it is related to."""

    def __init__(self, pairs: Iterable[tuple[list[str], list[str]]]) -> None:
        self._groups: dict[str, list[list[str]]] = defaultdict(list)
        self._partners: dict[str, frozenset[str]] = {}
        for words, partners in pairs:
            for word in words:
                self._groups[stem(word)].append(partners)

    def spellings(self, word: str) -> list[str]:
        return [other for group in self._groups.get(word, ()) for other in group]

    def of(self, word: str) -> frozenset[str]:
        if word not in self._groups:
            return _NOTHING
        if word not in self._partners:
            self._partners[word] = frozenset(map(stem, self.spellings(word))) - {word}
        return self._partners[word]


@cache
def _opposites() -> _Relation:
    verbs = [([row[0]], row[4].split()) for row in _verb_rows().values() if row[4]]
    pairs = [*_axes().values(), *verbs]
    return _Relation(chain.from_iterable((pair, pair[::-1]) for pair in pairs))


@cache
def _peer_sets() -> list[list[str]]:
    return [members.split() for _, members in rows_of("peers")]


@cache
def _peers() -> _Relation:
    sets = ["/".join(members).split("/") for members in _peer_sets()]
    return _Relation(zip(sets, sets, strict=True))


@cache
def _synonyms() -> _Relation:
    groups = [row[0].split() for row in rows_of("synonyms")]
    groups += [member.split("/") for members in _peer_sets() for member in members if "/" in member]
    groups += [side for sides in _axes().values() for side in sides if len(side) > 1]
    return _Relation(zip(groups, groups, strict=True))


def opposites(word: str) -> frozenset[str]:
    return _opposites().of(word)


def opposite_spellings(word: str) -> list[str]:
    """The nearest opposite first."""
    return _opposites().spellings(word)


def synonyms(word: str) -> frozenset[str]:
    return _synonyms().of(word)


@memoised
def peers(word: str) -> frozenset[str]:
    """Alternatives that exclude the word: `gif` and `jpeg` for `png`."""
    return _peers().of(word) - synonyms(word)


def are_opposite(one: str, other: str) -> bool:
    short, long = (one, other) if len(one) <= len(other) else (other, one)
    is_negated = (
        len(short) > 2 and long.endswith(short) and long[: -len(short)] in _NEGATING_PREFIXES
    )
    return is_negated or other in opposites(one)


def are_synonyms(one: str, other: str) -> bool:
    return other in synonyms(one)


def are_peers(one: str, other: str) -> bool:
    return other in peers(one)
