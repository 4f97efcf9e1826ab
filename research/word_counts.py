"""Counts the words of the training repositories, and the pairs of words in their identifiers."""

import json
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from namelint.java.words import split_words
from namelint.spelling.text import runs_of_letters
from namelint.training.repositories import Repository
from research.corpus import WORK, production_files

_FILES_A_REPOSITORY = 1000
SETTLED_FILES = 3


class Tally(NamedTuple):
    """Of one repository."""

    files: dict[str, int]  # roughly how many hold each word
    pairs: list[str]


def tally(repository: Repository) -> Tally:
    kept = WORK / "spell" / "tallies" / f"{repository.name.replace('/', '+')}.json"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(_count(repository)))
    return Tally(*json.loads(kept.read_bytes()))


def _count(repository: Repository) -> Tally:
    runs, files, pairs = Counter[str](), Counter[str](), set[str]()
    for _, source in production_files(repository, _FILES_A_REPOSITORY):
        runs.update(set(runs_of_letters(source)))
    for run, count in runs.items():
        if run.isascii():
            words = split_words(run)
            pairs.update(map(" ".join, pairwise(words)))
            for word in words:
                files[word] += count
    return Tally(files, sorted(pairs))
