"""The words that a writer may have meant, whatever the context."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from namelint.spelling.slips import Slip, neighbours, slips_between
from namelint.spelling.vocabulary import (
    Standing,
    common_words,
    common_words_starting,
    entry,
    log_chance,
)

_LETTERS_FOR_TWO_SLIPS = 8
_SAME_START = 3


class Correction(NamedTuple):
    word: str
    slips: tuple[Slip, ...]

    @property
    def log_chance(self) -> float:
        return sum(map(log_chance, self.slips))


@lru_cache(maxsize=4096)
def common_corrections(typed: str) -> list[Correction]:
    """One slip away; failing that two, for a long word whose start is right."""
    if plural := regular_plural(typed):
        return corrections_among([plural], typed, 2)
    found = corrections_among(common_words().keys() & neighbours(typed), typed)
    if found or len(typed) < _LETTERS_FOR_TWO_SLIPS:
        return found
    alike, letters = common_words_starting(typed[:_SAME_START]), set(typed)
    return corrections_among((w for w in alike if len(letters ^ set(w)) <= 2), typed, 2)


def corrections_among(words: Iterable[str], typed: str, most: int = 1) -> list[Correction]:
    return [
        Correction(word, slips)
        for word in sorted(words)
        if (slips := slips_between(word, typed, most))
    ]


def regular_plural(typed: str) -> str | None:
    """`entrys` stands for `entries`, though `entry` is nearer."""
    plural = re.sub("(ch|sh|x)s$", r"\1es", re.sub("(?<![aeou])ys$", "ies", typed))
    return plural if plural != typed and entry(plural).standing == Standing.LISTED else None
