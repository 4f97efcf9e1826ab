"""Identifiers as sequences of lower-case words, and back."""

import re
from collections.abc import Callable, Iterable, Sequence

from namelint.memo import memoised

Words = tuple[str, ...]

# Latin-1 and Cyrillic letters have their case; a run of any other alphabet is one word.
_UPPER, _LOWER = "A-Z\xc0-\xd6\xd8-\xde\u0400-\u042f", "a-z\xdf-\xf6\xf8-\xff\u0430-\u045f"
_WORD = re.compile(
    rf"[{_UPPER}]+(?![{_LOWER}])|[{_UPPER}]?[{_LOWER}]+|[0-9]+|[^\W_0-9{_UPPER}{_LOWER}]+"
)
_RESERVED_TEXT = """
    abstract assert boolean break byte case catch char class const continue default do double else
    enum extends false final finally float for goto if implements import instanceof int interface
    long native new null package private protected public return short static strictfp super switch
    synchronized this throw throws transient true try void volatile while
"""
RESERVED = frozenset(_RESERVED_TEXT.split())
_MAX_SEARCHES = 40


@memoised
def split_words(identifier: str) -> Words:
    return tuple(map(str.lower, _WORD.findall(identifier)))


@memoised
def first_word(identifier: str) -> str:
    return "".join(split_words(identifier)[:1])


def camel_case(words: Sequence[str]) -> str:
    return "".join([*words[:1], *(word.capitalize() for word in words[1:])])


def is_legal_name(name: str) -> bool:
    return name.isidentifier() and name not in RESERVED


def replace_word(identifier: str, index: int, word: str) -> str:
    """Change one word and keep the identifier's style."""
    old = list(_WORD.finditer(identifier))[index]
    if old[0].isupper() and len(old[0]) > 1:
        word = word.upper()
    elif old[0][0].isupper():
        word = word.capitalize()
    return identifier[: old.start()] + word + identifier[old.end() :]


@memoised
def stem(word: str) -> str:
    """A crude stem, the same for `entry` and `entries`, or `close`, `closed` and `closing`."""
    if len(word) > 4 and word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "us", "is", "as")):
        word = word[:-1]
    if word in ("note", "noted", "noting"):
        return "note"  # and not a negation
    for ending in ("ing", "ed", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word[: -len(ending)]
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] and word[-1].isalpha() else word


@memoised
def _stems(identifier: str) -> frozenset[str]:
    return frozenset(map(stem, split_words(identifier[:200])))


class NamesByStem(dict[str, list[str]]):
    """For a stem, the names that have it, in order. Few stems are ever asked for."""

    def __init__(
        self, names: Iterable[str], stems_of: Callable[[str], frozenset[str]] = _stems
    ) -> None:
        self._unindexed = [(name.lower(), name) for name in names]
        self._stems_of = stems_of

    def __missing__(self, word: str) -> list[str]:
        # A search for every stem would cost the square, so at some point all are indexed.
        if self._unindexed and len(self) >= _MAX_SEARCHES:
            self.clear()
            for _, name in self._unindexed:
                for each in self._stems_of(name):
                    self.setdefault(each, []).append(name)
            self._unindexed = []
        start = word.rstrip("ey")  # all that `stem` may have added
        found = [n for low, n in self._unindexed if start in low and word in self._stems_of(n)]
        return self.setdefault(word, found)


def differing_words(first: Words, second: Words) -> tuple[Words, Words]:
    """What is left of each after their common start and end."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    while first and second and first[-1] == second[-1]:
        first, second = first[:-1], second[:-1]
    return first, second
