"""The words that a slip of the hand or of memory turns into a given word."""

from collections.abc import Iterator
from enum import IntEnum
from string import ascii_lowercase
from typing import NamedTuple


class Kind(IntEnum):
    """What happened to the intended word."""

    SWAPPED = 0
    DOUBLED = 1
    UNDOUBLED = 2
    DROPPED = 3
    ADDED = 4
    REPLACED = 5


class Slip(NamedTuple):
    kind: Kind
    place: int  # in the typed word
    meant: str  # with the letter before a dropped or added one, or `^` at the word's start
    typed: str


def neighbours(word: str) -> set[str]:
    """All that is one slip away."""
    found = set()
    for at in range(len(word) + 1):
        before, after, rest = word[:at], word[at:], word[at + 1 :]
        found.update([before + letter + after for letter in ascii_lowercase])
        found.update([before + letter + rest for letter in ascii_lowercase])
        found.update((before + rest, before + rest[:1] + after[:1] + rest[1:]))
    return found - {word}


def slips_between(meant: str, typed: str, most: int) -> tuple[Slip, ...] | None:
    """The fewest slips that explain `typed`, or None if that takes more than `most`."""
    if meant == typed:
        return ()
    if not most or abs(len(meant) - len(typed)) > most:
        return None
    ways = [
        (slip, *others)
        for slip, slipped in _first_slips(meant, typed)
        if (others := slips_between(slipped, typed, most - 1)) is not None
    ]
    return min(ways, key=len, default=None)


def _first_slips(meant: str, typed: str) -> Iterator[tuple[Slip, str]]:
    """Each slip that could make the first difference, with what it makes of `meant`."""
    at = 0
    while meant[at : at + 1] == typed[at : at + 1]:
        at += 1
    start, last = meant[:at], meant[at - 1] if at else "^"
    right, wrong, rest = meant[at : at + 1], typed[at : at + 1], meant[at + 1 :]
    if right and wrong and rest.startswith(wrong):
        yield Slip(Kind.SWAPPED, at, right + wrong, wrong + right), start + wrong + right + rest[1:]
    if right:
        kind = Kind.UNDOUBLED if right == last else Kind.DROPPED
        yield Slip(kind, at, last + right, last), start + rest
    if wrong:
        kind = Kind.DOUBLED if wrong == last else Kind.ADDED
        yield Slip(kind, at, last, last + wrong), start + wrong + right + rest
    if right and wrong:
        yield Slip(Kind.REPLACED, at, right, wrong), start + wrong + rest
