"""The words one slip of the hand away from a word."""

from collections.abc import Iterator
from enum import IntEnum
from string import ascii_lowercase


class Slip(IntEnum):
    """What happened to the intended word."""

    SWAPPED = 0
    DOUBLED = 1
    UNDOUBLED = 2
    DROPPED = 3
    ADDED = 4
    REPLACED = 5


def intended_words(typed: str) -> Iterator[tuple[str, Slip, int]]:
    """Every word that one slip turns into `typed`, with the slip and its place."""
    for at in range(len(typed) + 1):
        before, after = typed[:at], typed[at:]
        neighbours = before[-1:] + after[:1]
        for letter in ascii_lowercase:
            yield (
                before + letter + after,
                Slip.UNDOUBLED if letter in neighbours else Slip.DROPPED,
                at,
            )
        if after:
            is_doubled = after[0] in before[-1:] + after[1:2]
            yield before + after[1:], Slip.DOUBLED if is_doubled else Slip.ADDED, at
            for letter in ascii_lowercase:
                yield before + letter + after[1:], Slip.REPLACED, at
        if len(after) > 1:
            yield before + after[1] + after[0] + after[2:], Slip.SWAPPED, at
