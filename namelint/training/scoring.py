"""How well a model names methods."""

from collections.abc import Iterable
from typing import NamedTuple

from namelint.java.words import Words


class NameQuality(NamedTuple):
    """Percentages, over the distinct words of each name."""

    methods: int
    precision: float
    recall: float
    f1: float
    exact: float


def name_quality(pairs: Iterable[tuple[Words, Words]]) -> NameQuality:
    """From pairs of the true name and the first suggestion."""
    methods = shared = wanted = given = exact = 0
    for truth, guess in pairs:
        methods += 1
        shared += len(set(truth) & set(guess))
        wanted += len(set(truth))
        given += len(set(guess))
        exact += truth == guess
    shares = (shared, given), (shared, wanted), (2 * shared, wanted + given), (exact, methods)
    return NameQuality(methods, *(round(100 * part / max(whole, 1), 1) for part, whole in shares))
