"""Identifiers as sets of meaningful words."""

from collections.abc import Iterable

from namelint.java.words import RESERVED, Words, differing_words, split_words, stem
from namelint.meaning import words
from namelint.memo import memoised

Stems = frozenset[str]

FILLER = words.spelt("filler")
_TYPE_WORDS = frozenset({"int", "long", "short", "byte", "char", "float", "double", "boolean"})


@memoised
def stems_of(token: str) -> Stems:
    """The meaningful words of an identifier, or of a string that looks like a key."""
    if token in RESERVED and token not in _TYPE_WORDS:
        return frozenset()
    if token.startswith(("'", '"""')) or (
        token[:1] == '"' and (" " in token.strip('" ') or not token.isascii())
    ):
        return frozenset()
    return frozenset(in_order(token))


def stems_in(tokens: Iterable[str]) -> Stems:
    return frozenset().union(*map(stems_of, tokens))


def in_order(identifier: str) -> Words:
    spelt = split_words(identifier)
    kept = [word for word in spelt if word not in FILLER]
    is_particle = len(spelt) > 1 and spelt[-1] in FILLER and spelt[-1] in words.spelt("particle")
    return tuple(map(stem, kept + [*spelt[-1:]] * is_particle))  # `checkIn` is not `checkOut`


def are_parallel(one: str, other: str) -> bool:
    """Whether each has a word or two where the other has something else, as copies do."""
    ours, theirs = differing_words(in_order(one), in_order(other))
    return 0 < len(ours) <= 2 and 0 < len(theirs) <= 2 and set(ours).isdisjoint(theirs)


def are_opposite(one: Stems, other: Stems) -> bool:
    """Whether two names differ by a pair of opposites, or by a negation, and by nothing else."""
    match [*(one ^ other)]:
        case [word]:
            return word in words.stems("negation")
        case [word, its_match]:
            return len(one) == len(other) and words.are_opposite(word, its_match)
    return False


def abbreviates(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    letters = iter(long)
    return short[:1] == long[:1] and short != long and all(letter in letters for letter in short)


def as_spelt(word_stem: str, identifier: str) -> str:
    return next((word for word in split_words(identifier) if stem(word) == word_stem), "")
