"""Identifiers as sets of meaningful words."""

from collections.abc import Iterable
from functools import lru_cache

from namelint.java.words import RESERVED, Words, differing_words, split_words, stem

Stems = frozenset[str]

_FILLER_TEXT = """
    get set is has with to of by for from on in at as the a an and or if do m s f my
"""
FILLER = frozenset(_FILLER_TEXT.split())
MAX_WORDS = 12
_TYPE_WORDS = frozenset({"int", "long", "short", "byte", "char", "float", "double", "boolean"})


@lru_cache(maxsize=1 << 16)
def stems_of(token: str) -> Stems:
    """The meaningful words of an identifier, or of a string that looks like a key."""
    if token in RESERVED and token not in _TYPE_WORDS:
        return frozenset()
    if token.startswith(("'", '"""')) or (
        token[:1] == '"' and (" " in token or not token.isascii())
    ):
        return frozenset()
    return frozenset(stem(word) for word in split_words(token) if word not in FILLER)


# What is next or a row to a wrapper may well be previous or a column to what it wraps.
RELATIVE_WORDS = stems_of("next_previous_prev_first_last_input_output_read_write_row_column")


def stems_in(tokens: Iterable[str]) -> Stems:
    return frozenset().union(*map(stems_of, tokens))


@lru_cache(maxsize=1 << 16)
def without_each(stems: Stems) -> tuple[tuple[str, Stems], ...]:
    """Each word with the others, where there are others."""
    return tuple((word, stems - {word}) for word in sorted(stems)) if len(stems) > 1 else ()


def in_order(identifier: str) -> Words:
    return tuple(stem(word) for word in split_words(identifier) if word not in FILLER)


def are_parallel(one: str, other: str) -> bool:
    """Whether each has a word or two where the other has something else, as copies do."""
    ours, theirs = differing_words(in_order(one), in_order(other))
    return 0 < len(ours) <= 2 and 0 < len(theirs) <= 2 and set(ours).isdisjoint(theirs)
