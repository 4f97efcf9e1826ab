"""The words of tests, from the tables beside this file."""

import re
from functools import cache, lru_cache
from pathlib import Path

from namelint.java.words import Words, split_words, stem
from namelint.meaning.words import are_opposite, are_peers, rows_of

TABLES = Path(__file__).parent / "tables"
_ECHO_OF_RARE_WORDS = 0.5


@cache
def _kinds() -> dict[str, frozenset[str]]:
    return {kind: frozenset(words.split()) for kind, words in rows_of("words", TABLES)}


@cache
def spelt(*kinds: str) -> frozenset[str]:
    return frozenset().union(*(_kinds()[kind] for kind in kinds))


@cache
def stemmed(*kinds: str) -> frozenset[str]:
    return frozenset(map(stem, spelt(*kinds)))


@lru_cache(maxsize=1 << 15)
def stems_of(identifier: str) -> Words:
    return tuple(map(stem, split_words(identifier)))


@cache
def assertions() -> dict[str, tuple[str, bool]]:
    """For each assertion or matcher, the property that it is about and whether that must hold."""
    return {
        call: (stem(about), holds == "yes")
        for calls, about, holds in rows_of("assertions", TABLES)
        for call in calls.split()
    }


@cache
def statuses() -> dict[str, Words]:
    return {code: tuple(words.split()) for code, words in rows_of("statuses", TABLES)}


@cache
def exception_supertypes() -> dict[str, str]:
    return {name: supertype for name, supertype, _ in rows_of("exceptions", TABLES)}


@cache
def exception_abbreviations() -> dict[str, str]:
    return {short: name for name, _, short in rows_of("exceptions", TABLES) if short}


@cache
def signs() -> dict[str, re.Pattern[str]]:
    """By stem, how code can show a word without spelling it: `""` shows `empty`."""
    return {
        stem(word): re.compile(pattern)
        for words, pattern in rows_of("signs", TABLES)
        for word in words.split()
    }


@cache
def _echoes() -> dict[str, float]:
    return {word: float(share) for word, share in rows_of("echoes", TABLES)}


def echo(word: str) -> float:
    """Of the tests with this stem in their name, the share whose body shows it."""
    return _echoes().get(word, _ECHO_OF_RARE_WORDS)


@cache
def twin_weights() -> dict[str, float]:
    return {feature: float(weight) for feature, weight in rows_of("twins", TABLES)}


def are_rivals(one: str, other: str) -> bool:
    return are_opposite(one, other) or are_peers(one, other)


def find(words: Words, phrase: Words) -> int:
    """Where the phrase starts, or -1."""
    size = len(phrase)
    if size and phrase[0] in words:
        for at in range(len(words) - size + 1):
            if words[at : at + size] == phrase:
                return at
    return -1
