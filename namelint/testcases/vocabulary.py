"""The words of tests, from the tables beside this file."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from namelint.java.words import Words, split_words, stem
from namelint.meaning.words import opposites, peers, rows_of

TABLES = Path(__file__).parent / "tables"
_ECHO_OF_RARE_WORDS = "0.5"
_NEGATING_PREFIXES = ("un", "dis", "non")


class Promise(NamedTuple):
    """An outcome, and the results of checks that bear on it."""

    name: str
    denied: str  # the promise that its negation makes
    kept_by: frozenset[str]
    opposites: frozenset[str]
    unlike: frozenset[str]
    sign: re.Pattern[str]  # in a check's text, it spares reading the tree


@cache
def _kinds() -> dict[str, frozenset[str]]:
    return {kind: frozenset(words.split()) for kind, words in rows_of("words", TABLES)}


@cache
def spelt(*kinds: str) -> frozenset[str]:
    return frozenset().union(*(_kinds()[kind] for kind in kinds))


@cache
def stemmed(*kinds: str) -> frozenset[str]:
    return frozenset(map(stem, spelt(*kinds)))


def has(words: Iterable[str], *kinds: str) -> bool:
    """Whether one of the words, as it is spelt, is of one of the kinds."""
    return not spelt(*kinds).isdisjoint(words)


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
def promises() -> dict[str, Promise]:
    """By name, which is in brackets, and by each word that makes the promise."""
    found: dict[str, Promise] = {}
    for name, words, denied, *results, sign in rows_of("promises", TABLES):
        kept_by, opposite, unlike = (frozenset(each.split()) for each in results)
        promise = Promise(name, f"[{denied}]", kept_by, opposite, unlike, re.compile(sign))
        found |= dict.fromkeys([f"[{name}]", *words.split()], promise)
    return found


@cache
def participles() -> dict[str, str]:
    """The stems of irregular verbs, by those of their past participles."""
    return {stem(pair.split("/")[0]): stem(pair.split("/")[1]) for pair in spelt("participle")}


@cache
def numbers() -> dict[str, int]:
    return {
        word: int(value) for value, words in rows_of("numbers", TABLES) for word in words.split()
    }


@cache
def _echoes() -> dict[str, list[str]]:
    return {row[0]: row for row in rows_of("echoes", TABLES)}


def echo(word: str) -> float:
    """Of the tests with this stem in their name, the share whose body shows it."""
    return float(_echoes()[word][1] if word in _echoes() else _ECHO_OF_RARE_WORDS)


def aliases(word: str) -> list[str]:
    """The stems that real bodies have in place of this one."""
    return _echoes()[word][2].split() if word in _echoes() else []


@lru_cache(maxsize=1 << 13)
def contraries(word: str) -> tuple[str, ...]:
    """Its opposites, and the stem with or without a negating prefix."""
    made = {prefix + word for prefix in _NEGATING_PREFIXES[:2] if len(word) > 2}
    made |= {word[len(each) :] for each in _NEGATING_PREFIXES if word.startswith(each)}
    return tuple(sorted(opposites(word) | {each for each in made if len(each) > 2}))


@lru_cache(maxsize=1 << 13)
def rivals(word: str) -> tuple[str, ...]:
    """The stems that exclude it, its contraries first."""
    found = dict.fromkeys([*contraries(word), *sorted(peers(word))])
    return tuple(each for each in found if each not in stemmed("plumbing"))


def find(words: Words, phrase: Words) -> int:
    """Where the phrase starts, or -1."""
    size = len(phrase)
    if size and phrase[0] in words:
        for at in range(len(words) - size + 1):
            if words[at : at + size] == phrase:
                return at
    return -1
